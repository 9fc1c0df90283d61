#include "gfx/png.h"

#include <cstdint>
#include <vector>

#include <stb_image_write.h>

namespace quartet {

std::string encode_png(const Canvas& canvas) {
  constexpr int channels = 3;
  std::vector<std::uint8_t> rgb;
  for (const Color pixel : canvas.pixels()) {
    for (const unsigned shift : {16U, 8U, 0U}) {
      rgb.push_back(static_cast<std::uint8_t>(pixel.argb >> shift));
    }
  }
  const auto append = [](void* file, void* bytes, int count) {
    static_cast<std::string*>(file)->append(static_cast<const char*>(bytes), count);
  };
  const auto [width, height] = canvas.size();
  std::string png;
  stbi_write_png_to_func(append, &png, width, height, channels, rgb.data(), width * channels);
  return png;
}

}  // namespace quartet
