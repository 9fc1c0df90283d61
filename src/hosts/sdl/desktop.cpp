#include "hosts/sdl/desktop.h"

#include <chrono>
#include <cstdint>
#include <filesystem>
#include <string_view>
#include <thread>
#include <utility>

#include "gfx/sprites.h"
#include "hosts/sdl/desktop_host.h"
#include "hosts/sdl/files.h"
#include "hosts/sdl/frame_schedule.h"
#include "hosts/sdl/gamepads.h"
#include "hosts/sdl/speaker.h"

namespace quartet {
namespace {

// SDL falls back on drivers that show nothing. Those count only when asked for by name.
bool has_display() {
  const std::string_view driver = SDL_GetCurrentVideoDriver();
  return SDL_getenv("SDL_VIDEODRIVER") != nullptr || (driver != "offscreen" && driver != "dummy");
}

// Skips Wayland where it cannot work, as its library would print a complaint when SDL tried it.
void skip_absent_wayland() {
  const bool absent =
      SDL_getenv("XDG_RUNTIME_DIR") == nullptr && SDL_getenv("WAYLAND_DISPLAY") == nullptr;
  if (absent && std::string_view(SDL_GetPlatform()) == "Linux")
    SDL_SetHint("SDL_VIDEODRIVER", "x11,kmsdrm");
}

// The system takes no notice of a gamepad, and would start its screensaver in the middle of a game.
void keep_display_on(bool on) {
  if (on) {
    SDL_DisableScreenSaver();
  } else {
    SDL_EnableScreenSaver();
  }
}

// The keys from A to the slash are those that type. A key that types nothing has a code that is no
// character.
LayoutChanged current_layout() {
  LayoutChanged layout;
  for (int place = SDL_SCANCODE_A; place <= SDL_SCANCODE_SLASH; ++place) {
    layout.symbols[static_cast<Key>(place)] =
        static_cast<char32_t>(SDL_GetKeyFromScancode(static_cast<SDL_Scancode>(place)));
  }
  return layout;
}

class MainLoop {
 public:
  MainLoop(Window& window, Speaker& speaker, Shell& shell)
      : window_(window), speaker_(speaker), shell_(shell) {}

  void run() {
    using Clock = std::chrono::steady_clock;
    auto last_frame = Clock::now();
    FrameSchedule schedule(window_.has_vsync());
    while (shell_.running()) {
      for (SDL_Event event; SDL_PollEvent(&event) != 0;) handle(event);
      if (!dropped_.empty())
        shell_.handle(FilesEvent{LocalDisk().files_at(std::exchange(dropped_, {}))});

      const auto elapsed = std::chrono::duration_cast<Microseconds>(Clock::now() - last_frame);
      last_frame += elapsed;
      shell_.context().display_period = window_.display_period();
      // Out of sight, time stands still.
      const bool seen = !window_.is_hidden();
      if (seen && (shell_.frame(elapsed) || window_changed_))
        window_.present(shell_.picture(), shell_.viewport(), std::exchange(window_changed_, false));
      keep_display_on(seen && shell_.running() && shell_.top_screen().traits().keeps_display_on);
      speaker_.recover(last_frame);

      if (const auto wait = seen ? shell_.until_next_frame() : std::nullopt) {
        // The wait for a tick already allows for a late start.
        const bool is_smooth = shell_.running() && shell_.top_screen().traits().draws_between_ticks;
        std::this_thread::sleep_until(is_smooth ? schedule.next_after(last_frame, *wait)
                                                : last_frame + *wait);
      } else {
        constexpr int longest_sleep_ms = 250;  // SDL notices signals and new gamepads only awake.
        SDL_WaitEventTimeout(nullptr, longest_sleep_ms);
      }
    }
  }

  /// The last size that the window was given outside fullscreen, if it was ever resized.
  std::optional<Size> chosen_size() const { return chosen_size_; }

 private:
  void handle(const SDL_Event& event) {
    using Phase = PointerEvent::Phase;
    switch (event.type) {
      case SDL_QUIT: shell_.quit(); break;  // SIGTERM and SIGINT come as this too.
      case SDL_DROPFILE: dropped_.emplace_back(SdlPointer<char>(event.drop.file).get()); break;
      case SDL_AUDIODEVICEADDED:
      case SDL_AUDIODEVICEREMOVED: speaker_.handle(event.adevice); break;
      case SDL_MOUSEWHEEL: shell_.handle(WheelEvent{-event.wheel.y}); break;
      case SDL_WINDOWEVENT: handle_window(event.window); break;
      case SDL_KEYDOWN:
      case SDL_KEYUP: handle_key(event.key); break;
      case SDL_KEYMAPCHANGED: shell_.handle(current_layout()); break;
      case SDL_TEXTINPUT:
        // A key that is still held from play must not fill a name with its letter.
        if (!key_repeating_) shell_.handle(TextEvent{event.text.text});
        break;
      case SDL_MOUSEMOTION: point(Phase::moved, {event.motion.x, event.motion.y}); break;
      case SDL_MOUSEBUTTONDOWN:
      case SDL_MOUSEBUTTONUP:
        if (event.button.button == SDL_BUTTON_RIGHT)
          shell_.handle(RightButtonEvent{event.button.state == SDL_PRESSED,
                                         on_stage({event.button.x, event.button.y})});
        if (event.button.button != SDL_BUTTON_LEFT) break;
        point(event.button.state == SDL_PRESSED ? Phase::pressed : Phase::released,
              {event.button.x, event.button.y});
        break;
      default:
        if (const auto translated = gamepads_.translate(event)) shell_.handle(*translated);
    }
  }

  Point on_stage(Point pointer) const { return shell_.to_stage(window_.to_pixels(pointer)); }

  void handle_window(const SDL_WindowEvent& event) {
    window_changed_ = true;
    if (const auto size = window_.windowed_size(); size && event.event == SDL_WINDOWEVENT_RESIZED)
      chosen_size_ = size;
    shell_.handle(WindowResized{window_.pixel_size()});
    if (event.event == SDL_WINDOWEVENT_FOCUS_LOST || window_.is_hidden())
      shell_.handle(FocusLost{});
    speaker_.set_paused(window_.is_hidden());
  }

  // SDL's scancodes are USB HID usages, as `Key` is.
  void handle_key(const SDL_KeyboardEvent& event) {
    key_repeating_ = event.repeat != 0;
    if (offer_as_chord(event) || key_repeating_) return;
    SDL_ShowCursor(SDL_DISABLE);
    shell_.handle(KeyEvent{.key = static_cast<Key>(event.keysym.scancode),
                           .down = event.state == SDL_PRESSED,
                           .with_alt = (event.keysym.mod & KMOD_ALT) != 0});
  }

  // Windows reports AltGr as Ctrl with Alt.
  bool offer_as_chord(const SDL_KeyboardEvent& event) {
    const int chord_keys =
        std::string_view(SDL_GetPlatform()) == "Mac OS X" ? KMOD_CTRL | KMOD_GUI : KMOD_CTRL;
    const SDL_Keysym& key = event.keysym;
    if (event.state != SDL_PRESSED || (key.mod & chord_keys) == 0 || (key.mod & KMOD_ALT) != 0)
      return false;
    const Chord chord{.key = static_cast<Key>(key.scancode),
                      .symbol = static_cast<char32_t>(key.sym),
                      .with_shift = (key.mod & KMOD_SHIFT) != 0,
                      .is_repeat = event.repeat != 0};
    if (shell_.offer(chord)) return true;
    if (chord.letter() != 'v' || shell_.top_screen().traits().is_gameplay) return false;
    if (!chord.is_repeat)
      shell_.handle(PasteEvent{shell_.context().host.read_clipboard().value_or("")});
    return true;
  }

  void point(PointerEvent::Phase phase, Point in_window) {
    // A window that opens under a resting pointer reports a move that nobody made.
    const bool first_report = !std::exchange(pointer_seen_, true);
    if (first_report && phase == PointerEvent::Phase::moved) return;
    SDL_ShowCursor(SDL_ENABLE);
    shell_.handle(PointerEvent{phase, on_stage(in_window)});
  }

  Window& window_;
  Speaker& speaker_;
  Shell& shell_;
  Gamepads gamepads_;
  std::vector<std::string> dropped_;  // SDL tells of one path at a time.
  std::optional<Size> chosen_size_;
  bool window_changed_ = false;
  bool pointer_seen_ = false;
  bool key_repeating_ = false;
};

void restore_size(Window& window, const Settings& settings) {
  if (settings.window_width > 0 && settings.window_height > 0)
    window.resize({settings.window_width, settings.window_height});
}

void remember_size(Context& context, Size size) {
  context.change_settings([&](Settings& settings) {
    settings.window_width = size.width;
    settings.window_height = size.height;
  });
}

Result<> run_in_window(const DesktopOptions& options, Frontends frontends,
                       const std::function<void(Shell&)>& open_screens) {
  auto window = Window::open(LeastSize().wide, options.window_size);
  if (!window) return pass_on(window);
  window->set_icon(SpriteSheet::bundled("shell/icon.txt")["icon"][0]);

  DesktopHost host(*window, options.data_folder.value_or(default_data_folder()));
  Shell shell(host, frontends, options.overrides);
  if (!options.window_size) restore_size(*window, shell.context().settings());
  shell.handle(current_layout());
  shell.handle(WindowResized{window->pixel_size()});
  open_screens(shell);
  shell.frame({});
  window->present(shell.picture(), shell.viewport(), /*afresh=*/true);

  // Finding devices can be slow, so it waits until there is a picture.
  Speaker speaker(shell.context().mixer);
  SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER);
  MainLoop loop(*window, speaker, shell);
  loop.run();
  // Stored only now, as dragging a corner resizes the window many times a second.
  if (const auto size = loop.chosen_size(); size && !options.window_size)
    remember_size(shell.context(), *size);
  return {};
}

}  // namespace

Result<> run_on_desktop(const DesktopOptions& options, Frontends frontends,
                        const std::function<void(Shell&)>& open_screens) {
  SDL_SetMainReady();
  skip_absent_wayland();
  SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
  SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
  Result<> result =
      fail("there is no display to open a window on; sim, verify and solve need none");
  if (SDL_Init(SDL_INIT_VIDEO) == 0 && has_display())
    result = run_in_window(options, frontends, open_screens);
  SDL_Quit();
  return result;
}

void show_error_box(const std::string& message) {
  SDL_ShowSimpleMessageBox(SDL_MESSAGEBOX_ERROR, "Quartet", message.c_str(), nullptr);
}

}  // namespace quartet
