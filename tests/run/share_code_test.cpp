#include "run/share_code.h"

#include <rapidcheck.h>
#include <regex>

#include "run/code_text.h"
#include "run/packed_inputs.h"
#include "support/checks.h"
#include "text/base64.h"
#include "text/unicode.h"

namespace quartet {
namespace {

std::string cause_of_refusal(std::string_view text) {
  const auto share = read_share(text);
  return share ? "it opens" : share.error().message;
}

std::string some_code() {
  return must(code_of_level("bricks", "1 2 3\n4 5 6\n7 8 9 10 11 12 13 14 15\n", "Ann"));
}

TEST(Base64, GivesTheDigitsOfTheStandard) {
  EXPECT_EQ(to_base64("foob"), "Zm9vYg");
  EXPECT_EQ(to_base64("fooba"), "Zm9vYmE");
  EXPECT_EQ(to_base64("\xFB\xFF\xFE"), "-__-");
}

TEST(CodeText, AnyBytesComeBackTheSame) {
  EXPECT_TRUE(rc::check(
      [](const std::string& piece, std::uint8_t repeats, const std::vector<std::string>& inputs) {
        CodeContents contents{piece + '!', inputs};
        for (int time = 0; time < repeats % 8; ++time) contents.header += piece;
        std::erase(contents.header, '\n');
        contents.inputs.resize(std::min<std::size_t>(inputs.size(), 4));
        const std::string code = must(wrap_in_code(contents));
        RC_ASSERT(unwrap_code(code).value_or(CodeContents{}) == contents);
        RC_ASSERT(std::regex_match(code, std::regex("[A-Za-z0-9]+(-[A-Za-z0-9]+)*")));
      }));
}

TEST(CodeText, OpensAmongOtherWordsInALinkAndWrappedInAQuotation) {
  const std::string link = "https://example.org/games/?lang=ru#" + some_code();
  std::string quoted = "QTET is the start of it, she said:\r\n";
  for (std::size_t start = 0; start < link.size(); start += 13)
    quoted += "> " + link.substr(start, 13) + "\r\n";
  for (const std::string& text : {"Try this! " + link + " Good luck.", quoted + "Bye"})
    EXPECT_EQ(read_share(text).value_or(Share{}).sender, "Ann") << text;
}

TEST(CodeText, OpensWhateverAChatOrAMailFilterDoesToItsLink) {
  const std::string code = some_code();
  const std::string link = "https://example.org/#" + code;
  const std::string escaped = std::regex_replace(link, std::regex("-"), "%2D");
  const std::string echo = link.substr(0, 45) + "…";
  const std::vector<std::string> texts{
      escaped,           std::regex_replace(escaped, std::regex("%"), "%25"),
      link + ' ' + echo, echo + " (" + link + ')',
      "_" + link + "_",  link.substr(0, 60) + "__" + link.substr(60)};
  for (const std::string& text : texts)
    EXPECT_EQ(read_share(text).value_or(Share{}).sender, "Ann") << text;
}

TEST(CodeText, OneThatIsCutAnywhereSaysSo) {
  const std::string code = some_code();
  for (std::size_t length = std::string_view("QTET2-").size(); length < code.size(); ++length) {
    EXPECT_THAT(cause_of_refusal(code.substr(0, length)), HasSubstr("was cut")) << length;
    EXPECT_THAT(cause_of_refusal(code.substr(0, length) + "… " + std::string(200, 'x')),
                HasSubstr("was cut"));
  }
}

TEST(CodeText, OneWithAnyCharacterChangedIsRefused) {
  const std::string code = some_code();
  for (std::size_t index = 0; index < code.size(); ++index) {
    std::string changed = code;
    changed[index] = changed[index] == '7' ? '8' : '7';
    EXPECT_FALSE(read_share(changed)) << index;
  }
}

TEST(CodeText, OneFromANewerQuartetSaysSo) {
  EXPECT_EQ(read_share("QTET3-whatever").error().kind, ErrorKind::newer);
}

TEST(CodeText, OneThatUnpacksToTooMuchIsRefused) {
  EXPECT_FALSE(wrap_in_code({std::string(max_unpacked_bytes + 1, 'x')}));
  EXPECT_THAT(cause_of_refusal(fixture("codes/too-much.txt")), HasSubstr("over 256 KiB"));
}

TEST(ShareCode, ASendersNameStaysOneShortLineOfText) {
  const std::string name = "<b>{0}\n\x1B[2J" + std::string(500, 'x');
  const std::string shown = must(read_share(must(code_of_level("bricks", "1", name)))).sender;
  EXPECT_TRUE(shown.starts_with("<b>{0}"));
  EXPECT_EQ(shown, printable(shown));
  EXPECT_EQ(decode_utf8(shown).size(), 24U);
}

TEST(PackedInputs, AnyInputsComeBackTheSame) {
  EXPECT_TRUE(rc::check([](const std::vector<std::pair<std::uint32_t, std::uint8_t>>& stretches) {
    InputLog log;
    std::vector<InputCode> codes;
    for (const auto& [code, ticks] : stretches)
      codes.insert(codes.end(), ticks, code % 2 == 0 ? code % 24 : code);
    for (const InputCode code : codes) log.add(code, [] { return std::string(); });
    RC_ASSERT(must(unpack_inputs(pack_inputs(log), log.length())) == codes);
  }));
}

TEST(PackedInputs, AnyBytesGiveAsManyInputsAsTheRunHasOrAreRefused) {
  EXPECT_TRUE(rc::check([](const std::string& bytes, std::uint8_t ticks) {
    const auto codes = unpack_inputs(bytes, ticks);
    RC_ASSERT(!codes || codes->size() == ticks);
  }));
}

TEST(PackedInputs, MoreTicksThanTheRunClaimsAreRefusedBeforeTheyAreUnpacked) {
  EXPECT_EQ(unpack_inputs_v1("\xF8\xFF\xFF\xFF\xFF\xFF\x7F", 100).error().message,
            "the inputs outlast the run");
}

}  // namespace
}  // namespace quartet
