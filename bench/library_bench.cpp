// library_bench COLLECTION TITLE: times importing a ZIP archive or a folder of classic files
// through the program's own screens, browsing it, and finding a level that has demos by its title.

#include <exception>

#include "timed_window.h"

int main(int count, char** arguments) try {
  using namespace quartet;
  if (count != 3) throw std::runtime_error("usage: library_bench COLLECTION TITLE");
  FolderHost host;
  TimedWindow window(host);

  window.drop(arguments[1]);
  fmt::print("import {}\n", window.report("Imported"));

  window.click("Done");
  for (int row = 0; row < 300; ++row) window.tap(Key::down);
  fmt::print("browse {}\n", window.report("Level packs"));

  for (const char letter : std::string_view(arguments[2])) window.send(TextEvent{{letter}});
  window.tap(Key::enter);
  window.click("Demos");
  window.run_frames(10);
  window.click("Watch");
  fmt::print("search and watch {}\n", window.report("Take over"));
  return 0;
} catch (const std::exception& error) {
  fmt::print(stderr, "{}\n", error.what());
  return 1;
}
