#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "shell/replays/projector.h"
#include "store/kept_runs.h"
#include "ui/menu.h"

namespace quartet {

/// All that playing a run involves, whatever its game: pausing, rewinding, keeping it safe, and
/// seeing it to its end. `PlayScreen` adds the rules.
class RunScreen : public Screen {
 public:
  explicit RunScreen(Context& context) : Screen(context), keeper_(context.host.storage()) {}

  /// The run has come from this file of kept runs.
  void resume_from(std::string file) { keeper_.adopt(std::move(file)); }

  Go on_action(ActionEvent event) override;
  Go on_pointer(PointerEvent event) override;
  Go on_interrupt() override;
  void on_return() override { forget_input(); }
  void on_close() override;
  void on_frame() override;
  Go tick() override;
  void draw(const Painter& painter) const override;
  /// Whoever has just used the mouse gets a way to pause with it.
  std::vector<Prompt> prompts() const override;

 protected:
  // What a game says about its runs.

  /// Whether the player can change nothing more. Left alone, the run must then end by itself.
  virtual bool decided() const { return status().outcome != Outcome::playing; }
  /// How long the last effects are shown, before the results.
  virtual int finale_ticks(bool skipped) const = 0;
  virtual void enter_record(const Replay& replay) = 0;
  virtual Go open_results() = 0;
  /// If not, rewinding makes the run practice, and the player is asked first.
  virtual bool rewinds_freely() const { return false; }
  /// If not, it can be neither resumed nor found among the replays.
  virtual bool is_worth_keeping() const { return true; }
  virtual std::vector<MenuItem> own_pause_items() { return {}; }
  /// Drawn while the world waits for a key.
  virtual void draw_invitation(const Painter& painter) const;

  // What a game can do.

  virtual void restart();
  Go pause();
  /// Lets the player choose a moment to play on from, even after the results.
  Go offer_rewind();
  /// Stores the run now, so that it can be resumed.
  void keep() { keep(RunKeeper::Haste::wait_for_disk); }
  void wait_for_key() { waited_ticks_ = 0; }
  void stop_waiting() { waited_ticks_.reset(); }
  Ticks waited_ticks() const { return waited_ticks_.value_or(0); }
  /// A small panel that asks for a key, in the middle of `strip`.
  static void draw_key_request(const Painter& painter, Rect strip);

  // The run itself.

  virtual Status status() const = 0;
  virtual Standing& standing() = 0;
  virtual bool has_tape() const = 0;
  virtual Save save() const = 0;
  virtual std::unique_ptr<Projector> projector() const = 0;
  virtual void steer(ActionEvent event) = 0;
  virtual void forget_input() = 0;
  virtual void step() = 0;
  /// Lets the view's effects move on, whether or not the rules do.
  virtual void animate() = 0;
  virtual void draw_run(const Painter& painter) const = 0;
  virtual void start_over() = 0;
  /// Works through one more tick of the run's history. Returns false if there is none.
  virtual bool index() = 0;
  virtual Ticks indexed() const = 0;
  /// `tick` must be indexed.
  virtual void go_back_to(Ticks tick) = 0;

 private:
  void on_any_key();
  void keep(RunKeeper::Haste haste);
  void finish();
  bool is_due();
  Go tick_finale();

  Go with_leave_to_rewind(const std::function<Go()>& rewind);

  void tick_rewind();

  RunKeeper keeper_;
  int unkept_ticks_ = 0;
  bool keeping_failed_ = false;
  bool finished_ = false;

  int owed_percent_ = 0;  // Of a tick, in a game that is slowed.
  std::optional<Ticks> waited_ticks_;
  int mouse_ticks_ = 0;  // Until the mouse counts as let go of.
  int finale_age_ticks_ = 0;
  bool finale_skipped_ = false;

  std::optional<int> rewind_held_ticks_;
  // The tick that the run is on its way back to, with no key held for it.
  struct Errand {
    Ticks tick = 0;
    bool at_once = false;
  };
  std::optional<Errand> errand_;
};

}  // namespace quartet
