#include "support/player.h"

#include "shell/play/play_screen.h"

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <fstream>
#include <set>

#include "gfx/png.h"

namespace quartet {
namespace {

// If QUARTET_PICTURES names a folder, saves a screenshot there of each screen that a test reads. A
// screen is skipped if all its text has already been captured at that size.
void keep_picture(const Canvas& picture, const std::vector<DrawnText>& texts, Language language) {
  static std::set<std::string> pictured;
  static int count = 0;
  const char* const folder = std::getenv("QUARTET_PICTURES");
  if (folder == nullptr) return;
  const auto known = pictured.size();
  for (DrawnText drawn : texts) {
    std::erase_if(drawn.text, [](char letter) { return letter >= '0' && letter <= '9'; });
    pictured.insert(fmt::format("{} {} {}", language.code, picture.size().area(), drawn.text));
  }
  if (pictured.size() == known) return;
  std::ofstream(fmt::format("{}/{}-{:04}.png", folder, language.code, ++count), std::ios::binary)
      << encode_png(picture);
}

}  // namespace

Player::Player(Host& host, std::optional<Language> language, Frontends frontends)
    : shell(host, frontends, {.language = language}) {}

void Player::open(const Game& game, const SetupOptions& options) {
  shell.open(shell.router().way_to({&game, options}));
}

void Player::pass_time(Microseconds time) {
  dynamic_cast<HeadlessHost&>(shell.context().host).pass_time(time);
}

void Player::set(Key key, bool down) {
  if (down) take_time();
  shell.handle(KeyEvent{key, down});
}

void Player::type(const std::string& text) {
  take_time();
  shell.handle(TextEvent{text});
}

void Player::point(PointerEvent::Phase phase, Point at) {
  if (phase == PointerEvent::Phase::pressed) take_time();
  const PointerEvent event{phase, at};
  shell.handle(uses_finger ? DeviceEvent(TouchEvent{0, event}) : event);
}

void Player::click(Point at) {
  point(PointerEvent::Phase::pressed, at);
  point(PointerEvent::Phase::released, at);
}

void Player::take_phone(Size size, int density) {
  uses_finger = true;
  shell.context().device = Device::touch;
  shell.handle(WindowResized{size * density, 1.0 * density});
}

void Player::tap(Key key, int times) {
  for (int time = 0; time < times; ++time) {
    press(key);
    release(key);
  }
}

void Player::tap(Button button, int pad) {
  take_time();
  shell.handle(ButtonEvent{pad, button, true});
  shell.handle(ButtonEvent{pad, button, false});
}

void Player::wait(int ticks) {
  for (int tick = 0; tick < ticks && shell.running();) {
    const auto* play = dynamic_cast<const PlayScreen*>(&shell.top_screen());
    if (counts_countdowns || play == nullptr || play->countdown_ticks() == 0) ++tick;
    pass_time(Microseconds(1'000'000 / ticks_per_second));
    shell.tick();
  }
}

std::vector<DrawnText> Player::look() {
  std::vector<DrawnText> texts = shell.inspect();
  keep_picture(shell.picture(), texts, shell.context().tr.language());
  std::erase_if(texts,
                [](const DrawnText& drawn) { return drawn.text.empty() || !drawn.is_written(); });
  const bool notice_covers = shell.context().notices.showing() != nullptr;
  for (const DrawnText& drawn : texts) {
    EXPECT_TRUE(drawn.fits) << "overflows its place: " << drawn.text;
    EXPECT_TRUE(drawn.has_all_glyphs) << "lacks a glyph: " << drawn.text;
    EXPECT_TRUE(drawn.area.overlap(stage()) == drawn.area) << "is off screen: " << drawn.text;
    for (const DrawnText& other : texts) {
      if (notice_covers || &other == &drawn) continue;
      EXPECT_TRUE(drawn.area.overlap(other.area).empty())
          << drawn.text << " overlaps " << other.text;
    }
  }
  return texts;
}

std::vector<std::string> Player::read() {
  std::vector<std::string> lines;
  for (const DrawnText& drawn : look()) lines.push_back(drawn.text);
  return lines;
}

std::string Player::translated(std::string_view english) {
  const auto& catalogue = shell.context().tr.catalogue();
  const auto found = catalogue.find(english);
  return std::string(found == catalogue.end() ? english : found->second);
}

bool Player::sees(std::string_view english) {
  std::string page = " ";
  for (const std::string& line : read()) page += line + ' ';
  return page.find(fmt::format(" {} ", translated(english))) != std::string::npos;
}

void Player::click(std::string_view english) {
  const std::vector<DrawnText> texts = look();
  const auto found = std::ranges::find(texts, translated(english), &DrawnText::text);
  ASSERT_NE(found, texts.end()) << "nothing on screen says " << english;
  click(found->area.centre());
}

bool Player::hears_something() {
  std::vector<float> samples(samples_in(100));
  shell.context().mixer.render(samples);
  return std::ranges::any_of(samples, [](float sample) { return std::abs(sample) > 0.005F; });
}

}  // namespace quartet
