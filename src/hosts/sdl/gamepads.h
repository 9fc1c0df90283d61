#pragma once

#include <optional>
#include <vector>

#include "hosts/sdl/sdl.h"
#include "input/devices.h"

namespace quartet {

/// Opens gamepads as they are plugged in. Each takes the lowest free number, so a pad that is
/// plugged back in returns to the same player.
class Gamepads {
 public:
  /// Returns nullopt if the event is not from a gamepad, or if the program does not use it.
  std::optional<DeviceEvent> translate(const SDL_Event& event);

 private:
  void plug_in(int device_index);
  std::optional<int> number_of(SDL_JoystickID instance) const;

  std::vector<SdlPointer<SDL_GameController>> pads_;  // Null where a number is free.
};

}  // namespace quartet
