#pragma once

#include <deque>
#include <memory>
#include <optional>
#include <string>

#include "games/supaplex/editor/tools.h"
#include "games/supaplex/levels/level.h"

namespace quartet::supaplex {

struct PlacedPort {
  Point at;
  classic::Switches switches;
};

/// Changes the title that a player of that language sees.
void set_title(Level& level, Language language, const std::string& title);

/// A level that is being edited, with its undo and redo history.
class Draft {
 public:
  /// A walled room of boards, with the hero and an exit. A classic one has the original's size.
  static Level blank_level(bool is_classic = false);

  explicit Draft(Level level);

  const Level& level() const { return now_.level; }
  const Rows& rows() const { return now_.level.setup.rows; }
  bool is_classic() const { return level().classic.has_value(); }
  /// Returns nullopt if the level needs all its electrons, however many are added or removed.
  std::optional<int> needed() const { return now_.needed; }

  /// Starts an undo step. All changes until the next call are undone together.
  void begin_step() { step_begun_ = true; }
  /// Takes back the changes since `begin_step`, and leaves no trace of them in the history.
  void cancel_step();
  /// Special ports keep their switches where they stay. `ports` gives those of others.
  void set_rows(Rows rows, const std::vector<PlacedPort>& ports = {});
  /// Only the special ports in `ports` switch anything afterwards.
  void set_map(Rows rows, const std::vector<PlacedPort>& ports);
  void set_needed(std::optional<int> needed);
  /// Takes that level's titles and author.
  void set_labels(const Level& labelled);
  void set_solution(std::string moves);
  /// Call it once the solution is known to fail. If an edit has broken it, it is set aside, and
  /// every later edit brings it back to be checked again.
  void set_aside_broken_solution();

  // Only a classic level has switches.
  classic::Switches switches() const;
  void set_switches(classic::Switches switches);
  /// The special ports that switch something. A level has room for ten.
  std::vector<PlacedPort> ports() const;
  /// Returns nullopt unless a special port in that cell switches something.
  std::optional<classic::Switches> switches_at(Point cell) const;

  bool can_undo() const { return !undo_stack_.empty(); }
  bool can_redo() const { return !redo_stack_.empty(); }
  void undo();
  void redo();

  bool is_saved() const { return level() == saved_; }
  void mark_saved() { saved_ = level(); }
  void mark_unsaved() { saved_ = {}; }

 private:
  struct Version {
    Level level;
    std::optional<int> needed;
    /// The level as its solution was made for it, once that level has been edited.
    std::shared_ptr<const Level> solved;

    bool operator==(const Version&) const = default;
  };

  void change_to(Version next);

  Version now_;
  Level saved_;
  std::deque<Version> undo_stack_;
  std::deque<Version> redo_stack_;
  std::deque<Version> redo_stack_before_step_;
  bool step_begun_ = true;
};

}  // namespace quartet::supaplex
