#include "games/supaplex/model/input_plan.h"

namespace quartet::supaplex {

InputPlan::InputPlan(const Run& run) : ahead_(run) {
  for (const InputLog& known :
       {run.inputs().value_or(InputLog()), run.purpose().plan.value_or(InputLog())}) {
    while (length() < known.length()) inputs_.push_back(known.at(length()));
  }
}

InputLog InputPlan::log() const {
  InputLog written;
  for (const InputCode input : inputs_) written.add(input, [] { return ""; });
  return written;
}

void InputPlan::replace(const Run& run, InputCode input) {
  const Ticks tick = run.status().ticks;
  if (tick < length() && at(tick) == input) return;
  erase(run);
  insert(run, input);
}

void InputPlan::insert(const Run& run, InputCode input) {
  inputs_.insert(inputs_.begin() + static_cast<std::ptrdiff_t>(run.status().ticks), input);
  ahead_ = run;
}

void InputPlan::erase(const Run& run) {
  if (run.status().ticks < length())
    inputs_.erase(inputs_.begin() + static_cast<std::ptrdiff_t>(run.status().ticks));
  ahead_ = run;
}

bool InputPlan::work() {
  if (is_played()) return false;
  ahead_.step(at(ahead_.status().ticks));
  return true;
}

}  // namespace quartet::supaplex
