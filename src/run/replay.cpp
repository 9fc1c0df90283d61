#include "run/replay.h"

#include <limits>

#include "core/hash.h"
#include "core/range_check.h"
#include "text/json.h"

namespace quartet {
namespace {

// The members that `read_json` and `json_of` can handle by themselves.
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

template <class Whole>
struct StatusFields {
  Whole& status;

  static void fields(auto& self, auto&& field) {
    field("ticks", self.status.ticks);
    field("outcome", self.status.outcome);
    field("score", self.status.score);
  }
};

// Only a result that counts its shots has this member, so the seals of all others stay valid.
Json with_shots(Json json, const Status& result) {
  if (result.shots > 0) json["shots"] = result.shots;
  return json;
}

Result<> read_shots(const Json& json, Status& result) {
  if (!json.contains("shots")) return {};
  const auto shots = read_integer(json["shots"], 1, max_run_ticks);
  if (!shots) return pass_on(shots, "shots");
  result.shots = *shots;
  return {};
}

Result<> check_ranges(const Replay& replay) {
  RangeCheck check;
  check("rules", replay.rules, 1, std::numeric_limits<int>::max());
  check("date", replay.date, 0, std::numeric_limits<std::int64_t>::max());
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
  Json json = with_shots(json_of(PlainMembers<const Replay>{replay}), replay.result);
  json["outcome"] = name_of(replay.result.outcome);
  json["setup"] = *replay.setup;
  if (!replay.rule_set.empty()) json["ruleset"] = replay.rule_set;
  if (replay.inputs) json["inputs"] = replay.inputs->text();
  return json;
}

Result<Replay> replay_from_json(const Json& json) {
  Replay replay;
  PlainMembers<Replay> members{replay};
  if (auto read = read_json(json, members).and_then([&] { return check_ranges(replay); }); !read)
    return pass_on(read);
  if (auto read = read_shots(json, replay.result); !read) return pass_on(read);
  const auto is_named = [&](std::string_view name) {
    return member(json, "outcome") == std::string(name);
  };
  const auto outcome = std::ranges::find_if(outcome_names, is_named) - outcome_names.begin();
  if (outcome == std::ssize(outcome_names)) return fail("outcome: expected playing, won or lost");
  replay.result.outcome = static_cast<Outcome>(outcome);
  if (json.contains("ruleset")) {
    if (auto read = read_json(json["ruleset"], replay.rule_set); !read)
      return pass_on(read, "ruleset");
  }
  replay.setup = std::make_shared<Json>(member(json, "setup"));
  if (member(json, "inputs").is_null()) return replay;
  auto inputs = inputs_from_json(member(json, "inputs"), replay.result.ticks);
  if (!inputs) return pass_on(inputs);
  replay.inputs = std::move(*inputs);
  return replay;
}

Json result_to_json(const Status& result) {
  return with_shots(json_of(StatusFields<const Status>{result}), result);
}

Result<Status> result_from_json(const Json& json) {
  Status status;
  StatusFields<Status> fields{status};
  if (auto read = read_json(json, fields); !read) return pass_on(read);
  if (auto read = read_shots(json, status); !read) return pass_on(read);
  RangeCheck check;
  check("ticks", status.ticks, 0, max_run_ticks);
  check("score", status.score, 0, max_score);
  return check.result().map([&] { return status; });
}

Result<const RuleSet*> rule_set_of(const Replay& replay, RuleSets rule_sets) {
  if (replay.game != rule_sets.front()->game)
    return fail("this is not a run of {}", rule_sets.front()->game);
  for (const RuleSet* each : rule_sets) {
    if (each->name == replay.rule_set && replay.rules <= each->latest_version) return each;
  }
  return fail(ErrorKind::newer, "it was played under the rules of a newer Quartet");
}

Result<SimulationPtr> start_of(const Replay& replay, RuleSets rule_sets) {
  return rule_set_of(replay, rule_sets).and_then([&](const RuleSet* found) {
    return found->start(*replay.setup, replay.rules);
  });
}

}  // namespace quartet
