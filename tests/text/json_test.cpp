#include "text/json.h"

#include "support/checks.h"

namespace quartet {
namespace {

TEST(JsonText, ReadsTheSameHoweverItWasSavedOrPasted) {
  using namespace std::string_literals;
  for (const std::string& bytes :
       {"\xFF\xFE{\0\"\0a\0\"\0:\0\x31\0}\0"s, "\0{\0\"\0a\0\"\0:\0\x31\0}"s,
        "```json\r\n{\"a\":1}\r\n```\r\n"s,
        "# a 3\" disk\n{\n\u00A0 \"a\":\u00A01\n  // [[\n}\x1A"s}) {
    EXPECT_TRUE(starts_like_json(bytes)) << bytes;
    EXPECT_EQ(must(parse_json(bytes)), Json({{"a", 1}}));
  }
}

TEST(JsonText, KeepsWhatIsInsideAString) {
  EXPECT_EQ(must(parse_json("[\n\"# \\\"\u00A0```\"]"))[0], "# \"\u00A0```");
}

TEST(JsonText, NamesTheLineOfAMistake) {
  EXPECT_EQ(error_of(parse_json("```\r\n{\r\n  \"ж\": loud\r\n}")),
            "not valid JSON at line 3, column 8");
  EXPECT_THAT(error_of(parse_json("{\n\"a\": \"\xD8\xE0\"}")),
              HasSubstr("2:7: this is not UTF-8 text"));
  EXPECT_EQ(error_of(parse_json("{\"a\": \"\xD0")), "the file is cut short");
}

TEST(JsonText, IsRefusedPastAMillionNamesAndValues) {
  std::string text = "[";
  for (int item = 0; item < 1'000'000; ++item) text += "0,";
  EXPECT_EQ(error_of(parse_json(text + "0]")), "more than 1000000 names and values");
  EXPECT_TRUE(parse_json('"' + text + '"'));
}

}  // namespace
}  // namespace quartet
