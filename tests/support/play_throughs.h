#pragma once

#include <array>

#include "games/supaplex/files/campaign.h"
#include "games/supaplex/levels/moves.h"
#include "shell/play/play_screen.h"
#include "store/replays.h"
#include "support/player.h"

// Short ways through whole runs, for tests of what happens at their ends.

namespace quartet {

/// Opens a play screen. The result is valid until that screen closes.
inline const PlayScreen& open_play(Player& player, std::unique_ptr<Screen> screen) {
  const auto& play = dynamic_cast<const PlayScreen&>(*screen);
  player.shell.open(std::move(screen));
  return play;
}

inline const PlayScreen& open_new_run(Player& player, const Game& game,
                                      const SetupOptions& options) {
  return open_play(player, shown(game).play(player.shell.context(),
                                            shown(game).run_for(player.shell.context(), options)));
}

/// Flies Quantum Race at full speed, up to the very tick that loses the last life.
inline Status crash_until_over(Player& player, const PlayScreen& race) {
  player.press(Key::x);
  while (!race.run().over()) player.wait(1);
  player.release(Key::x);
  return race.run().status();
}

/// Plays a Supaplex level's solution from its start, up to the very tick that wins.
inline void win_level(Player& player, const PlayScreen& level) {
  constexpr std::array keys{Key::up, Key::right, Key::down, Key::left};
  const auto pilot =
      supaplex::play_moves(supaplex::campaign()[level.run().status().level - 1].solution);
  player.tap(Key::space);
  while (!level.run().over()) {
    const auto input = pilot(as<supaplex::Rules>(level.run().simulation()).state());
    if (input && input->held) player.tap(keys[static_cast<int>(input->direction)]);
    player.wait(1);
  }
}

/// Opens a stored run as a ranked run, and plays it to the moment when its finale has ended.
inline void play_stored_run(Player& player, const std::string& file) {
  const Replay replay = must(parse_replay({file, fixture(file)}));
  const Game& game = game_named(replay.game);
  Run run(must(start_of(replay, game.rule_sets)));
  const InputLog inputs = replay.inputs.value_or(InputLog());
  while (!run.simulation().is_decided()) run.step(inputs.at(run.status().ticks));
  player.shell.open(shown(game).play(player.shell.context(), std::move(run)));
  while (player.shell.top_screen().traits().is_gameplay) player.wait(1);
}

/// Closes the dialog in which a first record asks for a name, if that is open.
inline void give_no_name(Player& player) {
  if (player.shell.top_screen().traits().is_typing) player.tap(Key::escape);
}

}  // namespace quartet
