#include "run/purpose.h"

#include "core/range_check.h"
#include "text/base64.h"
#include "text/json.h"
#include "text/unicode.h"

namespace quartet {
namespace {

Json rival_to_json(const Rival& rival) {
  Json json{{"id", rival.id}, {"name", rival.name}, {"standing", json_of(rival.flags)}};
  if (rival.result) json["result"] = result_to_json(*rival.result);
  if (rival.replay) json["replay"] = replay_to_json(*rival.replay);
  return json;
}

Result<Rival> rival_from_json(const Json& json) {
  Rival rival;
  const Json& result = member(json, "result");
  const Json& replay = member(json, "replay");
  Result<> read = read_json(member(json, "id"), rival.id)
                      .and_then([&] { return read_json(member(json, "name"), rival.name); })
                      .and_then([&] { return read_json(member(json, "standing"), rival.flags); });
  RangeCheck check;
  check("day", rival.flags.day, 0, last_date / seconds_per_day);
  if (read) read = check.result();
  if (read && !result.is_null())
    read = result_from_json(result).map([&](Status status) { rival.result = status; });
  if (read && !replay.is_null())
    read = replay_from_json(replay).map([&](Replay run) { rival.replay = std::move(run); });
  return read.map([&] { return std::move(rival); });
}

}  // namespace

Json purpose_to_json(const Purpose& purpose) {
  const TextFile& file = purpose.level_file;
  Json json{{"keeps_seed", purpose.keeps_seed},
            {"keeps_rules", purpose.keeps_rules},
            {"file_name", printable(file.base_name())},
            {"file", file.bytes.size() <= most_carried_bytes ? to_base64(file.bytes) : ""}};
  if (purpose.plan) json["plan"] = purpose.plan->text();
  if (purpose.rival) json["rival"] = rival_to_json(*purpose.rival);
  return json;
}

Result<Purpose> purpose_from_json(const Json& json) {
  Purpose purpose;
  if (json.is_null()) return purpose;
  std::string file;
  for (const Result<>& read : {read_json(member(json, "keeps_seed"), purpose.keeps_seed),
                               read_json(member(json, "keeps_rules"), purpose.keeps_rules),
                               read_json(member(json, "file_name"), purpose.level_file.name),
                               read_json(member(json, "file"), file)}) {
    if (!read) return pass_on(read);
  }
  purpose.level_file.bytes = from_base64(file);
  if (const Json& text = member(json, "plan"); text.is_string()) {
    auto plan = InputLog::parse(text.get_ref<const std::string&>());
    if (!plan) return pass_on(plan, "plan");
    purpose.plan = std::move(*plan);
  }
  if (!json.contains("rival")) return purpose;
  return rival_from_json(json["rival"]).map([&](Rival rival) {
    purpose.rival = std::move(rival);
    return purpose;
  });
}

}  // namespace quartet
