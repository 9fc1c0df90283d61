#include "ui/painter.h"

#include "support/checks.h"

namespace quartet {
namespace {

std::vector<std::string> lines_of(std::string_view words, Size characters, Align align) {
  Canvas canvas(LeastSize().wide);
  const Translator tr(languages.front());
  std::vector<DrawnText> drawn;
  const Size glyph = Font::normal().glyph_size();
  Painter{canvas, tr, Device::keyboard, &drawn}.paragraph(
      {0, 0, characters.width * glyph.width, characters.height * glyph.height}, words,
      {.align = align});
  std::vector<std::string> lines(drawn.size());
  std::ranges::transform(drawn, lines.begin(), &DrawnText::text);
  return lines;
}

TEST(Text, ThatTheFontLacksIsDrawnWithoutItsAccents) {
  const auto drawn = [](std::u32string_view text) {
    Canvas canvas({100, 16});
    Font::normal().draw(canvas, text, {}, ink::white);
    return std::vector(canvas.pixels().begin(), canvas.pixels().end());
  };
  EXPECT_EQ(drawn(U"Nguyễn Ơn"), drawn(U"Nguyen On"));
  EXPECT_NE(drawn(U"Çağrı"), drawn(U"Cagri"));
}

TEST(Paragraph, FillsEachLineFromTheLeftButEvensOutCentredOnes) {
  EXPECT_THAT(lines_of("Всё готово. Ходов: 2.", {18, 3}, Align::left),
              ElementsAre("Всё готово. Ходов:", "2."));
  EXPECT_THAT(lines_of("Всё готово. Ходов: 2.", {18, 3}, Align::centre),
              ElementsAre("Всё готово.", "Ходов: 2."));
}

TEST(Paragraph, GivesALongWordALineAndTheLastLineTheRest) {
  EXPECT_THAT(lines_of("a long-winded word or two", {6, 3}, Align::centre),
              ElementsAre("a", "long-winded", "word or two"));
}

TEST(Paragraph, LooksAtNoMoreOfAHugeTextThanItCouldShow) {
  std::string huge;
  while (huge.size() < 1'000'000) huge += "Ёж и уж ";
  const auto lines = lines_of(huge, {7, 2}, Align::centre);
  EXPECT_THAT(lines, ElementsAre("Ёж и уж", StartsWith("Ёж и уж Ёж")));
  EXPECT_LT(lines.back().size(), 200);
  EXPECT_GT(text_width(huge, Font::small()), LeastSize().wide.width);
}

}  // namespace
}  // namespace quartet
