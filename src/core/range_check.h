#pragma once

#include <cstdint>
#include <string_view>

#include "core/geometry.h"
#include "core/result.h"

namespace quartet {

/// Range-checks values that were read from a file, and keeps the first error.
class RangeCheck {
 public:
  void operator()(std::string_view name, auto value, std::int64_t least, std::int64_t most) {
    const auto number = static_cast<std::int64_t>(value);
    require(name, number >= least && number <= most);
  }
  /// Both coordinates must be within `reach` of zero.
  void operator()(std::string_view name, Point point, int reach) {
    (*this)(name, point.x, -reach, reach);
    (*this)(name, point.y, -reach, reach);
  }
  void require(std::string_view name, bool holds) {
    if (result_ && !holds) result_ = fail("{} is out of range", name);
  }

  const Result<>& result() const { return result_; }

 private:
  Result<> result_;
};

}  // namespace quartet
