#pragma once

#include <fmt/ranges.h>
#include <functional>

#include "app/opening.h"
#include "games/supaplex/classic/collections.h"
#include "games/supaplex/files/campaign.h"
#include "games/supaplex/screens/ending.h"
#include "shell/sharing/sending.h"
#include "support/days.h"
#include "ui/file_picker.h"
#include "ui/progress_dialog.h"

// The way to every screen of the program.

namespace quartet {

struct Stop {
  std::string name;
  std::function<void(Player&)> go_there;
  bool is_black = false;  ///< Bricks has no scenery.
};

/// Gives the host a player's files of a release, with every level of Invaders opened.
inline TestHost& stocked(TestHost& host) {
  host.memory.files = released_files();
  host.memory.files["invaders/progress.json"] =
      R"({"format": "quartet-invaders-progress", "version": 1, "level": 9, "hard_level": 2})";
  host.clock = 1'798'274'400;  // The day of the folder's daily challenges.
  host.is_fragile = true;
  return host;
}

namespace tours {

using Start = std::function<void(Player&)>;

/// After `start`, presses what has these labels. "Esc" is the system's Back.
inline Stop stop(std::string name, const Start& start,
                 const std::vector<std::string>& labels = {}) {
  const bool is_black = name.starts_with("bricks");
  return {.name = fmt::format("{} {}", name, fmt::join(labels, " > ")),
          .go_there =
              [=](Player& player) {
                if (start) start(player);
                for (const std::string& label : labels) {
                  if (label == "Esc") {
                    player.shell.handle(BackPressed{});
                  } else {
                    player.click(label);
                  }
                }
              },
          .is_black = is_black};
}

inline Start menu_of(const char* id) {
  return [id](Player& player) { player.open(game_named(id)); };
}

inline Start run_of(const char* id, const SetupOptions& options) {
  return [=](Player& player) { open_new_run(player, game_named(id), options); };
}

inline Start end_of(const std::string& replay, int seconds = 1) {
  return [=](Player& player) {
    player.shell.context().change_settings(
        [](Settings& settings) { settings.names = {"Ayşe", "Вова"}; });
    play_stored_run(player, replay);
    player.wait(seconds * ticks_per_second);
  };
}

/// Presses and releases the keys in turn.
inline Start then_keys(const Start& start, const std::vector<Key>& keys) {
  return [=](Player& player) {
    if (start) start(player);
    for (const Key key : keys) player.tap(key);
  };
}

inline void open_challenge(Player& player) {
  const Replay run = must(parse_replay({"run", fixture("v1/short-replays/invaders.json")}));
  share_run(player.shell.context(), game_named("invaders"), run, "Ayşe");
  player.shell.handle(PasteEvent{player.shell.context().host.read_clipboard().value_or("")});
  player.wait(3 * ticks_per_second);
}

inline void lose_challenge(Player& player) {
  open_challenge(player);
  player.tap(Key::enter);
  player.tap(Key::space);
  while (player.shell.top_screen().traits().is_gameplay) player.wait(1);
  player.wait(ticks_per_second);
}

/// Today's screen, with a friend's link opened.
inline void open_friends_day(Player& player) {
  dynamic_cast<TestHost&>(player.shell.context().host).clock = 1'799'064'000;  // The link's day.
  player.shell.handle(PasteEvent{fixture("codes/day.txt")});
}

inline Start event_result_of(const char* id) {
  return [id](Player& player) {
    open_friends_day(player);
    finish_event(player, game_named(id), Skill::novice);
  };
}

inline void start_long_job(Player& player) {
  Context& context = player.shell.context();
  auto job = std::make_unique<Job>(context.host.storage());
  for (int step = 0; step < 10'000; ++step) job->add([] { return Result<>(); });
  player.shell.open(run_job(context, Phrase("Importing"), std::move(job), [](const Result<>&) {
                      return Go{};
                    }).opens);
}

inline void browse_files(Player& player) {
  struct OneFile : Disk {
    std::string downloads() const override { return "/home/ada/Downloads"; }
    std::vector<Entry> entries_of(const std::string& /*folder*/) const override {
      return {{.name = "levels.dat", .path = "levels.dat"}};
    }
    Result<LazyFiles> files_under(const std::string& /*folder*/) const override { return {}; }
    bool exists(const std::string& /*path*/) const override { return true; }
    Result<> write(const std::string& /*path*/, std::string_view /*bytes*/) const override {
      return {};
    }
    Result<std::string> read(const std::string& /*path*/) const override { return ""; }
  };
  static const OneFile disk;
  dynamic_cast<TestHost&>(player.shell.context().host).files_outside = &disk;
  player.click("Replays");
  player.click("Open a file");
}

inline Start editor_of(const std::string& level) {
  return [=](Player& player) {
    must(prepare_editing(TextFile{"own", level}, std::nullopt))(player.shell);
  };
}

/// Only a finger's toolbox has these buttons.
inline Start pick_from_toolbox(const Start& editor, int button) {
  return [=](Player& player) {
    const bool uses_finger = player.uses_finger;
    player.take_phone({390, 844});
    editor(player);
    player.click(player.shell.targets()[button].centre());
    player.uses_finger = uses_finger;
  };
}

inline Start select_in(const Start& editor) {
  return [=](Player& player) {
    pick_from_toolbox(editor, 2)(player);
    player.click("Select and copy");
    player.click(player.shell.targets().front().centre());
  };
}

inline void draw_special_port(Player& player) {
  pick_from_toolbox(editor_of("ruleset: classic\n\n@...E"), 1)(player);
  const std::vector<DrawnText> drawn = player.shell.inspect();
  const std::string name = player.shell.context().tr(Phrase("Special port"));
  player.click(std::ranges::find(drawn, name, &DrawnText::text)->area.centre());
  player.click(player.shell.targets().front().centre());
}

inline std::vector<Stop> of_the_shell() {
  return {stop("launcher", {}),
          stop("launcher", {}, {"Daily"}),
          stop("launcher", {}, {"Daily", "Calendar"}),
          stop("day", open_friends_day),
          stop("day", open_friends_day, {"Friends"}),
          stop("day's card", then_keys(open_friends_day, {Key::right, Key::enter})),
          stop("day's level", then_keys(open_friends_day, {Key::enter, Key::enter})),
          stop("day's result", event_result_of("invaders")),
          stop("day's second card",
               then_keys(event_result_of("invaders"), {Key::escape, Key::down, Key::enter})),
          stop("launcher", {}, {"Goals"}),
          stop("goals 2", then_keys([](Player& player) { player.click("Goals"); }, {Key::right})),
          stop("goals 3",
               then_keys([](Player& player) { player.click("Goals"); }, {Key::right, Key::right})),
          stop("goals 4", then_keys([](Player& player) { player.click("Goals"); }, {Key::left})),
          stop("launcher", {}, {"Replays"}),
          stop("launcher", {}, {"Settings"}),
          stop("launcher", {}, {"Settings", "Accessibility"}),
          stop("launcher", {}, {"Settings", "Controls"}),
          stop("launcher", {}, {"Settings", "Controls", "Replay viewer"}),
          stop("launcher", {}, {"Settings", "Controls", "Menus", "Defaults"}),
          stop("launcher", {}, {"Settings", "Back up, restore"}),
          stop("runs", menu_of("quantum"), {"Continue"}),
          stop("files", browse_files),
          stop("job", start_long_job),
          stop("challenge", open_challenge),
          stop("challenge", open_challenge, {"Watch"}),
          stop("verdict", lose_challenge)};
}

inline std::vector<Stop> of_supaplex() {
  const Start menu = menu_of("supaplex");
  const Start level = run_of("supaplex", {.level = 9});
  const Start classic =
      run_of("supaplex", {.level_file = TextFile{"jumble.txt", fixture("classic/jumble.txt")}});
  const Start editor = editor_of("@:O*\n:v.E");
  const Start won = end_of("rules-1/supaplex-level-01.json");
  const Start imported = [](Player& player) {
    supaplex::classic::drop_and_wait(player, "all.zip", supaplex::classic::sample_collection());
  };
  const Start demos = supaplex::classic::open_sample_demos;
  const Start new_set = [=](Player& player) {
    menu(player);
    for (const char* label : {"Level packs", "New set"}) player.click(label);
    player.shell.handle(AnswerEvent{"Mine"});
  };
  supaplex::Level unsolved = supaplex::campaign().back();
  unsolved.setup.rows[0][0] = 'C';  // Or the campaign's solution would be found for it.
  unsolved.set_solution("");
  const Start hard_level =
      run_of("supaplex", {.level_file = TextFile{"own", print_level(unsolved)}});
  const auto hint_in = [](const std::string& map) {
    return [=](Player& player) {
      player.shell.handle(FileEvent{TextFile{"own", map}});
      player.shell.handle(BackPressed{});
      player.click("Hint");
      while (player.sees("Looking for a way")) player.wait(1);
    };
  };
  return {
      stop("supaplex", menu),
      stop("supaplex", menu, {"New game"}),
      stop("supaplex", menu, {"New game", "My levels"}),
      stop("supaplex", menu, {"Load game"}),
      stop("supaplex", menu, {"Level packs"}),
      stop("supaplex", menu, {"Level packs", "Classic school"}),
      stop("supaplex", menu, {"Level packs", "Classic school", "More"}),
      stop("supaplex imported", imported),
      stop("supaplex imported", imported, {"Done"}),
      stop("supaplex demos", demos),
      stop("supaplex demos", demos, {"Watch"}),
      stop("supaplex demos", demos, {"Watch", "Export"}),
      stop("supaplex demos", demos, {"Watch", "Edit"}),
      stop("supaplex set", new_set),
      stop("supaplex set", new_set, {"Add levels", "Classic school", "2"}),
      stop("supaplex set", new_set, {"Add levels", "Classic school", "2", "Done", "Export a file"}),
      stop("supaplex hint", hint_in("@:::\n###:\nE*::")),
      stop("supaplex thinking", hard_level, {"Esc", "Hint"}),
      stop("supaplex no way", hint_in("@:*")),
      stop("supaplex level", level, {"Esc", "Speed and frames"}),
      stop("supaplex level", level),
      stop("supaplex level", level, {"Esc"}),
      stop("supaplex level", level, {"Esc", "Save game"}),
      stop("supaplex overwrite", then_keys(level, {Key::f2, Key::left, Key::enter})),
      stop("supaplex classic", classic),
      stop("supaplex classic", classic, {"Esc", "Controls"}),
      stop("supaplex won", won),
      stop("supaplex replay",
           then_keys([](Player& player) { player.click("Replays"); }, {Key::enter})),
      stop("supaplex lost", end_of("rules-1/supaplex-stone-on-hero.json")),
      stop(
          "supaplex ending",
          [](Player& player) { player.shell.open(supaplex::make_ending(player.shell.context())); }),
      stop("editor", menu, {"Level editor", "New level"}),
      stop("editor", editor),
      stop("editor objects", pick_from_toolbox(editor, 1)),
      stop("editor tools", pick_from_toolbox(editor, 2)),
      stop("editor port", draw_special_port),
      stop("editor selection", select_in(editor)),
      stop("editor selection", select_in(editor), {"Esc"}),
      stop("editor", editor, {"Esc", "Export a file"}),
      stop("editor", editor, {"Esc"}),
      stop("editor", editor, {"Esc", "Size and goal"}),
      stop("editor", editor, {"Esc", "Title and author"}),
      stop("editor", editor, {"Esc", "Solve"}),
      stop("editor", editor, {"Test"}),
      stop("editor classic", editor_of(fixture("classic/jumble.txt")))};
}

inline std::vector<Stop> of_the_others() {
  const Start lost = end_of("rules-2/invaders-loss.json");
  const Start bricks_lost = end_of("rules-2/bricks-loss.json");
  return {stop("quantum", menu_of("quantum")),
          stop("quantum", menu_of("quantum"), {"Trials"}),
          stop("quantum", menu_of("quantum"), {"How to play"}),
          stop("quantum", menu_of("quantum"), {"High scores"}),
          stop("quantum race", run_of("quantum", {.seed = 1})),
          stop("quantum race", run_of("quantum", {.seed = 1}), {"Esc"}),
          stop("quantum race", run_of("quantum", {.seed = 1}), {"Esc", "Controls"}),
          stop("quantum finish", end_of("rules-2/quantum-win.json", 3)),
          stop("quantum won", end_of("rules-2/quantum-win.json", 14)),
          stop("quantum won", end_of("rules-2/quantum-win.json", 14), {"Watch the replay"}),
          stop("quantum trial", end_of("rules-2/quantum-gold-1.json")),
          stop("quantum wreck", end_of("rules-3/quantum-trial-wreck.json")),
          stop("quantum lost", end_of("rules-3/quantum-loss.json")),
          stop("invaders", menu_of("invaders")),
          stop("invaders", menu_of("invaders"), {"Practice"}),
          stop("invaders", menu_of("invaders"), {"High scores"}),
          stop("invaders one", run_of("invaders", {.seed = 1})),
          stop("invaders two", run_of("invaders", {.players = 2})),
          stop("invaders two", run_of("invaders", {.players = 2}), {"Esc", "Controls"}),
          stop("invaders lost", lost),
          stop("invaders lost", lost, {"Change the name"}),
          stop("invaders lost", lost, {"Watch the replay"}),
          stop("invaders home", end_of("rules-2/invaders-two-players-win.json", 3)),
          stop("invaders won", end_of("rules-2/invaders-two-players-win.json", 14)),
          stop("bricks", run_of("bricks", {.seed = 1})),
          stop("bricks", run_of("bricks", {.seed = 1}), {"Esc"}),
          stop("bricks lost", bricks_lost),
          stop("bricks lost", bricks_lost, {"Watch the replay"}),
          stop("bricks lost", bricks_lost, {"High scores"})};
}

}  // namespace tours

inline std::vector<Stop> tour() {
  std::vector<Stop> stops;
  for (const auto& part : {tours::of_the_shell(), tours::of_supaplex(), tours::of_the_others()})
    stops.insert(stops.end(), part.begin(), part.end());
  return stops;
}

}  // namespace quartet
