// Visits every screen, and looks at it in windows of every shape. With QUARTET_PICTURES set, the
// screens are saved as pictures.

#include <fmt/ranges.h>

#include <filesystem>
#include <fstream>
#include <map>
#include <regex>
#include <set>

#include "gfx/regions.h"
#include "shell/tour.h"
#include "support/phones.h"

namespace quartet {
namespace {

struct Shape {
  Size size;  // In CSS pixels.
  int density = 1;
};

// The first is the one that the others are compared with.
constexpr std::array<Shape, 12> shapes{{{{1366, 768}},
                                        {{320, 480}},
                                        {{390, 844}, 3},
                                        {{820, 1180}, 2},
                                        {{1024, 768}},
                                        {{2560, 1080}},
                                        {{3840, 1080}},
                                        {{360, 640}, 2},
                                        {{375, 553}, 2},
                                        {{553, 375}, 2},
                                        {{640, 360}, 2},
                                        {{640, 360}, 3}}};

// The least phone is 360×640 CSS pixels. Upright, the browser's bars may take some of its height.
bool is_smaller_than_a_phone(Size size) {
  return size.height > size.width ? size.width < 360 : size.width < 640 || size.height < 360;
}

bool is_black(const Canvas& picture, Rect area) {
  for (int y = area.y; y < area.bottom(); ++y) {
    for (int x = area.x; x < area.right(); ++x) {
      if (picture.at({x, y}) != ink::black) return false;
    }
  }
  return true;
}

void expect_no_band(const Player& player, bool is_black_by_design) {
  const Canvas& picture = player.shell.picture();
  const Viewport viewport = player.shell.viewport();
  const Rect window = Rect::at({}, viewport.window);
  EXPECT_TRUE(viewport.place.overlap(window) == window) << "the picture leaves some of the window";
  EXPECT_NEAR(viewport.scale(), 1.0 * viewport.place.height / viewport.canvas.height,
              viewport.scale() / 200)
      << "the pixels are not square";
  EXPECT_TRUE(std::ranges::none_of(picture.pixels(), &Color::is_clear)) << "a pixel is unpainted";
  if (is_black_by_design) return;
  // The bottom may have a black footer, which takes up to an eighth.
  const Rect whole = picture.bounds();
  const auto [top, bottom, left, right] =
      parts_around(whole.inset(whole.width / 12, whole.height / 12), whole);
  for (const Rect edge :
       {top, whole.strip(whole.height * 4 / 5, whole.height / 5).overlap(whole), left, right})
    EXPECT_FALSE(is_black(picture, edge)) << "a black band at " << edge.x << ", " << edge.y;
}

// The labels of the footer, and of every button that has one phrase on it.
std::set<std::string> actions_offered(Player& player) {
  const Translator& tr = player.shell.context().tr;
  std::set<std::string> actions;
  for (const Prompt& prompt : player.shell.top_screen().prompts()) {
    if (prompt.place.empty()) actions.insert(tr(prompt.label));
  }
  const std::vector<DrawnText> drawn = player.shell.inspect();
  for (const Rect target : player.shell.top_screen().targets()) {
    const auto is_on_it = [&](const DrawnText& each) {
      return !each.text.empty() && target.contains(each.area.centre());
    };
    if (target != player.stage() && std::ranges::count_if(drawn, is_on_it) == 1)
      actions.insert(std::ranges::find_if(drawn, is_on_it)->text);
  }
  return actions;
}

std::string words_on_screen(Player& player) {
  std::string words;
  for (const DrawnText& drawn : player.shell.inspect()) words += drawn.text + ' ';
  return words;
}

bool can_scroll_to(Player& player, const std::string& action) {
  constexpr int most_notches = 16;
  for (int notch = 0; notch < most_notches; ++notch) {
    player.shell.handle(WheelEvent{notch == 0 ? -most_notches : 1});
    if (words_on_screen(player).find(action) != std::string::npos) return true;
  }
  return false;
}

void check_at_every_shape(Player& player, const Stop& stop) {
  std::set<std::string> actions;
  std::vector<std::pair<Shape, std::string>> out_of_sight;
  for (const Shape shape : shapes) {
    SCOPED_TRACE(fmt::format("at {}x{}", shape.size.width, shape.size.height));
    reshape(player, shape.size, shape.density);
    player.read();  // Checks that no text is cut short, off the stage or on other text.
    expect_no_band(player, stop.is_black);
    if (player.uses_finger && !is_smaller_than_a_phone(shape.size))
      expect_targets_to_suit_a_finger(player, shape.density);
    if (shape.size == shapes.front().size) actions = actions_offered(player);
    const std::string words = words_on_screen(player);
    for (const std::string& action : actions) {
      if (words.find(action) == std::string::npos) out_of_sight.emplace_back(shape, action);
    }
  }
  // Scrolling comes last, as it moves the selection, and with it the footer's actions.
  for (const auto& [shape, action] : out_of_sight) {
    reshape(player, shape.size, shape.density);
    EXPECT_TRUE(can_scroll_to(player, action)) << action << " is missing at " << shape.size.width;
  }
}

class Shapes : public InEachLanguage {};
INSTANTIATE_TEST_SUITE_P(, Shapes, testing::ValuesIn(languages), InEachLanguage::name);

TEST_P(Shapes, SuitEveryScreenByTouchAndByKeys) {
  for (const Stop& stop : tour()) {
    for (const bool by_touch : {true, false}) {
      SCOPED_TRACE(fmt::format("{}, by {}", stop.name, by_touch ? "touch" : "keys"));
      TestHost own;
      Player player(stocked(own), GetParam());
      player.uses_finger = by_touch;
      if (by_touch) player.take_phone(shapes.front().size, 1);
      stop.go_there(player);
      player.shell.context().device = by_touch ? Device::touch : Device::keyboard;
      player.shell.context().notices = {};
      check_at_every_shape(player, stop);
    }
  }
}

// The classes in the source that derive from `Screen`, and from which no other derives.
std::set<std::string> kinds_of_screen() {
  std::multimap<std::string, std::string> children;
  const std::regex derivation(R"(^class (\w+) : public (\w+) \{)");
  for (const auto& file : std::filesystem::recursive_directory_iterator("src")) {
    std::ifstream source(file.path());
    std::smatch match;
    for (std::string line; file.is_regular_file() && std::getline(source, line);) {
      if (line.starts_with("class") && std::regex_search(line, match, derivation))
        children.emplace(match[2], match[1]);
    }
  }
  std::set<std::string> leaves;
  for (std::vector<std::string> open{"Screen"}; !open.empty();) {
    const std::string name = open.back();
    open.pop_back();
    if (!children.contains(name)) leaves.insert(name);
    for (auto [child, end] = children.equal_range(name); child != end; ++child)
      open.push_back(child->second);
  }
  return leaves;
}

TEST(Tour, VisitsEveryKindOfScreen) {
  std::string visited;
  for (const Stop& stop : tour()) {
    TestHost host;
    Player player(stocked(host));
    player.take_phone(shapes.front().size, 1);
    stop.go_there(player);
    const Screen& screen = player.shell.top_screen();
    visited += typeid(screen).name();
  }
  ASSERT_GT(kinds_of_screen().size(), 30U);
  for (const std::string& kind : kinds_of_screen())
    EXPECT_NE(visited.find(kind), std::string::npos) << "add a stop for " << kind << " to tour.h";
}

TEST_P(Shapes, HaveRoomForANoticeThatCoversNoTextAndNoLogo) {
  for (const Stop& stop : tour()) {
    TestHost own;
    Player player(stocked(own), GetParam());
    stop.go_there(player);
    for (const Shape shape : {Shape{{640, 360}}, Shape{{390, 844}, 3}}) {
      if (shape.density > 1) player.shell.context().device = Device::touch;
      reshape(player, shape.size, shape.density);
      Context& context = player.shell.context();
      context.notices = {};
      context.notices.post({context.tr(Phrase("Saved. You can continue later."))});
      const std::vector<DrawnText> drawn = player.shell.inspect();
      for (const DrawnText& under : std::span(drawn).first(drawn.size() - 1)) {
        const bool matters =
            under.role == DrawnText::Role::text || under.role == DrawnText::Role::picture;
        EXPECT_FALSE(matters && under.area.touches(drawn.back().area))
            << stop.name << " at " << shape.size.width << ": " << under.text;
      }
    }
  }
}

}  // namespace
}  // namespace quartet
