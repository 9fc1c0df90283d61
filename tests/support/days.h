#pragma once

#include "games/quantum/rules/rules.h"
#include "shell/sharing/sending.h"
#include "support/hand.h"
#include "support/play_throughs.h"

// Short ways through the daily quartet.

namespace quartet {

using quantum::Grip;

/// A bot plays on until the event is decided. In the race it steers with that grip, since its own
/// steering is finer than any controls give.
inline Run played_by_bot(Run run, const Game& game, Skill skill, Grip grip = Grip::drag) {
  const SetupOptions options{.daily = event_of(run.simulation())->day};
  const InputSource bot = must(game.make_pilot(options, {.bot = skill}));
  quantum::Hand hand(grip, 1);
  while (!run.simulation().is_decided()) {
    InputCode input = bot(run.simulation()).value_or(no_input);
    if (game.id() == "quantum" && grip != Grip::exact) {
      const auto& race = as<quantum::Rules>(run.simulation());
      const auto wish = input_of<quantum::Input>(input, race.version());
      input = code_of(hand.follow(wish, race.state()), race.version());
    }
    run.step(input);
  }
  return run;
}

/// A bot plays today's event for the player, who is left looking at its result.
inline void finish_event(Player& player, const Game& game, Skill skill, Grip grip = Grip::drag) {
  Context& context = player.shell.context();
  const Run run = event_run(context.host, game, today(context.host));
  player.shell.open(shown(game).play(context, played_by_bot(run, game, skill, grip)));
  while (player.shell.top_screen().traits().is_gameplay) player.wait(1);
  player.wait(ticks_per_second);
}

/// A bot plays today's four events under that name. Returns the message that Share then gives.
inline std::string message_of_a_day(TestHost& host, const std::string& name, Skill skill,
                                    Grip grip = Grip::drag) {
  Player player(host);
  player.shell.context().change_settings([&](Settings& settings) { settings.names = {name}; });
  for (const Game* game : all_games()) finish_event(player, *game, skill, grip);
  player.click("Share the day");
  return host.clipboard;
}

}  // namespace quartet
