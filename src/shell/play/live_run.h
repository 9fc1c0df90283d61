#pragma once

#include <cstdint>
#include <memory>

#include "run/save.h"
#include "shell/replays/projector.h"

namespace quartet {

/// A run that a person is playing, with its controls, its view and its history, whatever its game.
class LiveRun {
 public:
  virtual ~LiveRun() = default;

  virtual Status status() const = 0;
  virtual RunFlags& flags() = 0;
  /// One that has outgrown a replay has none, and cannot be rewound.
  virtual bool has_inputs() const = 0;
  virtual Save save(std::int64_t date) const = 0;
  virtual std::unique_ptr<Projector> projector(std::int64_t date) const = 0;

  virtual void steer(ActionEvent event) = 0;
  virtual void forget_input() = 0;
  /// One tick of the rules, with the input that the controls give.
  virtual void step(Mixer& mixer) = 0;
  /// Lets the view's effects move on, whether or not the rules do.
  virtual void animate() = 0;
  virtual void draw(const Painter& painter) const = 0;

  virtual void start_over() = 0;
  /// Works through one more tick of the run's history. Returns false if there is none.
  virtual bool index() = 0;
  virtual Ticks indexed() const = 0;
  /// `tick` must be indexed.
  virtual void go_back_to(Ticks tick) = 0;
};

}  // namespace quartet
