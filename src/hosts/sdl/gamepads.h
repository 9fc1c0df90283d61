#pragma once

#include <optional>
#include <vector>

#include "hosts/sdl/sdl.h"
#include "input/devices.h"

namespace quartet {

/// Opens gamepads as they are plugged in. Each takes the lowest free number, so one that is
/// plugged back in returns to its player.
class Gamepads {
 public:
  /// Nothing if the event is not a gamepad's, or is of no use to the program.
  std::optional<DeviceEvent> translate(const SDL_Event& event);

 private:
  void plug_in(int device_index);
  std::optional<int> number_of(SDL_JoystickID instance) const;

  std::vector<SdlPointer<SDL_GameController>> pads_;  // Null where a number is free.
};

}  // namespace quartet
