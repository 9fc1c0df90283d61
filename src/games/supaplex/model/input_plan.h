#pragma once

#include "run/run.h"

namespace quartet::supaplex {

/// The input for every tick of a run that is being made frame by frame: those that are played, and
/// those still to come. It also finds out where they lead.
class InputPlan {
 public:
  /// The run's own inputs, followed by those that its purpose has for the later ticks.
  explicit InputPlan(const Run& run);

  InputLog log() const;
  Ticks length() const { return std::ssize(inputs_); }
  /// No keys are held past the end.
  InputCode at(Ticks tick) const {
    return tick < length() ? inputs_[static_cast<std::size_t>(tick)] : no_input;
  }

  // These change the tick that `run` would play next.
  void replace(const Run& run, InputCode input);
  void insert(const Run& run, InputCode input);
  void erase(const Run& run);

  /// Plays the plan a tick further. Returns false at its end.
  bool work();
  bool is_played() const { return ahead_.over() || ahead_.status().ticks >= length(); }
  /// The run that the whole plan makes, once it `is_played`.
  const Run& ahead() const { return ahead_; }

 private:
  std::vector<InputCode> inputs_;
  Run ahead_;
};

}  // namespace quartet::supaplex
