#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <variant>
#include <vector>

#include "model/pacer.h"
#include "model/rewinding.h"
#include "model/run_keeper.h"
#include "model/unfinished_runs.h"

namespace quartet {

/// How a game paces its runs. Times are in ticks of the screen, 60 to a second.
struct RunPolicy {
  /// When a run waits for a key before it moves.
  enum class Wait : std::uint8_t { never, when_resumed, always };

  Wait waits = Wait::when_resumed;
  int countdown_ticks = 0;  ///< Before the first tick of each attempt.
  int resume_ticks = 0;     ///< The countdown after a pause.
  bool key_ends_countdown = false;
  bool is_saved = true;                 ///< False for a run that leaves no autosave and no replay.
  bool restarts_with_new_seed = false;  ///< Unless the run's purpose keeps the seed.

  // The finale is the time from the deciding tick to the results. A key press shortens it, though
  // seldom to nothing: fire is usually being hammered, and must not hide what happened.
  int loss_finale_ticks = 80;
  int win_finale_ticks = 80;
  int skipped_finale_ticks = 30;
};

namespace phase {

/// Stands still until a key is pressed.
struct Waiting {
  Ticks ticks = 0;
};
/// Stands still for a moment, so that the player can get ready.
struct Counting {
  int ticks_left = 0;
};
struct Playing {};
/// The run is decided, and the player sees how it ends.
struct Finale {
  int ticks = 0;
  bool is_skipped = false;
};
/// The run is archived, and its results are due.
struct Ended {};

}  // namespace phase

using SessionPhase = std::variant<phase::Waiting, phase::Counting, phase::Playing, Rewinding,
                                  phase::Finale, phase::Ended>;

/// Follows a session, to show it.
class SessionListener {
 public:
  virtual ~SessionListener() = default;

  /// The rules have run a tick.
  virtual void on_step(const Simulation& simulation) = 0;
  /// Effects are due to move on. That is 60 times a second, even while the rules stand still.
  virtual void on_effects_tick() = 0;
  /// The run has gone back. `clicks` is set when the sound of rewinding is due.
  virtual void on_rewind(const Simulation& simulation, bool clicks) = 0;
  /// The ghost has moved, or with null has gone. The pointer holds until the next call.
  virtual void on_ghost(const Simulation* ghost) = 0;
};

/// Gives the source of one player's input: the controls, a bot, a replay or a remote friend.
using PlayerSources = std::function<InputSource(int player)>;

/// A run that is being played, and each restart of it. A session knows no screen.
class Session {
 public:
  /// `listener` may be null.
  Session(Profile& profile, const Game& game, KeptRun kept, const RunPolicy& policy,
          const PlayerSources& sources, SessionListener* listener = nullptr);

  const Run& run() const { return run_; }
  const RunKeeper& keeper() const { return *keeper_; }
  /// Null unless the session is in that phase.
  template <class P>
  const P* in() const {
    return std::get_if<P>(&phase_);
  }
  bool is_decided() const { return run_.simulation().is_decided(); }
  bool is_moving() const {
    return in<phase::Playing>() != nullptr || in<phase::Finale>() != nullptr;
  }
  /// In percent. A ranked run ignores a lower speed that was set while it was not being played.
  int speed() const { return speed_; }
  /// Makes the rules run so many times as fast. That is no help, so the run still counts.
  void set_boost(int times) { boost_ = times; }
  /// The speed with the boost, which a finale goes without.
  int pace() const { return is_decided() ? speed_ : speed_ * boost_; }
  /// How much of the time until the rules' next tick has passed, from 0 to 1.
  float progress() const { return run_.over() ? 1 : pacer_.progress(); }

  /// Lets a tick of the screen pass.
  void tick();
  /// Lets time run up to `subtick` within that tick, for a view that moves between ticks.
  void advance_to(int subtick);
  /// Indexes the run for rewinding, and the ghost for seeking, for a few milliseconds.
  void work_in_background();

  /// Ends a wait, or shortens a finale.
  void on_any_key();
  /// The player is back from a menu.
  void resume();

  /// The run must still have its inputs.
  void rewind(Rewinding how) { phase_ = how; }
  /// Ends a held rewind. Returns whether the run now waits for a key.
  bool release_rewind();

  // These three make the run an assisted one, and leave it waiting for a key.
  void stop_for_help();
  /// Runs one tick, with this input in place of the players'.
  void step_with(InputCode input);
  /// The run must still have its inputs.
  void step_back_to(Ticks tick);

  void keep_plan(InputLog plan) { run_.purpose().plan = std::move(plan); }

  void save() { keeper_->save(run_, RunKeeper::WriteMode::wait_for_disk); }
  /// Archives this attempt, and starts the next.
  void restart();
  /// With `as_retry`, a copy of the same game ends this run, so that retries do not pile up.
  enum class Loading : std::uint8_t { beside_this_run, as_retry };
  /// Returns the run to play in place of this one, when the player loads a saved copy. In a
  /// contest, a copy of the same game stays in the contest. This run stays unfinished, unless the
  /// copy holds all its play.
  KeptRun load(Run copy, Loading how = Loading::beside_this_run);
  /// Saves the run to be continued, or archives it if there is nothing to continue.
  void close();

 private:
  std::shared_ptr<RunKeeper> make_keeper(std::optional<Autosaver> autosaver = std::nullopt) const;
  void begin();
  void go_on(SessionPhase next);
  void step_rules();
  void run_tick(InputCode input);
  void go_back_to(Ticks tick, bool clicks);
  void tick_effects();
  void tick_rewind(Rewinding& rewinding);
  bool is_over(const phase::Finale& finale) const;
  void end();
  void load_ghost();
  void follow_ghost();

  Profile& profile_;
  const Game& game_;
  RunPolicy policy_;
  std::vector<InputSource> players_;
  SessionListener* listener_;

  Run run_;
  SessionPhase phase_;
  Pacer pacer_;
  std::shared_ptr<RunKeeper> keeper_;
  std::optional<ReplayCursor> ghost_;
  int speed_ = full_speed;
  int speed_setting_ = full_speed;  // As this session last saw it.
  int boost_ = 1;
  int unsaved_ticks_ = 0;
};

}  // namespace quartet
