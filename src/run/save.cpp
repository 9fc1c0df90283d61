#include "run/save.h"

#include <string>
#include <utility>

#include "core/hash.h"
#include "text/json.h"

namespace quartet {

Json save_to_json(const Save& save) {
  Json run = replay_to_json(save.replay);
  run["state"] = *save.state;
  run["purpose"] = purpose_to_json(save.purpose);
  const std::string checksum = hash_of_bytes(run.dump());
  return {{"run", std::move(run)}, {"checksum", checksum}};
}

Result<Save> save_from_json(const Json& json) {
  const Json& run = member(json, "run");
  auto replay = replay_from_json(run);
  if (!replay) return pass_on(replay, "run");
  if (auto checked = check_checksum(json); !checked) return pass_on(checked);
  auto purpose = purpose_from_json(member(run, "purpose"));
  if (!purpose) return pass_on(purpose, "purpose");
  return Save{std::move(*replay), std::make_shared<Json>(member(run, "state")),
              std::move(*purpose)};
}

Result<> check_checksum(const Json& json) {
  if (member(json, "checksum") == hash_of_bytes(member(json, "run").dump())) return {};
  return fail("the run does not match its checksum");
}

}  // namespace quartet
