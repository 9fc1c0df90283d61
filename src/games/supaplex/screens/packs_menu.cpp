#include "games/supaplex/screens/packs_menu.h"

#include <algorithm>

#include "games/supaplex/files/my_levels.h"
#include "games/supaplex/files/own_sets.h"
#include "games/supaplex/files/progress.h"
#include "games/supaplex/levels/level_set.h"
#include "games/supaplex/model/library.h"
#include "games/supaplex/screens/importing.h"
#include "games/supaplex/screens/list_menu.h"
#include "games/supaplex/screens/pack_dialogs.h"
#include "games/supaplex/screens/pack_menu.h"
#include "games/supaplex/screens/set_menu.h"
#include "gfx/shapes.h"
#include "text/unicode.h"
#include "ui/file_picker.h"
#include "ui/icons.h"
#include "ui/text_dialog.h"

namespace quartet::supaplex {
namespace {

constexpr Action search_action{"search"};
constexpr Action import_action{"import"};
constexpr Action change_pack_action{"change"};
constexpr Action delete_pack_action{"delete"};
constexpr Action erase_letter_action{"erase"};
constexpr int longest_query = 24;  // characters

// The list's first rows, above the packs.
constexpr std::array library_commands{Phrase("Import"), Phrase("New set")};

class PacksMenu : public ListMenu {
 public:
  PacksMenu(Context& context, PackOpener open, bool is_chooser)
      : ListMenu(context, is_chooser ? Phrase("Add levels from") : Phrase("Level packs")),
        open_(std::move(open)),
        is_chooser_(is_chooser),
        library_(context.host.storage(), context.tr.language()) {
    if (Pack own = is_chooser ? my_levels_as_pack(context.host.storage(), context.tr) : Pack{};
        !own.levels.empty())
      first_packs_.push_back(std::move(own));
    first_packs_.push_back(must(load_pack(context.host.storage(), std::string(own_pack_id))));
    first_packs_.back().name = shown_name(first_packs_.back(), context.tr);
    reload(first_packs_.front().id);
  }

  Go on_action(ActionEvent event) override {
    if (event.action == erase_letter_action && event.phase != ActionEvent::Phase::released &&
        !query_.empty())
      set_query(query_.substr(0, query_.size() - 1));
    if (event.presses(action::back) && !query_.empty()) {
      set_query(U"");
      return {};
    }
    if (event.presses(search_action)) return ask_for_query();
    if (event.presses(import_action) && !is_chooser_)
      return pick_file(context(), Pick::files_or_folder);
    if (const Pack* pack = changeable_pack(); pack != nullptr && event.is_press()) {
      if (event.action == delete_pack_action) return ask_to_remove_pack(context(), *pack);
      if (event.action == change_pack_action) {
        query_.clear();  // The pack stays in sight under any name.
        const Pack chosen = *pack;
        reload(chosen.id);
        return is_own_set(chosen.id) ? Go::open(make_set_menu(context(), chosen.id))
                                     : ask_to_rename_pack(context(), chosen);
      }
    }
    return ListMenu::on_action(event);
  }

  std::optional<Go> on_input(const ExtraInput& input) override {
    if (const auto* typed = std::get_if<TextEvent>(&input)) type(typed->text);
    // W, A, S, D and Space type here, and must not also work the menu.
    if (const Key* key = std::get_if<Key>(std::get_if<Control>(&input));
        key != nullptr && (is_letter(*key) || (*key == Key::space && !query_.empty())))
      return Go{};
    if (const auto* files = std::get_if<LazyFiles>(&input)) return import(*files);
    if (const auto* file = std::get_if<TextFile>(&input);
        file != nullptr && (is_level_data(*file) || is_side_file(*file)))
      return import({lazy_file_of(*file)});
    return ListMenu::on_input(input);
  }

  // Imports the files, and then selects a pack of theirs.
  Go import(const LazyFiles& files) {
    return import_files(context(), files, [this](const std::string& id) {
      query_.clear();
      reload(id);
    });
  }

  void on_return() override {
    const Library::Match* match = match_in(selected_row());
    const std::string id = match != nullptr && match->number == 0 ? entry_of(*match).pack.id : "";
    reload(id);
  }

  void on_frame(int /*subtick*/) override {
    if (library_.is_complete()) return;
    context().work_for(std::chrono::milliseconds(8), [this] { return library_.work(); });
    search();
  }

  Traits traits() const override {
    Traits traits = ListMenu::traits();
    traits.is_typing = true;
    return traits;
  }
  const Bindings& bindings() const override { return library_bindings(); }

  std::vector<Prompt> prompts() const override {
    const bool has_keys = context().device == Device::keyboard;
    std::vector<Prompt> prompts{
        {search_action, has_keys ? Phrase("Type to search") : Phrase("Search")}};
    if (!is_chooser_ && selected_row() != 0) prompts.push_back({import_action, Phrase("Import")});
    if (const Pack* pack = changeable_pack()) {
      prompts.push_back(
          {change_pack_action, is_own_set(pack->id) ? Phrase("Edit") : Phrase("Rename")});
      prompts.push_back({delete_pack_action, Phrase("Delete")});
    }
    prompts.push_back({action::back, Phrase("Back")});
    return prompts;
  }

 private:
  int command_count() const {
    return is_chooser_ || !query_.empty() ? 0 : static_cast<int>(library_commands.size());
  }

  // Null for a command, and if nothing was found.
  const Library::Match* match_in(int row) const {
    const int index = row - command_count();
    return index >= 0 && index < std::ssize(matches_) ? &matches_[index] : nullptr;
  }
  const Library::Entry& entry_of(Library::Match match) const {
    return library_.entries()[match.entry];
  }
  bool is_stored(Library::Match match) const { return match.entry >= std::ssize(first_packs_); }

  const Pack* changeable_pack() const {
    const Library::Match* match = match_in(selected_row());
    const bool is_pack = match != nullptr && match->number == 0 && is_stored(*match);
    return is_pack && !is_chooser_ ? &entry_of(*match).pack : nullptr;
  }

  void reload(const std::string& selected_id) {
    library_.refresh(first_packs_);
    loaded_id_.clear();
    search();
    const auto found = std::ranges::find(
        matches_, selected_id, [this](Library::Match match) { return entry_of(match).pack.id; });
    if (found != matches_.end())
      select_row(command_count() + static_cast<int>(found - matches_.begin()));
  }

  void search() {
    matches_ = library_.search(encode_utf8(query_));
    set_row_count(command_count() + static_cast<int>(matches_.size()));
  }

  void set_query(std::u32string query) {
    query_ = std::move(query);
    search();
    select_row(command_count());
  }

  void type(const std::string& text) {
    std::u32string query =
        query_ + decode_utf8(printable(text.substr(0, 4 * std::size_t{longest_query})));
    query.erase(0, query.find_first_not_of(U' '));
    if (query != query_) set_query(query.substr(0, longest_query));
  }

  Go ask_for_query() {
    return Go::open(make_text_dialog(context(), {.title = Phrase("Search"),
                                                 .fields = {{"", encode_utf8(query_)}},
                                                 .longest = longest_query,
                                                 .keep = [this](const TextForm::Texts& texts) {
                                                   set_query(decode_utf8(texts[0]));
                                                 }}));
  }

  // Only the selected pack is held with its levels.
  const Result<Pack>& pack_of(Library::Match match) const {
    const std::string& id = entry_of(match).pack.id;
    if (std::exchange(loaded_id_, id) == id) return loaded_;
    Storage& storage = context().host.storage();
    loaded_ = is_stored(match) ? load_pack(storage, id) : first_packs_[match.entry];
    progress_ = load_progress(storage, id).value_or(Progress{});
    return loaded_;
  }

  bool has_more_to_offer(int row) const override {
    const Library::Match* match = match_in(row);
    return match != nullptr && match->number == 0 && is_stored(*match) && !is_chooser_;
  }

  Go choose() override {
    const Library::Match* match = match_in(selected_row());
    if (match == nullptr)
      return selected_row() == 0
                 ? pick_file(context(), Pick::files_or_folder)
                 : ask_for_new_set(context(), [this](const std::string& id) { reload(id); });
    const Result<Pack>& pack = pack_of(*match);
    if (!context().check(pack)) return {};
    if (!pack->levels.empty()) return Go::open(open_(context(), *pack, match->number));
    return is_chooser_ ? Go{} : Go::open(make_set_menu(context(), pack->id));
  }

  std::string title(const Translator& tr) const override {
    return query_.empty() ? ListMenu::title(tr) : tr(Phrase("Search: {0}"), encode_utf8(query_));
  }

  void draw_row(const Painter& painter, Rect icon, Rect words, int row) const override {
    const Library::Match* match = match_in(row);
    if (match == nullptr) {
      draw_command(painter, icon, words, row == 0 ? "import" : "plus", library_commands[row]);
      return;
    }
    const Library::Entry& entry = entry_of(*match);
    if (match->number > 0) {
      draw_icon(painter.canvas, icon, "file", ink::blue[3]);
      draw_name(painter, words, entry.titles[match->number - 1], entry.pack.name);
      return;
    }
    const bool is_file = is_stored(*match) && !is_own_set(entry.pack.id);
    draw_icon(painter.canvas, icon, is_file ? "folder" : "star", ink::yellow[1]);
    const std::size_t count = entry.titles.size();
    draw_name(painter, words, entry.pack.name,
              count == 0 ? "" : fmt::format("{}/{}", entry.won, count),
              entry.won > 0 ? style::good : style::quiet_text);
  }

  void draw_details(const Painter& painter, Rect caption) const override {
    const TextStyle quiet{.font = Font::small(), .color = style::quiet_text};
    if (const Library::Match* match = match_in(selected_row())) {
      draw_pack(painter, caption, *match);
    } else if (!query_.empty()) {
      if (library_.is_complete())
        painter.fitted(picture().inset(8),
                       painter.tr(Phrase("No pack or level has this in its title.")));
    } else if (selected_row() == 0) {
      draw_drop_target(painter.canvas, {":!::*", "@.>T:", "::Y::", "$:B:E"}, /*is_classic=*/true);
      painter.fitted(
          caption,
          painter.tr(
              Phrase("The original game's sets, demos and PLAYER.LST: files, a folder or a ZIP.")),
          quiet);
    } else {
      draw_level(painter.canvas, first_packs_.front().levels.back());
      painter.fitted(
          caption, painter.tr(Phrase("Choose levels, put them in order, and play or export them.")),
          quiet);
    }
  }

  void draw_pack(const Painter& painter, Rect caption, Library::Match match) const {
    const Result<Pack>& pack = pack_of(match);
    if (!pack) draw_error(painter, pack.error());
    if (!pack || std::ssize(pack->levels) < std::max(1, match.number)) return;

    const auto count = std::ssize(pack->levels);
    if (match.number > 0) {
      draw_level(painter.canvas, pack->levels[match.number - 1]);
      painter.text(caption.strip(0, 16),
                   painter.tr(Phrase("Level {0} of {1}"), match.number, count));
      painter.text(caption.strip(20, 12), elided(pack->name, Font::small(), caption.width),
                   {.font = Font::small()});
      return;
    }
    const int won = progress_.levels_won(pack->levels);
    draw_level(painter.canvas, first_not_won(pack->levels, progress_));
    painter.text(caption.strip(0, 16), painter.tr(Phrase("Won: {0} of {1}"), won, count));
    draw_gauge(painter.canvas, caption.strip(20, 4).inset(40, 0), won, count, style::good);
    if (pack->id == own_pack_id) {
      painter.text(caption.strip(32, 12),
                   painter.tr(Phrase("Learn the rules of 1991, one at a time.")),
                   {.font = Font::small(), .color = style::quiet_text});
    }
  }

  PackOpener open_;
  bool is_chooser_;
  std::vector<Pack> first_packs_;  // Those that are not among the player's packs.
  Library library_;
  std::u32string query_;
  std::vector<Library::Match> matches_;

  mutable std::string loaded_id_;
  mutable Result<Pack> loaded_;
  mutable Progress progress_;  // In `loaded_`.
};

}  // namespace

std::unique_ptr<Screen> make_packs_menu(Context& context) {
  return std::make_unique<PacksMenu>(context, make_pack_menu, /*is_chooser=*/false);
}

std::unique_ptr<Screen> make_pack_chooser(Context& context, PackOpener open) {
  return std::make_unique<PacksMenu>(context, std::move(open), /*is_chooser=*/true);
}

const Bindings& library_bindings() {
  static const Bindings bindings = menu_bindings_and(
      "library", {{search_action, Phrase("Search"), {Key::tab}, {Button::y}},
                  {erase_letter_action, Phrase("Erase"), {Key::backspace}, {}},
                  {import_action, Phrase("Import"), {Key::insert}, {Button::right_shoulder}},
                  {change_pack_action, Phrase("Rename"), {Key::f2}, {Button::x}},
                  {delete_pack_action, Phrase("Delete"), {Key::del}, {Button::back}}});
  return bindings;
}

}  // namespace quartet::supaplex
