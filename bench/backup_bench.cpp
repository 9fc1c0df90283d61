// backup_bench: times backing up and restoring a real folder through the program's own screens, and
// reports the longest that the window would stand still.

#include <fmt/format.h>

#include <exception>
#include <filesystem>

#include "core/random.h"
#include "timed_window.h"

namespace quartet {
namespace {

// As large as a set of 111 levels, and about as compressible.
std::string noisy_set(Random& random) {
  std::string bytes;
  while (bytes.size() < 170'496)
    bytes.append(random.between(1, 12), static_cast<char>(random.below(8)));
  return bytes;
}

void measure(int packs, int levels) {
  FolderHost source;
  FolderHost target;
  Random random(1);
  for (int pack = 0; pack < packs; ++pack)
    must(source.folder.write(fmt::format("supaplex/packs/{}.pack", pack), noisy_set(random)));
  // Each of the backup's levels finds its name taken.
  for (int level = 1; level <= levels; ++level) {
    const std::string file = fmt::format("supaplex/levels/level-{:03}.txt", level);
    must(source.folder.write(file, fmt::format("title: Theirs {}\n@E\n", level)));
    must(target.folder.write(file, fmt::format("title: Ours {}\n@E\n", level)));
  }

  TimedWindow backing_up(source);
  for (const char* words : {"Settings", "Back up, restore", "Back up"}) backing_up.click(words);
  TimedWindow restoring(target);
  restoring.drop(source.backup_path);
  restoring.click("Restore");
  fmt::print("{:3} packs, {:4} levels: {:5.1f} MB; back up {}; restore {}\n", packs, levels,
             static_cast<double>(std::filesystem::file_size(source.backup_path)) / 1e6,
             backing_up.report("Exported"), restoring.report("Restored"));
}

}  // namespace
}  // namespace quartet

int main() try {
  for (const int packs : {30, 300, 780}) quartet::measure(packs, 0);
  for (const int levels : {300, 3000}) quartet::measure(0, levels);
  return 0;
} catch (const std::exception& error) {
  fmt::print(stderr, "{}\n", error.what());
  return 1;
}
