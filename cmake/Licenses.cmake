# install_licenses(FOLDER [PACKAGE...]): the licences of the font and of the libraries whose code is
# in the binary. The libraries' come from their Debian packages.
function(install_licenses folder)
  install(DIRECTORY "${PROJECT_SOURCE_DIR}/licenses/" DESTINATION ${folder})
  foreach(package nlohmann-json3-dev libcli11-dev libexpected-dev libutfcpp-dev libxxhash-dev
      libstb-dev libfmt-dev zlib1g-dev ${ARGN})
    file(REAL_PATH /usr/share/doc/${package}/copyright license)
    install(FILES "${license}" DESTINATION ${folder} RENAME ${package}.txt OPTIONAL)
  endforeach()
endfunction()
