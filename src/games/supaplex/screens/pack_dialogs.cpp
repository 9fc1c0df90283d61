#include "games/supaplex/screens/pack_dialogs.h"

#include "games/supaplex/files/exports.h"
#include "games/supaplex/files/own_sets.h"
#include "ui/question.h"
#include "ui/text_dialog.h"

namespace quartet::supaplex {

Go ask_to_rename_pack(Context& context, const Pack& pack) {
  const auto rename = [&context, id = pack.id](const TextForm::Texts& texts) {
    context.check(rename_pack(context.host.storage(), id, texts[0]));
  };
  return Go::open(make_text_dialog(context, {.title = Phrase("Rename"),
                                             .fields = {{"", pack.name}},
                                             .longest = longest_pack_name,
                                             .keep = rename}));
}

Go ask_to_remove_pack(Context& context, const Pack& pack) {
  const auto remove = [&context, id = pack.id] {
    remove_pack(context.host.storage(), id);
    return Go{};
  };
  const Phrase words = is_own_set(pack.id)
                           ? Phrase("{0}: its levels stay where you took them from.")
                           : Phrase("{0}: your best times come back if you import it again.");
  return Go::open(std::make_unique<Question>(
      context, Phrase("Delete the pack?"), context.tr(words, pack.name),
      std::vector<MenuItem>{cancel_item(), {Phrase("Delete"), "bin", remove}}));
}

Go export_set(Context& context, const Pack& set) {
  const auto with = [&](auto* write) {
    return [&context, set, write] {
      context.export_file(write(set.levels, set.name));
      return Go{};
    };
  };
  return Go::open(std::make_unique<Question>(
      context, Phrase("Export a file"),
      context.tr(Phrase("Both hold only classic levels. DAT is filled up to 111 with empty rooms, "
                        "as the original needs.")),
      std::vector<MenuItem>{{Phrase("DAT, up to 60 × 24"), "folder", with(original_set_of)},
                            {Phrase("MPX, of any size"), "folder", with(mpx_set_of)},
                            cancel_item()}));
}

}  // namespace quartet::supaplex
