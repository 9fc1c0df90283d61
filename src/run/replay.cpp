#include "run/replay.h"

#include <limits>

#include "core/hash.h"
#include "core/range_check.h"
#include "text/unicode.h"

namespace quartet {
namespace {

// The members that `read_json` and `write_json` can handle by themselves.
template <class Whole>
struct PlainMembers {
  Whole& replay;

  static void fields(auto& self, auto&& field) {
    field("game", self.replay.game);
    field("rules", self.replay.rules);
    field("date", self.replay.date);
    field("standing", self.replay.flags);
    field("ticks", self.replay.result.ticks);
    field("level", self.replay.result.level);
    field("score", self.replay.result.score);
    field("hash", self.replay.hash);
    field("seal", self.replay.seal);
  }
};

Result<> check_ranges(const Replay& replay) {
  RangeCheck check;
  check("rules", replay.rules, 1, std::numeric_limits<int>::max());
  check("date", replay.date, 0, last_date);
  check("day", replay.flags.day, 0, last_date / seconds_per_day);
  check("ticks", replay.result.ticks, 0, max_run_ticks);
  check("score", replay.result.score, 0, max_score);
  return check.result();
}

Result<InputLog> inputs_from_json(const Json& text, Ticks claimed) {
  if (claimed > max_replay_ticks)
    return fail("it claims {} hours, and the limit is 100", (claimed - 1) / ticks_per_hour + 1);
  if (!text.is_string()) return fail("inputs: expected text");
  auto inputs = InputLog::parse(text.get_ref<const std::string&>());
  if (!inputs) return pass_on(inputs, "inputs");
  if (inputs->length() < claimed)
    return fail("the inputs are cut short: {} ticks of {}", inputs->length(), claimed);
  if (inputs->length() > claimed) return fail("the inputs outlast the run");
  return inputs;
}

}  // namespace

std::string seal_of(const Replay& replay) {
  Json json = replay_to_json(replay);
  json.erase("seal");
  return hash_of_bytes(json.dump());
}

Json replay_to_json(const Replay& replay) {
  Json json = write_json(PlainMembers<const Replay>{replay});
  json["outcome"] = name_of(replay.result.outcome);
  json["setup"] = replay.setup;
  if (replay.inputs) json["inputs"] = replay.inputs->text();
  return json;
}

Result<Replay> replay_from_json(const Json& json) {
  Replay replay;
  PlainMembers<Replay> members{replay};
  if (auto read = read_json(json, members).and_then([&] { return check_ranges(replay); }); !read)
    return pass_on(read);
  const auto is_named = [&](std::string_view name) {
    return member(json, "outcome") == std::string(name);
  };
  const auto outcome = std::ranges::find_if(outcome_names, is_named) - outcome_names.begin();
  if (outcome == std::ssize(outcome_names)) return fail("outcome: expected playing, won or lost");
  replay.result.outcome = static_cast<Outcome>(outcome);
  replay.setup = member(json, "setup");
  if (member(json, "inputs").is_null()) return replay;
  auto inputs = inputs_from_json(member(json, "inputs"), replay.result.ticks);
  if (!inputs) return pass_on(inputs);
  replay.inputs = std::move(*inputs);
  return replay;
}

std::optional<Mismatch> compare_end(const Replay& replay, const Status& status,
                                    std::string_view state_hash) {
  const Status& claim = replay.result;
  const auto differs = [&](std::string_view what, const auto& claimed, const auto& real) {
    return Mismatch{std::max<Ticks>(1, (status.ticks + ticks_per_second - 1) / ticks_per_second),
                    fmt::format("it claims {} {}, but its inputs give {}", what, claimed, real)};
  };
  if (claim.ticks != status.ticks) return differs("the length", claim.ticks, status.ticks);
  if (claim.score != status.score) return differs("the score", claim.score, status.score);
  if (claim.outcome != status.outcome)
    return differs("the outcome", name_of(claim.outcome), name_of(status.outcome));
  if (claim.level != status.level) return differs("the level", claim.level, status.level);
  if (replay.hash != state_hash) return differs("the hash", quote(replay.hash), quote(state_hash));
  if (replay.seal == seal_of(replay)) return std::nullopt;
  return Mismatch{status.ticks / ticks_per_second + 1,
                  "its last inputs, its setup or its details have been changed"};
}

}  // namespace quartet
