#include "support/checks.h"
#include "support/command.h"

namespace quartet {
namespace {

// CI builds this with g++ and with clang, and web/test plays the same runs in WebAssembly. If a
// hash changes, so have the rules: players' stored runs would no longer play as they did.
TEST(RecordedRuns, EndOnTheirPinnedHashes) {
  const Json runs = Json::parse(fixture("runs/runs.json"));
  ASSERT_EQ(runs.size(), 4);
  for (const Json& run : runs) {
    const std::string game = run["game"];
    std::vector<std::string> arguments{"sim", game, "--script",
                                       fmt::format("{}/runs/{}.txt", QUARTET_FIXTURES, game)};
    for (const auto& [name, value] : run["options"].items())
      arguments.insert(arguments.end(), {"--" + name, value.dump()});
    const Json summary = Command(arguments).summary();
    EXPECT_EQ(summary["ticks"], run["ticks"]) << game;
    EXPECT_EQ(summary["hash"], run["hash"]) << game;
  }
}

}  // namespace
}  // namespace quartet
