#include "shell/play/verdict_dialog.h"

#include <algorithm>
#include <string>
#include <utility>
#include <vector>

#include "model/run_names.h"
#include "shell/common/names.h"
#include "shell/replays/viewer.h"
#include "shell/scores/duel.h"
#include "shell/sharing/sending.h"
#include "text/unicode.h"
#include "ui/question.h"
#include "ui/result_dialog.h"

namespace quartet {
namespace {

// Who won, from the player's side.
enum class Lead : std::uint8_t { behind, level, ahead };

Lead lead_of(const PlayScreen& play, const Rival& rival) {
  const Status own = play.run().status();
  if (!rival.result) return own.outcome == Outcome::won ? Lead::ahead : Lead::behind;
  const Ranking ranking = play.game().ranking_in(play.run().simulation());
  if (outranks(own, *rival.result, ranking)) return Lead::ahead;
  return outranks(*rival.result, own, ranking) ? Lead::behind : Lead::level;
}

// To the sender the answer is a run like their own, and no more practice than that was.
Replay answer_to(const Rival& rival, Replay answer) {
  answer.flags.origin = std::min(rival.flags.origin, Origin::practice);
  answer.flags.day = rival.flags.day;
  answer.seal = seal_of(answer);
  return answer;
}

std::vector<MenuItem> verdict_items(Context& context, PlayScreen& play, const Rival& rival) {
  const Replay answer = answer_to(rival, play.run().replay(context.host.now()));
  std::vector<MenuItem> items{
      {Phrase("Play again"), "restart", [&play] { return play.restart(); }},
      {Phrase("Send the answer"), "share",
       [&context, &play, answer, &rival] {
         return share_answer(context, play.game(), answer, rival);
       }},
      watch_item(context, play.frontend(), answer),
      {Phrase("Change the name"), "pencil", [&context] { return ask_for_name(context); }},
      leave_item(play)};
  if (lead_of(play, rival) == Lead::ahead) std::swap(items[0], items[1]);
  return items;
}

class VerdictDialog : public ResultDialog {
 public:
  VerdictDialog(Context& context, PlayScreen& play, const Rival& rival)
      : ResultDialog(context, play, layout_for(lead_of(play, rival), rival),
                     verdict_items(context, play, rival)),
        play_(play),
        rival_(rival),
        help_(describe_help(
            {.assisted = play.run().flags().assisted, .slowed = play.run().flags().slowed},
            !play.game().is_standard(*play.run().start(), rival.flags), context.tr)) {}

 private:
  static Layout layout_for(Lead lead, const Rival& rival) {
    Layout layout{Phrase("Not this time"), 280, 84, ink::white};
    if (lead == Lead::level) layout.title = Phrase("A tie!");
    if (lead != Lead::ahead) return layout;
    layout.title = rival.result ? Phrase("You beat it!") : Phrase("Level complete!");
    layout.title_color = style::good;
    return layout;
  }

  void draw_content(const Painter& painter, Rect area) const override {
    const Translator& tr = painter.tr;
    const NamedResult own{name_or(own_name(context().settings()), Phrase("You"), tr),
                          play_.run().status()};
    const Game& game = play_.game();
    const Simulation& played = play_.run().simulation();
    if (rival_.result) {
      Duel(own, {name_or(rival_.name, Phrase("A friend"), tr), *rival_.result}, game, played, tr)
          .draw(painter, area);
    } else {
      painter.text(area.strip(0, Duel::height), headline_of(own.result, game, played, tr),
                   {Font::heading(), style::accent});
    }
    painter.text(area.strip(68, 12), help_.empty() ? tie_break(tr) : help_,
                 {Font::small(), ink::blue[3]});
  }

  // Empty unless the shots decided the contest.
  std::string tie_break(const Translator& tr) const {
    const Status own = play_.run().status();
    const Status theirs = rival_.result.value_or(own);
    if (own.score != theirs.score || event_of(play_.run().simulation()) != nullptr ||
        own.shots == theirs.shots)
      return "";
    return tr(Phrase("Same score. Shots: {0} to {1}"), own.shots, theirs.shots);
  }

  const PlayScreen& play_;
  Rival rival_;
  std::string help_;
};

}  // namespace

std::unique_ptr<Screen> make_verdict_dialog(Context& context, PlayScreen& play,
                                            const Rival& rival) {
  return std::make_unique<VerdictDialog>(context, play, rival);
}

}  // namespace quartet
