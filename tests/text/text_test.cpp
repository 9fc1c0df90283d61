#include <system_error>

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

TEST(TextFile, LosesACodeFenceAndItsIndentButKeepsItsPlaces) {
  for (const char* text : {"```\na\n b\n```", "~~~ Text\na\n b\n~~~\n",
                           "  ````csv\n  a\n   b\n  ````", "\t```\n\ta\n\t b"})
    EXPECT_THAT(lines_in(text), ElementsAre("a", " b")) << text;
  const Line line = must(read_lines({"file", "  ```\n  a"})).front();
  EXPECT_EQ(error_of<void>(fail_at(line, line.text, "here")), "2:3: here");
}

TEST(TextFile, KeepsAFenceThatHasDataOnItsLine) {
  EXPECT_THAT(lines_in("```@*E\n```5 10"), ElementsAre("```@*E", "```5 10"));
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

TEST(Translations, SayEveryPartOfAnErrorButLeaveNamesAlone) {
  const Result<> full =
      fail(ErrorKind::unwritable, "cannot be written: {}", "the browser's storage is full");
  const Error error = pass_on(full, "Pause").value();
  EXPECT_EQ(error.message, "Pause: cannot be written: the browser's storage is full");
  EXPECT_EQ(Translator(languages[0])(error), error.message);
  EXPECT_EQ(Translator(languages[1])(error),
            "Pause: не удаётся записать: хранилище браузера заполнено");
  EXPECT_EQ(Translator(languages[1])(Error{"{no} format"}), "{no} format");
}

TEST(Translations, KnowTheSystemsUsualCausesInItsOwnWords) {
  using enum std::errc;
  for (const std::errc code : {no_space_on_device, permission_denied, read_only_file_system,
                               file_too_large, no_such_file_or_directory, is_a_directory}) {
    const Error cause{std::make_error_code(code).message()};
    EXPECT_NE(Translator(languages[2])(cause), cause.message);
  }
}

TEST(Translations, OfCausesShowEachArgument) {
  for (const Language& language : languages) {
    const Translator tr(language);
    for (const auto& [english, text] : tr.catalogue()) {
      if (english.find("{}") == std::string_view::npos) continue;
      std::vector<std::string> arguments;
      while (std::ssize(arguments) < std::ranges::count(english, '{'))
        arguments.push_back(fmt::format("<{}>", arguments.size()));
      for (const std::string& argument : arguments)
        EXPECT_THAT(fill_in(text, arguments), HasSubstr(argument));
    }
  }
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
