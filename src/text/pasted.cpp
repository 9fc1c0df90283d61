#include "text/pasted.h"

#include <algorithm>

#include "text/words.h"

namespace quartet {

// Only a language's name may follow, so that data on the fence's own line is not lost unnoticed.
bool is_fence(std::string_view line) {
  line = trim(line);
  if (!line.starts_with("```") && !line.starts_with("~~~")) return false;
  line.remove_prefix(std::min(line.find_first_not_of(line.front()), line.size()));
  return ascii_lower(trim(line)).find_first_not_of("abcdefghijklmnopqrstuvwxyz") ==
         std::string::npos;
}

bool has_comment_mark(std::string_view line) {
  line = trim(line);
  return line == "#" || line.starts_with("# ") || line.starts_with("#\t");
}

std::string_view indent_of(std::string_view line) {
  return line.substr(0, line.find_first_not_of(" \t"));
}

}  // namespace quartet
