#include "hosts/sdl/gamepads.h"

#include <algorithm>

namespace quartet {
namespace {

std::optional<Button> button_of(int sdl_button) {
  switch (sdl_button) {
    case SDL_CONTROLLER_BUTTON_A: return Button::a;
    case SDL_CONTROLLER_BUTTON_B: return Button::b;
    case SDL_CONTROLLER_BUTTON_X: return Button::x;
    case SDL_CONTROLLER_BUTTON_Y: return Button::y;
    case SDL_CONTROLLER_BUTTON_BACK: return Button::back;
    case SDL_CONTROLLER_BUTTON_START: return Button::start;
    case SDL_CONTROLLER_BUTTON_DPAD_UP: return Button::up;
    case SDL_CONTROLLER_BUTTON_DPAD_RIGHT: return Button::right;
    case SDL_CONTROLLER_BUTTON_DPAD_DOWN: return Button::down;
    case SDL_CONTROLLER_BUTTON_DPAD_LEFT: return Button::left;
    case SDL_CONTROLLER_BUTTON_LEFTSHOULDER: return Button::left_shoulder;
    case SDL_CONTROLLER_BUTTON_RIGHTSHOULDER: return Button::right_shoulder;
    default: return std::nullopt;
  }
}

Point left_stick_of(SDL_GameController* pad) {
  const auto percent = [&](SDL_GameControllerAxis axis) {
    return SDL_GameControllerGetAxis(pad, axis) * 100 / SDL_JOYSTICK_AXIS_MAX;
  };
  return {percent(SDL_CONTROLLER_AXIS_LEFTX), percent(SDL_CONTROLLER_AXIS_LEFTY)};
}

}  // namespace

std::optional<DeviceEvent> Gamepads::translate(const SDL_Event& event) {
  switch (event.type) {
    case SDL_CONTROLLERDEVICEADDED: plug_in(event.cdevice.which); break;
    case SDL_CONTROLLERDEVICEREMOVED:
      if (const auto pad = number_of(event.cdevice.which)) {
        pads_[*pad].reset();
        return PadUnplugged{*pad};
      }
      break;
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP: {
      const auto pad = number_of(event.cbutton.which);
      const auto button = button_of(event.cbutton.button);
      if (pad && button) return ButtonEvent{*pad, *button, event.cbutton.state == SDL_PRESSED};
      break;
    }
    case SDL_CONTROLLERAXISMOTION:
      if (const auto pad = number_of(event.caxis.which)) {
        return StickEvent{*pad, left_stick_of(pads_[*pad].get())};
      }
      break;
    default: break;
  }
  return std::nullopt;
}

void Gamepads::plug_in(int device_index) {
  if (number_of(SDL_JoystickGetDeviceInstanceID(device_index))) return;
  auto free = std::ranges::find_if(pads_, [](const auto& pad) { return pad == nullptr; });
  if (free == pads_.end()) free = pads_.emplace(free);
  free->reset(SDL_GameControllerOpen(device_index));
}

std::optional<int> Gamepads::number_of(SDL_JoystickID instance) const {
  for (int number = 0; number < std::ssize(pads_); ++number) {
    SDL_GameController* const pad = pads_[number].get();
    if (pad != nullptr && SDL_JoystickInstanceID(SDL_GameControllerGetJoystick(pad)) == instance) {
      return number;
    }
  }
  return std::nullopt;
}

}  // namespace quartet
