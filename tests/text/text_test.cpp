#include "gfx/font.h"
#include "support/checks.h"
#include "text/durations.h"
#include "text/text_file.h"
#include "text/translator.h"
#include "text/unicode.h"

namespace quartet {
namespace {

std::vector<std::string> lines_in(const std::string& bytes) {
  std::vector<std::string> texts;
  for (const Line& line : must(read_lines({"file", bytes}))) texts.push_back(line.text);
  return texts;
}

TEST(TextFile, ReadsTheSameInAnyEncodingAndWithAnyLineEndings) {
  using namespace std::string_literals;
  for (const std::string& bytes :
       {"a\nЖ\n"s, "a\r\nЖ"s, "a\rЖ\r"s, "\xEF\xBB\xBF"s + "a\nЖ",
        "\xFF\xFE"s + "a\0\r\0\n\0\x16\x04"s, "\xFE\xFF\0a\0\n\x04\x16"s, "a\0\n\0\x16\x04"s}) {
    EXPECT_THAT(lines_in(bytes), ElementsAre("a", "Ж"));
  }
}

TEST(TextFile, IsRefusedPastOneMebibyte) {
  EXPECT_EQ(lines_in(std::string(max_text_file_bytes, 'a')).size(), 1);
  EXPECT_EQ(error_of(read_lines({"file", std::string(max_text_file_bytes + 1, 'a')})),
            "file: the file is larger than the limit of 1 MiB");
}

TEST(Messages, CarryNoControlCharactersOfAUsersText) {
  EXPECT_EQ(quote("a\n\x1B[2J"), "'a\uFFFD\uFFFD[2J'");
}

TEST(Durations, ShowTenthsUntilAnHourHasPassed) {
  EXPECT_EQ(format_duration(0), "0:00.0");
  EXPECT_EQ(format_duration(65 * 60 + 23), "1:05.3");
  EXPECT_EQ(format_duration(ticks_per_hour + Ticks{123} * 60), "1:02:03");
}

TEST(Languages, AreChosenFromTheFirstWishThatWeSpeak) {
  const auto chosen = [](const std::vector<std::string>& wishes) {
    return choose_language(wishes).code;
  };
  EXPECT_EQ(chosen({"ru_RU.UTF-8"}), "ru");
  EXPECT_EQ(chosen({"de_DE", "tr-TR", "ru"}), "tr");
  EXPECT_EQ(chosen({"rue_UA", "C"}), "en");
}

TEST(Translations, PutArgumentsWhereTheLanguageWantsThem) {
  EXPECT_EQ(Translator(languages[2])(Phrase("Win level {0} to unlock it."), 3),
            "Açmak için 3. seviyeyi geç.");
}

TEST(Translations, HaveEveryGlyphInEveryFont) {
  for (const Language& language : languages) {
    const Translator tr(language);
    EXPECT_EQ(tr.catalogue().size(), Translator(languages.front()).catalogue().size());
    for (const auto& [english, text] : tr.catalogue()) {
      for (const Font* font : {&Font::small(), &Font::normal(), &Font::heading()}) {
        const auto has_glyph = [&](char32_t character) { return font->has_glyph(character); };
        EXPECT_TRUE(std::ranges::all_of(decode_utf8(text), has_glyph)) << text;
      }
    }
  }
}

}  // namespace
}  // namespace quartet
