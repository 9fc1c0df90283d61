#include "core/hash.h"
#include "run/script.h"
#include "support/checks.h"
#include "text/json.h"

namespace quartet {
namespace {

struct Route {
  std::uint8_t speed = 0;
  std::vector<Point> stops;

  bool operator==(const Route&) const = default;
  static void fields(auto& self, auto&& field) {
    field("speed", self.speed);
    field("stops", self.stops);
  }
};

Result<Route> route_from(std::string_view text) {
  Route route;
  return parse_json(text)
      .and_then([&](const Json& json) { return read_json(json, route); })
      .map([&] { return route; });
}

TEST(Fields, StoreAListOfStructsByColumns) {
  const Route route{7, {{1, 2}, {3, -4}}};
  const std::string text = R"({"speed":7,"stops":{"x":[1,3],"y":[2,-4]}})";
  EXPECT_EQ(json_of(route).dump(), text);
  EXPECT_EQ(must(route_from(text)), route);
}

TEST(Fields, AreNamedWhenTheyAreWrong) {
  EXPECT_EQ(error_of(route_from(R"({"speed":256})")),
            "speed: expected a whole number from 0 to 255");
  EXPECT_EQ(error_of(route_from(R"({"speed":1.5})")),
            "speed: expected a whole number from 0 to 255");
  EXPECT_EQ(error_of(route_from(R"({"speed":1})")), "stops: missing");
  EXPECT_EQ(error_of(route_from(R"({"speed":1,"stops":{"x":[1],"y":[]}})")),
            "stops: expected columns of one length");
  EXPECT_EQ(error_of(route_from(std::string(100000, '['))), "nested deeper than 16 levels");
}

TEST(Fields, AreHashedAsLittleEndianBytesWithoutPadding) {
  using namespace std::string_literals;
  std::string bytes;
  append_bytes(bytes, Route{7, {{1, -1}}}, all_fields);
  EXPECT_EQ(bytes, "\7\1\0\0\0\1\0\0\0\xFF\xFF\xFF\xFF"s);
  EXPECT_EQ(hash_of_bytes(""), "2d06800538d394c2");  // XXH3's published value.
}

// What the parser reports, as text.
Result<std::string> script_from(const std::string& text) {
  std::string heard;
  const ScriptGrammar grammar{
      {"left", "fire"},
      false,
      [&](std::optional<Ticks> ticks) { heard += fmt::format("[{}]", ticks.value_or(-1)); },
      [&](std::size_t action, std::string_view) {
        heard += std::to_string(action);
        return Result<>();
      }};
  return parse_script({"script", text}, grammar).map([&] { return heard; });
}

TEST(Scripts, HoldActionsForTicksAndSkipComments) {
  EXPECT_EQ(must(script_from("# warm up\n\n30\n 5\tFIRE left # go\n")), "[30][5]10");
}

TEST(Scripts, NameThePlaceOfAMistake) {
  EXPECT_EQ(error_of(script_from("1 left\n2 jump")),
            "script:2:3: unknown action 'jump'; the actions are left, fire");
  EXPECT_THAT(error_of(script_from("-1 left")),
              StartsWith("script:1:1: a line starts with a number"));
}

}  // namespace
}  // namespace quartet
