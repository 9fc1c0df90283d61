#include "games/supaplex/classic/sample_files.h"
#include "games/supaplex/files/exports.h"
#include "text/dos_text.h"

namespace quartet::supaplex::classic {
namespace {

Result<LevelSet> read_bytes(const std::string& bytes) { return read_levels({"f", bytes}); }
Level first_in(const std::string& bytes) { return must(read_bytes(bytes)).levels.front(); }
std::string error_in_text(const std::string& text) {
  return error_of(parse_level({"f", "ruleset: classic\n" + text}));
}

std::string any_bytes(Random& random, int count, int below = 256) {
  std::string bytes;
  while (std::ssize(bytes) < count) bytes += static_cast<char>(random.below(below));
  return bytes;
}

TEST(ClassicFiles, GiveAnSpFilesMapTitleAndDemo) {
  const Level level = first_in(sample_block({60, 24}, "CAF\x90") + sample_demo + "Me\xFF");
  EXPECT_THAT(level.setup.rows[1], StartsWith("#@*E#"));
  EXPECT_EQ(text_in(level.setup.titles, ""), "CAFÉ");
  EXPECT_EQ(level.solution, "9R");
  EXPECT_THAT(print_level(level), HasSubstr("signature: Me\n"));
}

TEST(ClassicFiles, TellASetFromAnSpFileOfTheSameLength) {
  EXPECT_EQ(must(read_bytes(sample_set(111))).levels.size(), 111);
  EXPECT_EQ(must(read_bytes(sample_set(2))).levels.back().setup.level, 2);
  EXPECT_FALSE(must(read_bytes(sample_block() + sample_demo + std::string(1533, ' '))).is_set());
}

TEST(ClassicFiles, ReadMpxOfAnySizeAndWinPlexsHeader) {
  const std::string block = sample_block({9, 4});
  const LevelSet set = must(read_bytes(sample_mpx({9, 4}, {block, block + sample_demo})));
  EXPECT_EQ(size_of(set.levels[0].setup.rows), (Size{9, 4}));
  EXPECT_EQ(set.levels[1].solution, "9R");
  const std::string winplex = "MPX     " + little_endian_bytes(9, 2) + little_endian_bytes(4, 2) +
                              "        " + block + "junk";
  EXPECT_EQ(first_in(winplex).setup.rows, set.levels[0].setup.rows);
  EXPECT_EQ(must(write_mpx(must(read_bytes(winplex)))), winplex);
}

TEST(ClassicFiles, AreWrittenAgainByteForByteEvenByWayOfText) {
  for_any_seed([](Random& random) {
    std::string tiles = any_bytes(random, 1440, 41);
    tiles.replace(random.below(1400), 5, any_bytes(random, 5));
    const std::string sp = tiles + any_bytes(random, 96) +
                           (random.chance(80) ? '\x85' + any_bytes(random, random.below(600)) : "");
    const Level level = first_in(sp);
    RC_ASSERT(must(write_sp(level)) == sp);
    RC_ASSERT(must(write_sp(first_in(print_level(level)))) == sp);
    RC_ASSERT(must(write_sp(first_in(must(write_mpx({{level}}))))) == sp);
  });
  const std::string mpx =
      sample_mpx({9, 4}, {sample_block({9, 4}) + sample_demo, sample_block({9, 4})}) + "trailer";
  EXPECT_EQ(must(write_mpx(must(read_bytes(mpx)))), mpx);
  EXPECT_EQ(must(write_set(must(read_bytes(sample_set(111))).levels)), sample_set(111));
}

TEST(ClassicFiles, ThatAreCutOrForeignGetTheirCause) {
  const std::string mpx = sample_mpx({9, 4}, {sample_block({9, 4})});
  Random random(1);
  for (const auto& [bytes, cause] : std::vector<std::pair<std::string, std::string>>{
           {sample_block().substr(0, 1500), "it is cut short: 1500 bytes, and a level has 1536"},
           {sample_block() + '\x81' + std::string(60'000, '\xF0'),
            "it is no level set, and an SP file has at most 50698 bytes"},
           {mpx.substr(0, 15), "its header is cut short"},
           {mpx.substr(0, 100), "level 1: it is cut short"},
           {replaced(mpx, "MPX \1", "MPX \2"),
            "it is version 2 of MPX, and only version 1 is known"},
           {sample_mpx({300, 300}, {sample_block({300, 300})}),
            "level 1: its board is 300×300, and a board has 1 to 65536 cells"},
           {"\x89PNG" + any_bytes(random, 3000),
            "it is no level: neither text, SP, MPX nor a level set"},
           {"\1\x84\xFF",
            "it is an old-style demo, which needs the LEVELS.DAT that it was played on"}})
    EXPECT_EQ(error_of(read_bytes(bytes)), "f: " + cause);
}

TEST(ClassicFiles, ThatListOneBlockManyTimesAreRefused) {
  const std::string block = sample_block({9, 4});
  std::string mpx = sample_mpx({9, 4}, {block, ""});
  mpx.replace(20, 12, mpx.substr(8, 12));
  EXPECT_EQ(error_of(read_bytes(mpx)), "f: its levels overlap");
}

TEST(ClassicFiles, RefuseByNameWhatTheyCannotHold) {
  EXPECT_THAT(error_of(write_sp(level_in("@E"))), HasSubstr("the board is 2×1"));
  EXPECT_THAT(error_of(write_mpx({{level_in("title: Шар\n@E")}})),
              HasSubstr("the DOS code page has no 'Ш'"));
  EXPECT_THAT(error_of(write_mpx({{level_in("title: " + std::string(24, 'A') + "\n@E")}})),
              HasSubstr("room for 23"));
  EXPECT_THAT(error_of(write_mpx({{must(parse_level({"", "@E"}))}})),
              HasSubstr("not for the classic rules"));
  Level level = first_in(sample_block() + sample_demo);
  EXPECT_THAT(error_of(write_set({level})), HasSubstr("it has a demo"));
  for (int count = 0; count < 8; ++count) level.solution += "99999.";
  EXPECT_THAT(error_of(write_sp(level)), HasSubstr("there is room for 48648"));
}

TEST(ClassicFiles, HaveACharacterForEveryByteOfTheCodePage) {
  std::string bytes;
  for (int byte = 0; byte < 256; ++byte) bytes += static_cast<char>(byte);
  EXPECT_EQ(to_dos(from_dos(bytes)), bytes);
}

TEST(ClassicFiles, AreExportedWalledInTo60By24AndStillWin) {
  const Level level = level_in(
      "title: Шар\nauthor: Me\nport: 3 2 gravity\nsolution: RDR\n######\n#@R.##\n###.E#\n######");
  const TextFile file = must(demo_export_of(level, languages.front()));
  EXPECT_EQ(file.name, "Шар.sp");
  EXPECT_THAT(file.bytes, testing::EndsWith("ME\xFF"));
  State state = Rules::start(setup_of(first_in(file.bytes)));
  make_moves(state, first_in(file.bytes).solution);
  EXPECT_TRUE(state.outcome == Outcome::won && state.switches.gravity);
  EXPECT_EQ(must(demo_export_of(level_in("solution: R\n@E"), languages.front())).name, "level.mpx");
  EXPECT_EQ(must(original_set_of({level}, "Mine")).bytes.size(), 170'496);
}

TEST(ClassicText, HasAGlyphForEachOfThe41Tiles) {
  const classic::Setup setup = setup_of(level_in(".O:@*C#E!>v<^RDLUSYT$|-+%B[]0123456789MW?"));
  for (int tile = 0; tile <= 40; ++tile) EXPECT_EQ(static_cast<int>(setup.tiles[tile]), tile);
}

TEST(ClassicText, GivesTheSettings) {
  const Footer footer = footer_of(
      level_in("Gravity: ON\nzonks: frozen\nseed: 12\nneeded: 1\nport: 2 1 frozen-zonks\n@r**"));
  EXPECT_EQ(footer.switches(), (Switches{true, true}));
  EXPECT_EQ(footer.seed(), 12);
  EXPECT_EQ(footer.needed(), 1);
  EXPECT_THAT(footer.ports(), ElementsAre(SpecialPort{1, {.zonks_frozen = true}}));
}

TEST(ClassicText, LetsANamedKeyBeatARawByte) {
  EXPECT_FALSE(footer_of(level_in("footer: 4 7\n@E")).switches().gravity);
  EXPECT_EQ(footer_of(level_in("gravity: on\nfooter: 4 7\n@E")).bytes[4], 7);
}

TEST(ClassicText, NamesThePlaceAndTheCauseOfAMistake) {
  EXPECT_EQ(error_in_text("gravity: up\n@E"), "f:2:10: expected one of off, on, not 'up'");
  EXPECT_EQ(error_in_text("port: 2 1\n@E"), "f:2:7: column 2 of row 1 has no special port");
  EXPECT_EQ(error_in_text("needed: 0\n@*E"),
            "f:2:9: expected a whole number from 1 to 255, not '0'");
  EXPECT_THAT(error_in_text("solution: RR 0U\n@E"), StartsWith("f:2:14: no move starts with '0U'"));
  EXPECT_THAT(error_in_text("@Q"), StartsWith("f:2:2: unknown glyph 'Q'"));
  EXPECT_EQ(error_of(parse_level({"f", "gravity: on\n@E"})),
            "f:1:1: 'gravity' needs a line 'ruleset: classic'");
  EXPECT_EQ(error_of(parse_level({"f", "ruleset: new\n@E"})),
            "f:1:10: 'ruleset' can only be classic, not 'new'");
}

TEST(ClassicText, HoldsAtMost65536Cells) {
  std::string map;
  for (int row = 0; row < 64; ++row) map += std::string(1024, ':') + '\n';
  EXPECT_EQ(error_in_text(map), "no error");
  EXPECT_THAT(error_in_text(map + std::string(1024, ':')), HasSubstr("at most 65536 cells"));
}

}  // namespace
}  // namespace quartet::supaplex::classic
