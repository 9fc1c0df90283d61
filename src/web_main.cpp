// What the page can ask of the WebAssembly module: web/src/program.ts has the other side.
// Text comes in as the page's reply, and goes out as a pointer that holds until the next call.

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstring>
#include <map>
#include <memory>
#include <nlohmann/json.hpp>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "app/games.h"
#include "app/headless_run.h"
#include "app/link.h"
#include "app/opening.h"
#include "gfx/viewport.h"
#include "hosts/web/page.h"
#include "hosts/web/web_host.h"
#include "run/code_text.h"
#include "text/unicode.h"

namespace quartet {
namespace {

using Parameters = std::map<std::string, std::string>;

struct Program {
  WebHost host;
  std::unique_ptr<Shell> shell;
  std::vector<std::uint64_t> pixels;  // Two in each, as RGBA.
  std::vector<float> samples;
  std::string answer;
  Outline outline;  // As the page last got it.
};

// A dropped file, which the page holds for as long as this lives.
struct HeldFile {
  explicit HeldFile(int its_number) : number(its_number) {}
  HeldFile(const HeldFile&) = delete;
  HeldFile& operator=(const HeldFile&) = delete;
  ~HeldFile() { page_release_dropped(number); }

  int number;
};

Program& program() {
  static Program the_program;
  return the_program;
}

const char* answer_with(const nlohmann::ordered_json& json) {
  program().answer = json.dump(-1, ' ', false, nlohmann::ordered_json::error_handler_t::replace);
  return program().answer.c_str();
}

// Swaps red and blue in two pixels at a time, as the module has no vector instructions.
void copy_as_rgba(std::span<const Color> pixels, std::vector<std::uint64_t>& pairs) {
  constexpr std::uint64_t blue = 0x000000FF'000000FF;
  constexpr std::uint64_t alpha_and_green = 0xFF00FF00'FF00FF00;
  pairs.resize((pixels.size() + 1) / 2);
  std::memcpy(pairs.data(), pixels.data(), pixels.size_bytes());
  for (std::uint64_t& pair : pairs)
    pair = (pair & alpha_and_green) | (pair >> 16U & blue) | (pair & blue) << 16U;
}

void send(const DeviceEvent& event) { program().shell->handle(event); }

}  // namespace

/// The reply is the address's parameters, as a JSON object.
QUARTET_FOR_PAGE(start) void web_start(bool touch_screen, bool can_save, bool is_reload) {
  const Link link = read_link(nlohmann::json::parse(take_reply()).get<Parameters>());
  // A link's language beats the settings only as the link is followed. After a reload it still
  // beats the browser's.
  if (link.language) program().host.prefer_language(link.language->code);
  const Overrides overrides{.language = is_reload ? std::nullopt : link.language};
  program().shell = std::make_unique<Shell>(program().host, all_frontends(), overrides);
  Context& context = program().shell->context();
  if (touch_screen) context.device = Device::touch;
  must(prepare_opening({link.game, link.setup, /*continues=*/true}))(*program().shell);
  report_ignored(context, link);
  if (!can_save)
    context.notices.post({context.tr(Phrase("Saving is not available.")),
                          "the browser refuses this page any storage"});
}

/// See `Shell::place`. Call `interrupt` first.
QUARTET_FOR_PAGE(place) const char* web_place() {
  program().answer = program().shell->place();
  return program().answer.c_str();
}

/// The reply is what `place` gave before the page was reloaded.
QUARTET_FOR_PAGE(return_to_place) void web_return_to_place() {
  Shell& shell = *program().shell;
  shell.open(shell.router().way_back_to(take_reply()));
}

/// The folders whose files belong in the browser's larger store, as a JSON list.
QUARTET_FOR_PAGE(large_folders) const char* web_large_folders() {
  nlohmann::ordered_json folders = nlohmann::ordered_json::array();
  for (const Game* game : all_games()) {
    if (!game->large_folder.empty()) folders.push_back(game->large_folder);
  }
  return answer_with(folders);
}

// Places are in the window's real pixels.
QUARTET_FOR_PAGE(resize) void web_resize(int width, int height, double density) {
  send(WindowResized{{width, height}, density});
}

QUARTET_FOR_PAGE(key) void web_key(int usage, bool down, bool with_alt) {
  send(KeyEvent{static_cast<Key>(usage), down, with_alt});
}
/// Returns whether the program has used it.
QUARTET_FOR_PAGE(chord) bool web_chord(int usage, int symbol, bool with_shift, bool is_repeat) {
  return program().shell->offer(
      {static_cast<Key>(usage), static_cast<char32_t>(symbol), with_shift, is_repeat});
}
/// The reply is a JSON list of pairs: a key's usage, and the code point that it types.
QUARTET_FOR_PAGE(layout) void web_layout() {
  LayoutChanged layout;
  for (const auto& pair : nlohmann::json::parse(take_reply()))
    layout.symbols[static_cast<Key>(pair[0].get<int>())] = pair[1].get<int>();
  send(layout);
}
QUARTET_FOR_PAGE(text) void web_text() { send(TextEvent{take_reply()}); }
QUARTET_FOR_PAGE(button) void web_button(int pad, int button, bool down) {
  send(ButtonEvent{pad, static_cast<Button>(button), down});
}
QUARTET_FOR_PAGE(stick) void web_stick(int pad, int x, int y) { send(StickEvent{pad, {x, y}}); }
QUARTET_FOR_PAGE(unplug) void web_unplug(int pad) { send(PadUnplugged{pad}); }
QUARTET_FOR_PAGE(interrupt) void web_interrupt() { send(FocusLost{}); }
QUARTET_FOR_PAGE(back) void web_back() { send(BackPressed{}); }

/// How many screens are open over the launcher.
QUARTET_FOR_PAGE(depth) int web_depth() { return program().shell->depth() - 1; }

QUARTET_FOR_PAGE(wheel) void web_wheel(int notches) { send(WheelEvent{notches}); }

/// A write that seemed to succeed has failed in the background. The reply is the cause.
QUARTET_FOR_PAGE(write_failed) void web_write_failed() {
  program().shell->context().report(
      fail(ErrorKind::unwritable, "cannot be written: {}", take_reply()).value());
}

/// The reply is a JSON list of the files that were dropped or chosen: a name, a size and a number
/// for `page_read_dropped`.
QUARTET_FOR_PAGE(files) void web_files() {
  LazyFiles files;
  for (const auto& file : nlohmann::json::parse(take_reply())) {
    const auto read =
        [held = std::make_shared<HeldFile>(file[2].get<int>())]() -> Result<std::string> {
      if (page_read_dropped(held->number) != 0) return fail("the browser could not read it");
      return take_reply();
    };
    files.push_back({printable(file[0].get<std::string>()), file[1].get<std::uint64_t>(), read});
    files.back().is_named = files.back().folder().empty();
  }
  send(FilesEvent{std::move(files)});
}

/// The page is still reading what was dropped or chosen.
QUARTET_FOR_PAGE(reading_files) void web_reading_files(int count) {
  Context& context = program().shell->context();
  context.notices = {};
  context.notices.post({context.tr(Phrase("Files read: {0}"), count)});
}

/// What was dropped or chosen is past a limit, and the page has not read it.
QUARTET_FOR_PAGE(too_many_files) void web_too_many_files() {
  send(FilesEvent{fail("that is more than the limit of 100,000 files or 512 MiB")});
}

QUARTET_FOR_PAGE(paste) void web_paste() { send(PasteEvent{take_reply()}); }

/// The reply is the address's fragment. Sites add their own, so only one with a code counts.
QUARTET_FOR_PAGE(fragment) void web_fragment() {
  const std::string fragment = take_reply();
  if (holds_code(fragment)) send(PasteEvent{fragment});
}

QUARTET_FOR_PAGE(copied) void web_copied() { program().shell->context().report_copied({}); }

/// The words around a link that the player has to copy by hand, as JSON.
QUARTET_FOR_PAGE(copying_words) const char* web_copying_words() {
  const Translator& tr = program().shell->context().tr;
  return answer_with(
      {{"label", tr(Phrase("Copy this, and send it to a friend"))}, {"done", tr(Phrase("Done"))}});
}

QUARTET_FOR_PAGE(clipboard_refused) void web_clipboard_refused() {
  Context& context = program().shell->context();
  context.notices.post({context.tr(Phrase("The browser did not allow pasting."))});
}

/// Unless the player cancelled, the reply is their text.
QUARTET_FOR_PAGE(answer) void web_answer(bool is_given) {
  send(AnswerEvent{is_given ? std::optional(take_reply()) : std::nullopt});
}

QUARTET_FOR_PAGE(pointer) void web_pointer(int phase, int x, int y) {
  send(PointerEvent{static_cast<PointerEvent::Phase>(phase), program().shell->to_stage({x, y})});
}

QUARTET_FOR_PAGE(rightButton) void web_right_button(bool down, int x, int y) {
  send(RightButtonEvent{down, program().shell->to_stage({x, y})});
}

QUARTET_FOR_PAGE(touch) void web_touch(int finger, int phase, int x, int y) {
  send(TouchEvent{finger,
                  {static_cast<PointerEvent::Phase>(phase), program().shell->to_stage({x, y})}});
}

/// Runs the ticks that are due. Returns the new picture as RGBA, or null if there is none.
QUARTET_FOR_PAGE(frame) const void* web_frame(int microseconds) {
  // A page cannot ask for the display's rate, so this averages its frames, passing over stalls.
  Microseconds& period = program().shell->context().display_period;
  if (const Microseconds elapsed(microseconds); elapsed.count() > 0)
    period += (std::min(elapsed, 2 * period) - period) / 16;
  if (!program().shell->frame(Microseconds(microseconds))) return nullptr;
  copy_as_rgba(program().shell->picture().pixels(), program().pixels);
  return program().pixels.data();
}

/// The picture's width and height, and then the x, y, width and height of its place in the window.
QUARTET_FOR_PAGE(viewport) const Viewport* web_viewport() {
  static_assert(sizeof(Viewport) == 8 * sizeof(std::int32_t));
  static Viewport viewport;
  viewport = program().shell->viewport();
  return &viewport;
}

QUARTET_FOR_PAGE(stage_width) int web_stage_width() {
  return program().shell->top_screen().stage().width;
}

QUARTET_FOR_PAGE(sound) const float* web_sound(int samples) {
  program().samples.resize(samples);
  program().shell->context().mixer.render(program().samples);
  return program().samples.data();
}

QUARTET_FOR_PAGE(is_audible) bool web_is_audible() {
  return program().shell->context().mixer.is_audible();
}

QUARTET_FOR_PAGE(language) const char* web_language() {
  program().answer = program().shell->context().tr.language().code;
  return program().answer.c_str();
}

QUARTET_FOR_PAGE(revision) int web_revision() { return program().shell->revision(); }

/// `Shell::outline`, as JSON.
QUARTET_FOR_PAGE(outline) const char* web_outline() {
  constexpr std::array kinds{"title", "text", "button", "notice"};
  const Outline& outline = program().outline = program().shell->outline();
  nlohmann::ordered_json items = nlohmann::ordered_json::array();
  for (const OutlineItem& item : outline.items) {
    const auto [x, y, width, height] = item.place;
    items.push_back({{"kind", kinds[static_cast<int>(item.kind)]},
                     {"label", item.label},
                     {"isSelected", item.is_selected},
                     {"place", {x, y, width, height}}});
  }
  return answer_with(
      {{"screen", outline.screen_number}, {"takesKeys", outline.takes_keys}, {"items", items}});
}

/// Works an item of the last outline, unless its screen has gone meanwhile.
QUARTET_FOR_PAGE(activate) void web_activate(int index) {
  const Outline& outline = program().outline;
  if (outline.screen_number != program().shell->screen_number()) return;
  for (const DeviceEvent& event : outline.items[index].events) send(event);
}

/// The text and the touch buttons on the screen, with their middles on the stage.
/// The next frame is sure to have a picture.
QUARTET_FOR_PAGE(inspect) const char* web_inspect() {
  Shell& shell = *program().shell;
  nlohmann::ordered_json items = nlohmann::ordered_json::array();
  const auto add = [&](std::string_view text, Rect place) {
    const Point middle = place.centre();
    items.push_back({{"text", text}, {"x", middle.x}, {"y", middle.y}});
  };
  for (const DrawnText& drawn : shell.inspect()) {
    if (drawn.is_written()) add(drawn.text, drawn.area);
  }
  for (const TouchButton& button : shell.touch_buttons())
    add(fmt::format("[{}]", button.action.name), button.place);
  return answer_with(items);
}

/// Every place that can be touched, on the stage.
QUARTET_FOR_PAGE(targets) const char* web_targets() {
  const Shell& shell = *program().shell;
  nlohmann::ordered_json places = nlohmann::ordered_json::array();
  for (const Rect target : shell.targets()) {
    places.push_back(
        {{"x", target.x}, {"y", target.y}, {"width", target.width}, {"height", target.height}});
  }
  return answer_with(places);
}

/// `quartet sim`. The reply is a JSON object of a link's parameters, a `script`, and perhaps a
/// `level_text`.
QUARTET_FOR_PAGE(simulate) const char* web_simulate() {
  auto parameters = nlohmann::json::parse(take_reply()).get<Parameters>();
  const PilotOptions pilot{.script = TextFile{"script", parameters["script"]}};
  parameters.erase("script");
  const auto level_text = parameters.extract("level_text");
  Link link = read_link(parameters);
  if (level_text) link.setup.level_file = TextFile{"level_text", level_text.mapped()};
  if (link.game == nullptr || !check_options_suit(*link.game, link.setup) || link.has_foreign ||
      !link.ignored.empty())
    return answer_with({{"error", "a parameter is wrong or missing"}});
  auto made = HeadlessRun::start(*link.game, link.setup, pilot, {});
  if (!made) return answer_with({{"error", made.error().message}});
  while (!made->run().over() && made->step()) {
  }
  program().answer = made->summary();
  return program().answer.c_str();
}

}  // namespace quartet
