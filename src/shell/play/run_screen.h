#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "shell/play/live_run.h"
#include "shell/play/rewinding.h"
#include "store/autosaves.h"
#include "ui/menu.h"

namespace quartet {

/// All that playing a run involves, whatever its game: pausing, rewinding, keeping it safe, and
/// seeing it to its end.
class RunScreen : public Screen {
 public:
  /// A run that is under way waits for a key.
  RunScreen(Context& context, std::unique_ptr<LiveRun> run);

  /// The run has come from this file of kept runs.
  void resume_from(std::string file) { autosaver_.adopt(std::move(file)); }

  Go on_action(ActionEvent event) override;
  Go on_pointer(PointerEvent event) override;
  Go on_interrupt() override;
  void on_return() override { run_->forget_input(); }
  void on_close() override;
  void on_frame() override;
  Go tick() override;
  void draw(const Painter& painter) const override;
  /// Whoever has just used the mouse gets a way to pause with it.
  std::vector<Prompt> prompts() const override;

 protected:
  // What a game says about its runs.

  /// Whether the player can change nothing more. Left alone, the run must then end by itself.
  virtual bool decided() const { return run_->status().outcome != Outcome::playing; }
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

  LiveRun& live_run() const { return *run_; }
  virtual void animate() { run_->animate(); }
  virtual void restart();
  Go pause();
  /// Lets the player choose a moment to play on from, even after the results.
  Go offer_rewind();
  /// Stores the run now, so that it can be resumed.
  void keep() { keep(Autosaver::WriteMode::wait_for_disk); }
  void wait_for_key() { waited_ticks_ = 0; }
  void stop_waiting() { waited_ticks_.reset(); }
  Ticks waited_ticks() const { return waited_ticks_.value_or(0); }
  /// A small panel that asks for a key, in the middle of `strip`.
  static void draw_key_request(const Painter& painter, Rect strip);

 private:
  // From the moment that the run is decided until its results.
  struct Finale {
    int age_ticks = 0;
    bool skipped = false;
  };

  void on_any_key();
  Go ask_to_restart();
  Go leave();
  bool is_due();
  Go tick_finale();
  Save save() const { return run_->save(context().host.now()); }
  bool has_anything_to_keep() const;
  void keep(Autosaver::WriteMode mode);
  void finish();

  Go on_rewind_key(ActionEvent event);
  /// Whether a rewind or a restart would cost the run its record.
  bool has_record_at_stake() const;
  Go with_leave_to_rewind(const std::function<Go()>& rewind);
  void tick_rewind();

  std::unique_ptr<LiveRun> run_;
  Rewinding rewinding_;
  std::optional<Ticks> waited_ticks_;
  int owed_percent_ = 0;  // Of a tick, in a game that is slowed.
  int mouse_ticks_ = 0;   // Until the mouse counts as let go of.
  Finale finale_;

  Autosaver autosaver_;
  int unkept_ticks_ = 0;
  bool keeping_failed_ = false;
  bool finished_ = false;
};

}  // namespace quartet
