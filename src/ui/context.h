#pragma once

#include <algorithm>
#include <chrono>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "audio/mixer.h"
#include "audio/sound_bank.h"
#include "model/game.h"
#include "platform/host.h"
#include "store/profile.h"
#include "text/text_file.h"
#include "ui/notices.h"
#include "ui/stage.h"

namespace quartet {

class Context;
class Screen;

using ScreenMaker = std::function<std::unique_ptr<Screen>(Context&)>;

/// What the command line changes for one launch, without storing it.
struct Overrides {
  std::optional<Language> language;
  bool fullscreen = false;
  bool mute = false;
};

/// What every screen can reach. The context outlives them all.
class Context final : public Profile {
 public:
  Context(Host& its_host, const Overrides& overrides, std::vector<const Game*> its_games = {});
  ~Context() override { host.storage().on_recovery = nullptr; }
  Context(const Context&) = delete;
  Context& operator=(const Context&) = delete;

  // These settings take effect at once, and are stored.
  void set_language(Language language);
  void set_volumes(int music, int effects);
  void set_fullscreen(bool fullscreen);
  void toggle_mute();
  /// Replaces every setting. A change to `fullscreen` or `muted` is stored, but not applied.
  void set_settings(const Settings& wanted);

  /// `defaults` with the player's own keys and buttons, on the player's keyboard.
  Bindings rebound(const Bindings& defaults) const {
    return quartet::rebound(defaults, settings().controls, keyboard);
  }

  void report(const Error& error) override;
  /// Tries the failed writes again, and tells the player once all have succeeded.
  void retry_writes();

  /// Hands the player a file, and says where it went.
  void export_file(const std::string& name, std::string_view bytes);
  /// Exports the file, or says why it could not be made. Returns whether the player has got it.
  bool export_file(const Result<TextFile>& file);

  /// Tells the player that what they shared is on the clipboard, or why it is not.
  void report_copied(const Result<>& copied);

  /// Plays one of the effects that menus share.
  void play_menu_sound(std::string_view name);

  std::vector<const Game*> games;
  Translator tr;
  KeyboardLayout keyboard;
  Mixer mixer;
  Notices notices;
  /// Every set of controls that can be rebound.
  std::vector<ControlSet> control_sets;
  int control_set_in_hand = 0;  ///< The first one of the game that is open, or was played last.
  /// The stage of menus and dialogs. A game may ask for another: see `Traits::least_size`.
  Stage stage{Rect::at({}, LeastSize().wide)};
  Device device = Device::keyboard;  ///< The one last used, which prompts are shown for.
  /// The time between two frames of the display. The host keeps it up to date.
  std::chrono::microseconds display_period{1'000'000 / ticks_per_second};

  /// Whether rules that tick so often must be drawn between their ticks, to move on every frame.
  bool draws_between(int tick_rate) const {
    constexpr std::chrono::milliseconds fast_display{15};
    return tick_rate != ticks_per_second || display_period < fast_display;
  }

 private:
  void apply_volumes();

  bool muted_;
};

/// The menus' effects and the launcher's tune.
const SoundBank& shell_sounds();

}  // namespace quartet
