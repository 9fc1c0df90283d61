#include "ui/file_picker.h"

#include <algorithm>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "run/code_text.h"
#include "store/backup.h"
#include "store/replays.h"
#include "text/unicode.h"
#include "ui/decor.h"
#include "ui/icons.h"
#include "ui/question.h"
#include "ui/scroll_list.h"

namespace quartet {
namespace {

// Shortens a long path by dropping its start, since the end says more.
std::string shorten_path(const std::string& path, int most_characters) {
  const std::u32string characters = decode_utf8(path);
  if (std::ssize(characters) <= most_characters) return path;
  return "…" + encode_utf8(characters.substr(characters.size() - most_characters + 1));
}

class FileBrowser : public Screen {
 public:
  FileBrowser(Context& context, const Disk& disk, bool takes_folder)
      : Screen(context), disk_(disk), takes_folder_(takes_folder), list_(context) {
    enter(disk.downloads());
  }

  Go on_action(ActionEvent event) override {
    if (event.presses(action::back)) return go_back();
    return list_.on_action(event) ? choose() : Go{};
  }
  Go on_pointer(PointerEvent event) override { return list_.on_pointer(event) ? choose() : Go{}; }
  std::vector<Rect> targets() const override { return list_.targets(); }
  std::optional<Go> on_input(const ExtraInput& input) override {
    if (const auto* wheel = std::get_if<WheelEvent>(&input)) list_.on_wheel(3 * wheel->notches);
    if (const auto* file = std::get_if<TextFile>(&input)) return deliver(*file);
    if (const auto* files = std::get_if<LazyFiles>(&input))
      return Go{.closes = this, .sends = FilesEvent{*files}};
    return std::nullopt;
  }

  void lay_out() override {
    const auto [header, list] =
        rows_of(centred(stage().over_footer().inset(0, 5), {up_to(440)}), {48, the_rest}, 4);
    header_ = header;
    list_.move_to(list, 20);
  }
  Traits traits() const override { return {.is_overlay = true, .is_animated = false}; }

  void draw(const Painter& painter) const override {
    draw_sign(painter.canvas, header_.inset(1), painter.theme, /*lit=*/true, 0);
    const std::string title = painter.tr(Phrase("Choose a file, or drop one"));
    painter.text(header_.strip(9, 16), title,
                 {.font = font_to_fit(title, header_.width - 12), .color = style::accent});
    const Rect path = header_.strip(27, 14).inset(8, 0);
    painter.text(path,
                 shorten_path(printable(folder_), path.width / Font::small().glyph_size().width),
                 {.font = Font::small()});
    list_.draw(painter, [&](Rect row, int index) { draw_entry(painter, row, entries_[index]); });
  }

 private:
  static void draw_entry(const Painter& painter, Rect row, const Disk::Entry& entry) {
    const std::string name = printable(entry.name) + (entry.is_folder ? "/" : "");
    const Rect words{row.x + 20, row.y, row.width - 20, row.height};
    if (entry.path.empty()) {
      draw_icon(painter.canvas, {row.x, row.y, 14, row.height}, "import", style::accent);
      painter.text(words, painter.tr(Phrase("This whole folder")),
                   {Font::normal(), style::accent, Align::left});
      return;
    }
    draw_icon(painter.canvas, {row.x, row.y, 14, row.height}, entry.is_folder ? "folder" : "file",
              entry.is_folder ? ink::yellow[1] : ink::blue[3]);
    painter.text(words, name, {font_to_fit(name, words.width), style::text, Align::left});
  }

  void enter(std::string folder) {
    folder_ = std::move(folder);
    entries_ = disk_.entries_of(folder_);
    // An entry with no path stands for the folder itself. It follows the way up.
    if (takes_folder_ && entries_.size() > 1) entries_.insert(entries_.begin() + 1, Disk::Entry{});
    list_.set_count(static_cast<int>(entries_.size()));
    list_.select(0);
  }

  Go choose() {
    const Disk::Entry entry = entries_[list_.selected()];
    context().play_menu_sound("choose");
    if (entry.is_folder) {
      enter(entry.path);
      return {};
    }
    if (entry.path.empty())
      return {.closes = this, .sends = FilesEvent{disk_.files_under(folder_)}};
    auto bytes = disk_.read(entry.path);
    if (!bytes) return refuse_file(context(), pass_on(bytes, entry.name).value());
    return deliver({printable(entry.name), std::move(*bytes)});
  }

  Go deliver(const TextFile& file) { return {.closes = this, .sends = FileEvent{file}}; }

  const Disk& disk_;
  bool takes_folder_;
  std::string folder_;
  std::vector<Disk::Entry> entries_;
  Rect header_;
  ScrollList list_;
};

}  // namespace

Go refuse_file(Context& context, const Error& error) {
  context.notices.post({.text = context.tr(Phrase("This file cannot be opened.")),
                        .cause = printable(context.tr(error))});
  return {};
}

Go pick_file(Context& context, Pick what) {
  const bool takes_folder = what == Pick::files_or_folder;
  if (const Disk* disk = context.host.disk())
    return Go::open(std::make_unique<FileBrowser>(context, *disk, takes_folder));

  const auto asking = [&context](bool wants_folder) {
    return [&context, wants_folder] {
      context.host.ask_for_file(wants_folder);
      return Go{};
    };
  };
  // A browser's picker takes either files or a folder, and a phone's only files.
  if (!takes_folder || context.device == Device::touch) return asking(false)();
  return Go::open(std::make_unique<Question>(
      context, Phrase("Import"), context.tr(Phrase("You can also drop them on the page.")),
      std::vector<MenuItem>{{Phrase("Files or a ZIP"), "file", asking(false)},
                            {Phrase("A folder"), "folder", asking(true)},
                            cancel_item()}));
}

}  // namespace quartet
