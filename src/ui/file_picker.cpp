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
#include "ui/progress_dialog.h"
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
  FileBrowser(Context& context, const Disk& disk, Screen& receiver,
              bool (*is_wanted)(const TextFile&))
      : Screen(context), disk_(disk), receiver_(receiver), is_wanted_(is_wanted), list_(context) {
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
      painter.text(words, painter.tr(Phrase("Every level file here")),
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
    // An entry with no path stands for all the files, and comes just before them.
    const auto first_file = std::ranges::find(entries_, false, &Disk::Entry::is_folder);
    if (is_wanted_ != nullptr && first_file != entries_.end())
      entries_.insert(first_file, Disk::Entry{});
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
    if (entry.path.empty()) return deliver_all();
    auto bytes = disk_.read(entry.path);
    if (!bytes) return refuse_file(context(), pass_on(bytes, entry.name).value());
    return deliver({printable(entry.name), std::move(*bytes)});
  }

  Go deliver_all() {
    auto job = std::make_unique<Job>(context().host.storage());
    for (const Disk::Entry& entry : entries_) {
      if (entry.is_folder || entry.path.empty()) continue;
      job->add([this, entry] {
        const TextFile file{printable(entry.name), disk_.read(entry.path).value_or("")};
        if (is_wanted_(file)) receiver_.on_input(file);
        return Result<>();
      });
    }
    return run_job(context(), Phrase("Importing"), std::move(job),
                   [this](const Result<>& /*imported*/) { return Go::close(*this); });
  }

  Go deliver(const TextFile& file) { return {.closes = this, .sends = FileEvent{file}}; }

  const Disk& disk_;
  Screen& receiver_;
  bool (*is_wanted_)(const TextFile&);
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

Go pick_file(Context& context, Screen& receiver, bool (*is_wanted)(const TextFile&)) {
  if (const Disk* disk = context.host.disk())
    return Go::open(std::make_unique<FileBrowser>(context, *disk, receiver, is_wanted));
  context.host.ask_for_file();
  return {};
}

}  // namespace quartet
