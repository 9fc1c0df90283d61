#pragma once

#include <functional>
#include <string>

#include "model/game.h"
#include "ui/menu.h"

// Share: puts a line of text and a link on the clipboard, or on a phone's share sheet.

namespace quartet {

/// With no `sender`, this uses the player's last name, and asks for one if they never gave any. A
/// run that is too long for a chat offers its file, or a link that only claims its result.
Go share_run(Context& context, const Game& game, const Replay& replay,
             const std::optional<std::string>& sender = std::nullopt);

/// Shares a run that was played against `rival`.
Go share_answer(Context& context, const Game& game, const Replay& replay, const Rival& rival);

/// Shares the player's first tries of that day, of which there must be at least one.
Go share_day(Context& context, int day);

/// `text` is that of a level file. Fails if it is too long for a chat.
Result<> share_level(Context& context, const Game& game, const std::string& text,
                     const std::string& sender);

/// Shares the replay in one of the player's files.
Go share_stored(Context& context, const Game& game, const std::string& file,
                const std::optional<std::string>& sender = std::nullopt);

MenuItem share_item(Context& context, const Game& game, Replay replay);

/// Reads one of the player's replays, or tells them why it cannot.
std::optional<Replay> load_or_report(Context& context, const std::string& file);
/// Hands the player the replay as a file.
void export_replay(Context& context, const Replay& replay);

/// Opens the code on the clipboard, as if the player had pasted it.
Go paste_code(Context& context);

/// Asks for the name that the player goes by, and stores it.
Go ask_for_name(Context& context, std::function<Go(const std::string&)> then = {});

}  // namespace quartet
