#include "store/merger.h"
#include "store/backup.h"

namespace quartet {

void Merger::take(const std::string& file, const std::string& our_name) {
  const auto taken = theirs.files.extract(file);
  if (taken.empty()) return;
  if (auto written = ours.write(our_name, taken.mapped()); !written)
    check(Result<>(pass_on(written, our_name)));
}

void Merger::take_the_rest() {
  for (const std::string& file : theirs.list("", "")) {
    if (!is_main_file(file)) continue;
    const auto existing = ours.read(file);
    if (!existing) {
      check(Result<>(pass_on(existing, file)));
    } else if (!*existing) {
      take(file, file);
    } else if (*existing != theirs.files[file]) {
      check(Result<>(fail("{}: another file of this name is here already", file)));
    }
  }
}

}  // namespace quartet
