#pragma once

#include <memory>
#include <optional>

#include "ui/screen.h"

namespace quartet {

/// A replay of any game, with that game's picture and sound.
class Projector {
 public:
  virtual ~Projector() = default;

  virtual const Replay& replay() const = 0;
  virtual Ticks position() const = 0;
  Ticks length() const { return replay().result.ticks; }

  /// Up to here it has been checked, and seeking is quick.
  virtual Ticks indexed() const = 0;
  /// Works through one more tick. Returns false if there is none.
  virtual bool index() = 0;
  /// Once all is indexed: nothing if the replay is true.
  virtual std::optional<Mismatch> mismatch() const = 0;

  /// Plays one tick. At the end, only the effects move on.
  virtual void step(Mixer& mixer) = 0;
  virtual void seek(Ticks tick) = 0;
  virtual void draw(const Painter& painter) const = 0;
  virtual Theme theme() const = 0;

  /// The screen that plays on from here.
  virtual std::unique_ptr<Screen> take_over(Context& context) const = 0;
};

}  // namespace quartet
