#pragma once

#include <chrono>
#include <optional>

#include "games/supaplex/files/solution_check.h"
#include "text/translator.h"
#include "ui/style.h"

namespace quartet::supaplex {

/// The share of a frame that checking solutions may take.
inline constexpr std::chrono::milliseconds solution_check_time{4};

struct SolutionRemark {
  Phrase words;
  Color color;
};

/// Returns nullopt if there is no solution to speak of.
inline std::optional<SolutionRemark> remark_on(SolutionStatus status) {
  switch (status) {
    case SolutionStatus::unchecked: return {{Phrase("Checking the solution…"), style::quiet_text}};
    case SolutionStatus::wins: return {{Phrase("It has a solution."), style::good}};
    case SolutionStatus::fails: return {{Phrase("Its solution does not win."), style::bad}};
    case SolutionStatus::absent: break;
  }
  return std::nullopt;
}

}  // namespace quartet::supaplex
