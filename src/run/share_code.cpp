#include "run/share_code.h"

#include "run/code_text.h"
#include "run/packed_inputs.h"
#include "text/json.h"
#include "text/unicode.h"

namespace quartet {
namespace {

constexpr char before_inputs = '\n';        // JSON on one line has none.
constexpr std::size_t longest_sender = 24;  // characters

std::string one_line(const Json& json) {
  return json.dump(-1, ' ', false, Json::error_handler_t::replace);
}

// Leaves out each member that the rules fill in by themselves, such as their tuning. Leaving out
// one may make another needless, so it then starts again.
Json abridged(const Json& setup, const RuleSet& rules, int version) {
  Json kept = setup;
  for (auto item = kept.begin(); item != kept.end();) {
    Json shorter = kept;
    shorter.erase(item.key());
    const auto started = rules.start_abridged(shorter, version);
    const bool is_needless = started && *(*started)->setup_json() == setup;
    if (is_needless) kept = std::move(shorter);
    item = is_needless ? kept.begin() : std::next(item);
  }
  return kept;
}

Result<> read_shared_run(Share& share, const Json& json, std::optional<std::string_view> inputs) {
  Json run = json["run"];
  if (!run.is_object()) return fail("run: missing");
  run.update({{"hash", ""}, {"seal", ""}, {"inputs", nullptr}});
  auto claim = replay_from_json(run);
  if (!claim) return pass_on(claim);
  const Ticks length = claim->result.ticks;
  share.game = claim->game;
  share.claim = std::move(*claim);
  if (json.contains("answers")) {
    const auto answered = result_from_json(json["answers"]);
    if (!answered) return pass_on(answered, "answers");
    share.answers = *answered;
  }
  if (!inputs) return {};
  if (length > longest_shared_run) return fail("the run is too long for a code");
  return unpack_inputs(*inputs, length).map([&](std::vector<InputCode> codes) {
    share.inputs = std::move(codes);
  });
}

Result<> read_shared_level(Share& share, const Json& json) {
  if (auto read = read_json(member(json, "game"), share.game); !read) return pass_on(read, "game");
  if (auto read = read_json(member(json, "level"), share.level); !read)
    return pass_on(read, "level");
  return {};
}

}  // namespace

Result<std::string> code_of_run(const Replay& replay, RuleSets rule_sets, const std::string& sender,
                                const std::optional<Status>& answers) {
  const auto rules = rule_set_of(replay, rule_sets);
  if (!rules) return pass_on(rules);
  if (replay.inputs && replay.result.ticks > longest_shared_run)
    return fail("the run is too long for a code");
  Json run = replay_to_json(replay);
  for (const char* name : {"inputs", "hash", "seal"}) run.erase(name);
  run["setup"] = abridged(*replay.setup, **rules, replay.rules);
  Json json{{"by", sender}, {"run", std::move(run)}};
  if (answers) json["answers"] = result_to_json(*answers);
  return wrap_in_code(one_line(json) +
                      (replay.inputs ? before_inputs + pack_inputs(*replay.inputs) : ""));
}

Result<std::string> code_of_level(std::string_view game, const std::string& text,
                                  const std::string& sender) {
  return wrap_in_code(one_line({{"by", sender}, {"game", std::string(game)}, {"level", text}}));
}

Result<Share> read_share(std::string_view text) {
  const auto bytes = unwrap_code(text);
  if (!bytes) return pass_on(bytes);
  const std::size_t end_of_json = bytes->find(before_inputs);
  const auto json = parse_json(bytes->substr(0, end_of_json));
  if (!json) return pass_on(json);
  std::optional<std::string_view> inputs;
  if (end_of_json != std::string::npos) inputs = std::string_view(*bytes).substr(end_of_json + 1);

  Share share;
  if (auto read = read_json(member(*json, "by"), share.sender); !read) return pass_on(read, "by");
  share.sender = printable(encode_utf8(decode_utf8(share.sender).substr(0, longest_sender)));
  const Result<> read = json->contains("run") ? read_shared_run(share, *json, inputs)
                                              : read_shared_level(share, *json);
  return read.map([&] { return std::move(share); });
}

Result<SimulationPtr> start_of_claim(const Replay& claim, RuleSets rule_sets) {
  return rule_set_of(claim, rule_sets).and_then([&](const RuleSet* found) {
    return found->start_abridged(*claim.setup, claim.rules);
  });
}

}  // namespace quartet
