#pragma once

#include <memory>
#include <ranges>
#include <vector>

#include "ui/screen.h"

namespace quartet {

class ScreenStack {
 public:
  bool empty() const { return screens_.empty(); }
  int depth() const { return static_cast<int>(screens_.size()); }
  Screen& bottom() const { return *screens_.front(); }
  Screen& top() const { return *screens_.back(); }

  /// The highest screen of that class, or null.
  template <class S>
  const S* highest() const {
    for (const auto& screen : screens_ | std::views::reverse) {
      if (const auto* found = dynamic_cast<const S*>(screen.get())) return found;
    }
    return nullptr;
  }

  /// Returns whether the picture behind any overlay is now another screen's.
  bool follow(Go go);

  /// The tune of the highest screen that has one.
  const Sound* music() const;
  /// The theme of the highest screen that has one.
  Theme theme() const;

  /// The `Traits::place` of the highest screen that has one.
  std::string_view place() const;

  /// The highest screen that is no overlay.
  Screen& scenery() const;

  /// The top screen's prompts, each with its place.
  std::vector<Prompt> prompts(const Context& context) const;

 private:
  std::vector<std::unique_ptr<Screen>> screens_;
};

}  // namespace quartet
