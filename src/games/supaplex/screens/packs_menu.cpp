#include "games/supaplex/screens/packs_menu.h"

#include <algorithm>

#include "games/supaplex/files/progress.h"
#include "games/supaplex/levels/classic_writing.h"
#include "games/supaplex/levels/level_set.h"
#include "games/supaplex/screens/level_screen.h"
#include "games/supaplex/screens/list_menu.h"
#include "games/supaplex/screens/pack_menu.h"
#include "games/supaplex/view/thumbnail.h"
#include "gfx/shapes.h"
#include "ui/file_picker.h"
#include "ui/icons.h"
#include "ui/question.h"

namespace quartet::supaplex {
namespace {

class PacksMenu : public ListMenu {
 public:
  explicit PacksMenu(Context& context) : ListMenu(context, Phrase("Level packs")) {
    reload(std::string(own_pack_id));
  }

  Go on_action(ActionEvent event) override {
    if (event.presses(remove_pack_action) && is_imported(selected_row())) return ask_to_remove();
    return ListMenu::on_action(event);
  }

  std::optional<Go> on_input(const ExtraInput& input) override {
    if (const auto* file = std::get_if<TextFile>(&input)) return on_file(*file);
    return ListMenu::on_input(input);
  }
  std::optional<Go> on_file(const TextFile& file) {
    if (!is_level_data(file)) return std::nullopt;
    if (const auto kept = keep_pack(context(), file)) reload(kept->id);
    return Go{};
  }

  void on_return() override { reload(is_pack(selected_row()) ? packs_[selected_row()].id : ""); }

  void lay_out() override {
    ListMenu::lay_out();
    details_.id.clear();  // The picture has a new size.
  }

  const Bindings& bindings() const override { return pack_bindings(); }
  std::vector<Prompt> prompts() const override {
    std::vector<Prompt> prompts = Screen::prompts();
    if (is_imported(selected_row()))
      prompts.insert(prompts.end() - 1, {remove_pack_action, Phrase("Delete")});
    return prompts;
  }

 private:
  // What is shown of the selected pack. Only that one is read.
  struct Details {
    std::string id;
    Result<Pack> pack;
    int won = 0;
    Canvas picture;
  };

  // The game's own pack is first, and the command to import is last.
  bool is_pack(int row) const { return row < std::ssize(packs_); }
  bool is_imported(int row) const { return row > 0 && is_pack(row); }

  void reload(const std::string& selected_id) {
    packs_ = list_packs(context().host.storage());
    packs_.insert(packs_.begin(), {std::string(own_pack_id)});
    set_row_count(static_cast<int>(packs_.size()) + 1);
    if (const auto found = std::ranges::find(packs_, selected_id, &Pack::id); found != packs_.end())
      select_row(static_cast<int>(found - packs_.begin()));
    details_.id.clear();
  }

  const Details& details() const {
    const std::string& id = packs_[selected_row()].id;
    if (details_.id == id) return details_;
    Storage& storage = context().host.storage();
    details_ = {id, load_pack(storage, id)};
    if (!details_.pack) return details_;
    const std::vector<Level>& levels = details_.pack->levels;
    const Progress progress = load_progress(storage, id).value_or(Progress{});
    details_.won = progress.levels_won(levels);
    const Level& next = first_not_won(levels, progress);
    details_.picture = make_thumbnail(still_scene(next.setup.rows, next.classic.has_value()),
                                      picture().size(), chapter_of(next.setup));
    return details_;
  }

  bool has_more_to_offer(int row) const override { return is_imported(row); }

  Go choose() override {
    if (!is_pack(selected_row())) return pick_file(context(), *this, is_level_data);
    const Result<Pack>& pack = details().pack;
    return context().check(pack) ? Go::open(make_pack_menu(context(), *pack)) : Go{};
  }

  Go ask_to_remove() {
    const Pack& pack = packs_[selected_row()];
    const auto remove = [this, id = pack.id] {
      remove_pack(context().host.storage(), id);
      return Go{};
    };
    return Go::open(std::make_unique<Question>(
        context(), Phrase("Delete the pack?"),
        context().tr(Phrase("{0}: your best times come back if you import it again."), pack.name),
        std::vector<MenuItem>{cancel_item(), {Phrase("Delete"), "bin", remove}}));
  }

  void draw_row(const Painter& painter, Rect icon, Rect words, int row) const override {
    if (!is_pack(row)) {
      draw_command(painter, icon, words, "import", Phrase("Import a file"));
      return;
    }
    const std::string name = shown_name(packs_[row], painter.tr);
    draw_icon(painter.canvas, icon, is_imported(row) ? "folder" : "star", ink::yellow[1]);
    painter.text(words, name, {font_to_fit(name, words.width), style::text, Align::left});
  }

  static void draw_file_kinds(const Painter& painter, Rect area) {
    painter.paragraph(
        area,
        painter.tr(Phrase(
            "The original game's files open here: LEVELS.DAT, LEVELS.D00 to D99, SP or MPX.")),
        {.font = Font::small(), .color = style::quiet_text});
  }

  void draw_details(const Painter& painter, Rect caption) const override {
    if (packs_.size() == 1)
      draw_file_kinds(painter, rows().strip(rows().height - 40, 36).inset(8, 0));
    if (!is_pack(selected_row())) {
      draw_drop_target(painter.canvas, {":!::*", "@.>T:", "::Y::", "$:B:E"}, /*is_classic=*/true);
      draw_file_kinds(painter, caption);
      return;
    }
    const Details& shown = details();
    if (!shown.pack) {
      draw_error(painter, shown.pack.error());
      return;
    }
    const auto count = std::ssize(shown.pack->levels);
    painter.canvas.draw_centred(shown.picture, picture().centre());
    painter.text(caption.strip(0, 16), painter.tr(Phrase("Won: {0} of {1}"), shown.won, count));
    draw_gauge(painter.canvas, caption.strip(20, 4).inset(40, 0), shown.won, count, style::good);
    if (!is_imported(selected_row())) {
      painter.text(caption.strip(32, 12),
                   painter.tr(Phrase("Learn the rules of 1991, one at a time.")),
                   {.font = Font::small(), .color = style::quiet_text});
    }
  }

  std::vector<Pack> packs_;
  mutable Details details_;
};

}  // namespace

std::unique_ptr<Screen> make_packs_menu(Context& context) {
  return std::make_unique<PacksMenu>(context);
}

std::optional<Pack> keep_pack(Context& context, const TextFile& file) {
  auto pack = import_pack(context.host.storage(), file);
  if (pack) {
    const std::string remark =
        pack->spare_bytes == 0
            ? ""
            : context.tr(Phrase("Levels: {0}. Spare bytes after them, which are passed over: {1}."),
                         pack->levels.size(), pack->spare_bytes);
    context.notices.post({context.tr(Phrase("Kept in Level packs")), remark, /*is_good=*/true});
    return std::move(*pack);
  }
  if (pack.error().kind == ErrorKind::invalid) {
    refuse_file(context, pack.error());
  } else {
    context.report(pack.error());
  }
  return std::nullopt;
}

// The file is played as a pack, so that its wins count under any name and in any copy.
Run run_from_classic_file(Context& context, const TextFile& file,
                          const std::optional<TextFile>& companion, std::optional<int> number) {
  const Pack pack = must(pack_in(file, companion));
  const Progress progress = load_progress(context.host.storage(), pack.id).value_or(Progress{});
  const Level& level = number ? pack.levels[*number - 1] : first_not_won(pack.levels, progress);
  TextFile carried = file;
  if (is_old_demo(file)) carried.bytes = classic::write_sp(level).value_or("");
  if ((pack.levels.size() > 1 || file.bytes.size() > most_carried_bytes) &&
      keep_pack(context, file))
    carried.bytes.clear();
  return Run(start_level(level), {}, {.level_file = std::move(carried)});
}

}  // namespace quartet::supaplex
