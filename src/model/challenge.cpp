#include "model/challenge.h"

#include <algorithm>
#include <utility>

namespace quartet {
namespace {

InputSource source_of(InputCodes codes) {
  return [codes = std::move(codes),
          next = std::size_t{0}](const Simulation&) mutable -> std::optional<InputCode> {
    return next < codes.size() ? std::optional(codes[next++]) : std::nullopt;
  };
}

InputSource solution_in(const Game& game, const SetupOptions& level) {
  if (!game.has_solutions) return {};
  return game.make_pilot(level, {.bot = Skill::expert}).value_or(InputSource());
}

}  // namespace

Result<Challenge> Challenge::open(Games games, Share sent) {
  const auto found = find_game(games, sent.game);
  if (!found) return pass_on(found);
  const Game& game = **found;
  if (!sent.claim && !game.takes(Option::level_file))
    return fail("{} has no level files", game.id());

  const SetupOptions level{.level_file = TextFile{"level", sent.level}};
  auto start = sent.claim ? start_of_claim(*sent.claim, game.rule_sets) : game.start(level);
  if (!start) return pass_on(start);
  InputSource inputs = sent.claim ? InputSource() : solution_in(game, level);
  if (sent.inputs) inputs = source_of(std::move(*sent.inputs));
  return Challenge(game, std::move(sent), std::move(*start), std::move(inputs));
}

Challenge::Challenge(const Game& game, Share share, SimulationPtr start, InputSource inputs)
    : game_(&game),
      share_(std::move(share)),
      start_(std::move(start)),
      is_altered_(share_.claim && !game.is_standard(*start_, flags())),
      inputs_(std::move(inputs)),
      run_(start_, share_.claim ? flags() : RunFlags{Origin::practice}) {}

std::string Challenge::id_under(int version) const {
  if (share_.claim) return hash_of_bytes(start_->hash() + seal_of(*share_.claim));
  return hash_of_bytes(start_->restart(version, std::nullopt)->hash() + share_.level);
}

int Challenge::percent_checked() const {
  const Ticks length = share_.claim ? share_.claim->result.ticks : longest_shared_run;
  return static_cast<int>(100 * run_.status().ticks / std::max<Ticks>(1, length));
}

bool Challenge::check() {
  if (!inputs_) return false;
  const bool goes_on = !run_.over() && run_.status().ticks < longest_shared_run;
  if (const auto input = goes_on ? inputs_(run_.simulation()) : std::nullopt) {
    run_.step(*input);
    return true;
  }
  inputs_ = nullptr;
  if (share_.claim || run_.status().outcome == Outcome::won)
    replay_ = run_.replay(share_.claim ? share_.claim->date : 0);
  return false;
}

std::optional<Status> Challenge::result() const {
  if (replay_) return replay_->result;
  return share_.claim ? std::optional(share_.claim->result) : std::nullopt;
}

Run Challenge::contest() const {
  return Run(start_, {Origin::practice},
             {.rival = Rival{id(), share_.sender, flags(), result(), replay_},
              .keeps_seed = true,
              .keeps_rules = true});
}

bool Challenge::is_answered_by(const Save& save) const {
  return save.purpose.rival_id() == id_under(std::min(save.replay.rules, start_->version()));
}

bool Challenge::is_false() const {
  return replay_ && share_.claim && replay_->result != share_.claim->result;
}

}  // namespace quartet
