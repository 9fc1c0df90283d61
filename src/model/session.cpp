#include "model/session.h"

#include <algorithm>
#include <chrono>
#include <utility>

namespace quartet {
namespace {

using std::chrono::milliseconds;

// Even with a slow disk, a kill must lose under ten seconds.
constexpr int autosave_period_ticks = 5 * ticks_per_second;

}  // namespace

Session::Session(Profile& profile, const Game& game, KeptRun kept, const RunPolicy& policy,
                 const PlayerSources& sources, SessionListener* listener)
    : profile_(profile),
      game_(game),
      policy_(policy),
      listener_(listener),
      run_(std::move(kept.run)),
      pacer_(run_.simulation().rule_set().tick_rate) {
  for (int player = 0; player < run_.simulation().players(); ++player)
    players_.push_back(sources(player));
  if (!kept.autosaver && policy_.is_saved) give_up_false_starts(profile, game);
  keeper_ = make_keeper(std::move(kept.autosaver));
  begin();
}

std::shared_ptr<RunKeeper> Session::make_keeper(std::optional<Autosaver> autosaver) const {
  if (!autosaver && policy_.is_saved)
    autosaver.emplace(profile_.host.storage(), game_.rule_sets, profile_.new_id());
  return std::make_shared<RunKeeper>(profile_, game_, std::move(autosaver));
}

void Session::begin() {
  const bool is_resumed = run_.status().ticks > 0;
  speed_setting_ = profile_.settings().speed;
  const bool is_ranked = is_resumed && !game_.is_practice(run_.flags());
  speed_ = is_ranked || is_first_try(run_) ? full_speed : speed_setting_;
  if (policy_.waits >= (is_resumed ? RunPolicy::Wait::when_resumed : RunPolicy::Wait::always)) {
    go_on(phase::Waiting{});
  } else if (!is_resumed && policy_.countdown_ticks > 0) {
    go_on(phase::Counting{policy_.countdown_ticks});
  } else {
    go_on(phase::Playing{});
  }
  load_ghost();
}

void Session::go_on(SessionPhase next) { phase_ = is_decided() ? phase::Finale{} : next; }

void Session::tick() {
  if (auto* waiting = std::get_if<phase::Waiting>(&phase_)) {
    ++waiting->ticks;
    tick_effects();
    return;
  }
  if (auto* counting = std::get_if<phase::Counting>(&phase_)) {
    if (--counting->ticks_left == 0) phase_ = phase::Playing{};
    tick_effects();
    return;
  }
  if (auto* rewinding = std::get_if<Rewinding>(&phase_)) {
    tick_rewind(*rewinding);
  } else {
    advance_to(subticks_per_tick);
  }
  if (const auto* finale = in<phase::Finale>(); finale != nullptr && is_over(*finale)) end();
  if (is_decided() || ++unsaved_ticks_ < autosave_period_ticks) return;
  unsaved_ticks_ = 0;
  keeper_->save(run_, RunKeeper::WriteMode::in_background);
}

void Session::advance_to(int subtick) {
  if (!is_moving()) return;
  if (speed_ < full_speed && !is_decided()) run_.flags().slowed = true;
  pacer_.run_until(subtick, pace(), [this] { step_rules(); }, [this] { tick_effects(); });
}

void Session::step_rules() {
  if (run_.over()) return;
  std::vector<InputCode> inputs;
  inputs.reserve(players_.size());
  for (const InputSource& player : players_)
    inputs.push_back(player(run_.simulation()).value_or(no_input));
  run_tick(run_.simulation().combine(inputs));
}

void Session::run_tick(InputCode input) {
  run_.step(input);
  if (listener_ != nullptr) listener_->on_step(run_.simulation());
  keeper_->watch(run_);
  if (in<phase::Playing>() != nullptr) go_on(phase::Playing{});
}

void Session::tick_effects() {
  if (auto* finale = std::get_if<phase::Finale>(&phase_)) ++finale->ticks;
  if (listener_ != nullptr) listener_->on_effects_tick();
  follow_ghost();
}

bool Session::is_over(const phase::Finale& finale) const {
  if (finale.is_skipped) return finale.ticks >= policy_.skipped_finale_ticks;
  const bool won = run_.status().outcome == Outcome::won;
  return finale.ticks >= (won ? policy_.win_finale_ticks : policy_.loss_finale_ticks);
}

void Session::end() {
  while (is_decided() && !run_.over()) step_rules();
  keeper_->archive(run_);
  phase_ = phase::Ended{};
}

void Session::work_in_background() {
  profile_.work_for(milliseconds(2), [this] { return run_.index(); });
  if (ghost_) profile_.work_for(milliseconds(1), [this] { return ghost_->index(); });
  follow_ghost();
}

void Session::on_any_key() {
  if (auto* finale = std::get_if<phase::Finale>(&phase_)) finale->is_skipped = true;
  if (in<phase::Waiting>() != nullptr ||
      (in<phase::Counting>() != nullptr && policy_.key_ends_countdown))
    phase_ = phase::Playing{};
}

void Session::resume() {
  const int setting = profile_.settings().speed;
  if (std::exchange(speed_setting_, setting) != setting && !is_first_try(run_)) speed_ = setting;
  const auto* counting = in<phase::Counting>();
  const bool needs_count = in<phase::Playing>() != nullptr ||
                           (counting != nullptr && counting->ticks_left < policy_.resume_ticks);
  if (needs_count && policy_.resume_ticks > 0) phase_ = phase::Counting{policy_.resume_ticks};
}

bool Session::release_rewind() {
  const auto* rewinding = in<Rewinding>();
  if (rewinding == nullptr || !rewinding->is_held()) return false;
  if (!game_.rewinds_freely) {
    go_on(phase::Playing{});
    return false;
  }
  go_on(phase::Waiting{});
  keeper_->save(run_, RunKeeper::WriteMode::in_background);
  return true;
}

void Session::tick_rewind(Rewinding& rewinding) {
  const Ticks now = run_.status().ticks;
  // Only a run that has been resumed or loaded can have much of its history still to index.
  profile_.work_for(milliseconds(12), [this] { return run_.index(); });
  if (run_.history().indexed() < now) return;
  const Rewinding::Step back = rewinding.step_from(now);
  if (back.tick < now) go_back_to(back.tick, back.clicks);
  if (!back.arrives) return;
  go_on(phase::Waiting{});
  keeper_->save(run_, RunKeeper::WriteMode::in_background);
}

void Session::go_back_to(Ticks tick, bool clicks) {
  run_.rewind_to(tick);
  run_.flags().assisted = true;
  // An ended run has been archived, so whatever follows is saved as a run of its own.
  if (keeper_->is_archived()) keeper_ = make_keeper();
  keeper_->on_rewind();
  if (listener_ != nullptr) listener_->on_rewind(run_.simulation(), clicks);
}

void Session::stop_for_help() {
  run_.flags().assisted = true;
  go_on(phase::Waiting{});
  follow_ghost();
}

void Session::step_with(InputCode input) {
  if (run_.over()) return;
  run_.flags().assisted = true;
  run_tick(input);
  stop_for_help();
}

void Session::step_back_to(Ticks tick) {
  while (run_.index()) {
  }
  if (tick < run_.status().ticks) go_back_to(tick, /*clicks=*/false);
  stop_for_help();
}

void Session::restart() {
  if (is_first_try(run_) && run_.status().ticks == 0) return;  // The try is not spent yet.
  end();
  const bool draws_seed = policy_.restarts_with_new_seed && !run_.purpose().keeps_seed;
  run_ = run_.again(draws_seed ? std::optional(fresh_seed(profile_.host)) : std::nullopt);
  keeper_ = make_keeper();
  if (listener_ != nullptr) listener_->on_ghost(nullptr);
  begin();
}

KeptRun Session::load(Run copy, Loading how) {
  const bool is_same_game = copy.start()->hash() == run_.start()->hash();
  if (run_.purpose().rival && !copy.purpose().rival && is_same_game) {
    copy.purpose() = run_.purpose();
    copy.flags().origin = run_.flags().origin;
  }
  if (copy.flags().for_restart() == run_.flags().for_restart() &&
      copy.purpose().rival_id() == run_.purpose().rival_id() &&
      ((how == Loading::as_retry && is_same_game) || continues(copy.replay(0), run_.replay(0))))
    end();
  return resume_copy(profile_.host.storage(), game_, std::move(copy));
}

void Session::close() {
  if (is_decided() || !has_begun(run_.status(), run_.flags())) {
    end();
  } else {
    save();
  }
}

void Session::load_ghost() {
  ghost_.reset();
  const std::optional<Rival>& rival = run_.purpose().rival;
  if (!rival && event_of(run_.simulation()) != nullptr) return;
  auto replay = rival ? rival->replay : game_.ghost_for(profile_.host.storage(), run_);
  if (!replay) return;
  auto ghost = ReplayCursor::open(std::move(*replay), game_.rule_sets);
  // A ghost that started in another world would fly through this one's walls.
  if (ghost && ghost->simulation().restart(run_.simulation().version(), std::nullopt)->hash() ==
                   run_.start()->hash())
    ghost_ = std::move(*ghost);
}

void Session::follow_ghost() {
  if (!ghost_) return;
  const Ticks now = std::min(run_.status().ticks, ghost_->length());
  if (now == ghost_->position() + 1) ghost_->step();
  if (now != ghost_->position()) ghost_->seek(now);
  if (listener_ != nullptr) listener_->on_ghost(&ghost_->simulation());
}

}  // namespace quartet
