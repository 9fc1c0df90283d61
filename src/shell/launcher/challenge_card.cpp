#include "shell/launcher/challenge_card.h"

#include <algorithm>
#include <chrono>
#include <optional>
#include <utility>

#include "model/run_names.h"
#include "shell/common/names.h"
#include "shell/launcher/arcade.h"
#include "shell/replays/viewer.h"
#include "shell/scores/duel.h"
#include "text/durations.h"
#include "ui/decor.h"
#include "ui/menu.h"
#include "ui/progress_dialog.h"
#include "ui/question.h"

namespace quartet {
namespace {

constexpr std::chrono::milliseconds checking_time{12};  // Per frame.

// Some games begin with an empty field, so a run is pictured a moment after its start.
Sprite paint_preview(const Frontend& frontend, const Challenge& challenge, const Context& context) {
  SimulationPtr simulation = challenge.start();
  const int idle_ticks = challenge.share().claim ? 3 * simulation->rule_set().tick_rate : 0;
  context.work_for(checking_time, [&, tick = 0]() mutable {
    if (tick++ < idle_ticks) simulation->step(no_input);
    return tick < idle_ticks;
  });
  if (simulation->is_decided()) simulation = challenge.start();
  return picture_of(frontend, *simulation, frontend.pictured_part.size(), context.tr);
}

class ChallengeCard : public Screen {
 public:
  ChallengeCard(Context& context, const Frontend& frontend, Challenge challenge)
      : Screen(context),
        frontend_(frontend),
        challenge_(std::move(challenge)),
        caption_(
            caption_of_run(challenge_.game(), *challenge_.start(), challenge_.flags(), context.tr)),
        picture_(paint_preview(frontend, challenge_, context)) {
    ChallengeCard::on_frame(0);
  }

  Go on_action(ActionEvent event) override {
    if (event.presses(action::back)) return go_back();
    return menu_ ? menu_->on_action(event) : Go{};
  }
  Go on_pointer(PointerEvent event) override { return menu_ ? menu_->on_pointer(event) : Go{}; }
  std::vector<Rect> targets() const override {
    return menu_ ? menu_->targets() : std::vector<Rect>();
  }

  void on_frame(int /*subtick*/) override {
    if (menu_) return;
    bool has_more = true;
    context().work_for(checking_time, [&] { return has_more = challenge_.check(); });
    if (has_more) return;
    const int level = challenge_.result().value_or(Status{}).level;
    level_ =
        frontend_.game.name_of(*challenge_.start(), level, context().host.storage(), context().tr)
            .level;
    if (const DailyEvent* event = event_of(*challenge_.start()))
      level_ = context().tr(event->twist);
    make_menu();
  }
  void on_return() override {
    if (menu_) make_menu();
  }
  void lay_out() override {
    const int most_items = share().claim ? 2 : 3;
    const int panel_height = facts_height() + most_items * stage().target() + 6;
    const auto [game, panel] =
        flow(stage().body().inset(4, 0), {{{300, 332}, {110, 240}}, {{272, 320}, panel_height}}, 6);
    const auto [marquee, monitor] = rows_of(game, {marquee_height, the_rest}, 4);
    const Size room = monitor.inset(6).size();
    const int height = std::min(room.height, room.width * 9 / 16);
    preview_ = resized(picture_, {height * 16 / 9, height});
    monitor_ = monitor.middle(preview_.size());
    marquee_ = marquee.middle({200, marquee_height});
    panel_ = panel;
    if (menu_) make_menu();
  }

  void draw(const Painter& painter) const override {
    draw_arcade_room(painter.canvas, age());
    draw_header(painter, painter.tr(heading()));
    draw_footer(painter);
    draw_marquee(painter, marquee_, frontend_, /*lit=*/true, age());
    draw_casing(painter.canvas, monitor_.inset(-6), painter.theme, 1);
    draw_well(painter.canvas, monitor_.inset(-2));
    painter.canvas.draw(preview_, monitor_.corner());
    draw_panel(painter, panel_);
    draw_facts(painter, panel_.inset(8, 0));
    if (menu_) menu_->draw(painter);
  }

  std::vector<Prompt> prompts() const override {
    return is_for_touch() ? std::vector<Prompt>{{action::back, Phrase("Back")}} : Screen::prompts();
  }
  Traits traits() const override { return {.is_preview = true, .theme = frontend_.theme}; }

 private:
  const Share& share() const { return challenge_.share(); }

  int facts_height() const { return share().answers ? 146 : 134; }

  Phrase heading() const {
    if (!share().claim) return Phrase("A level for you");
    return share().answers ? Phrase("An answer") : Phrase("A challenge");
  }

  void make_menu() {
    const Phrase begin = challenge_.result() ? Phrase("Beat it") : Phrase("Play");
    std::vector<MenuItem> items{{unfinished_contest() ? Phrase("Continue") : begin, "flag",
                                 [this] { return enter_contest(); }}};
    if (const std::optional<Replay>& replay = challenge_.replay())
      items.push_back({Phrase("Watch"), "film", [this, &run = *replay] {
                         return watch(context(), frontend_, run, {share().sender});
                       }});
    if (!share().claim)
      items.push_back({Phrase("Keep this level"), "import", [this] { return keep_level(); }});
    menu_.emplace(context(), std::move(items));
    menu_->move_to(stage(),
                   panel_.strip(facts_height(), panel_.height - facts_height() - 6).inset(10, 0));
  }

  std::optional<Autosave> unfinished_contest() const {
    for (Autosave& saved : unfinished_runs(context().host.storage(), challenge_.game())) {
      if (challenge_.is_answered_by(saved.save)) return std::move(saved);
    }
    return std::nullopt;
  }

  Go enter_contest() {
    Run contest = challenge_.contest();
    std::optional<Autosave> saved = unfinished_contest();
    if (saved) saved->save.purpose = contest.purpose();  // An older save does not hold the rival.
    auto screen = saved ? continue_run(context(), frontend_, *saved) : nullptr;
    return Go::open(screen ? std::move(screen) : frontend_.play(context(), std::move(contest)));
  }

  Go keep_level() {
    frontend_.keep_level(
        context(), {fmt::format("quartet-{}-level.txt", challenge_.game().id()), share().level});
    return {};
  }

  // Only an answer has one, once it is checked.
  std::optional<Duel> duel(const Translator& tr) const {
    const std::optional<NamedResult>& answered = share().answers;
    const std::optional<Status> result = challenge_.result();
    if (!menu_ || !answered || !result) return std::nullopt;
    return Duel({name_or(share().sender, Phrase("A friend"), tr), *result},
                {name_or(answered->name, Phrase("Challenger"), tr), answered->result},
                challenge_.game(), *challenge_.start(), tr);
  }

  void draw_facts(const Painter& painter, Rect area) const {
    const Translator& tr = painter.tr;
    const std::optional<Duel> duel = this->duel(tr);
    std::string news = share().sender.empty() ? tr(Phrase("From a friend"))
                                              : tr(Phrase("From: {0}"), share().sender);
    if (duel) {
      news = tr(Phrase("A tie!"));
      for (const Duel::Side& side : duel->sides) {
        if (side.has_won) news = tr(Phrase("Winner: {0}"), side.name);
      }
    }
    const Font& font = font_to_fit(news, area.width);
    painter.text(area.strip(8, 16), elided(news, font, area.width), {font, ink::white});
    painter.text(area.strip(26, 12), caption_,
                 {Font::small(), challenge_.is_altered() ? style::bad : style::quiet_text});
    if (duel) {
      duel->draw(painter, area.strip(42, Duel::height));
      draw_proof(painter, area.strip(46 + Duel::height, 38));
      return;
    }
    const Rect well = area.strip(42, 50);
    draw_well(painter.canvas, well);
    if (!menu_) {
      painter.text(well.strip(8, 16), tr(Phrase("Checking…")), {.color = style::quiet_text});
      draw_progress(painter, well.strip(30, 12).inset(12, 0), challenge_.percent_checked());
    } else if (const auto result = challenge_.result()) {
      draw_result(painter, well, *result);
      draw_proof(painter, area.strip(96, 38));
    } else {
      painter.text(well, tr(Phrase("No time to beat")), {.color = style::quiet_text});
    }
  }

  void draw_result(const Painter& painter, Rect well, const Status& result) const {
    const Game& game = challenge_.game();
    const Simulation& start = *challenge_.start();
    const Translator& tr = painter.tr;
    painter.text(well.strip(5, 24), headline_of(result, game, start, tr),
                 {.font = Font::heading(), .color = style::accent});
    std::string details = tr(Phrase("The author's time"));
    if (share().claim)
      details = level_ + " · " + format_duration(result.ticks, start.rule_set().tick_rate);
    if (share().claim && result.shots > 0)
      details = level_ + " · " + tr(Phrase("Shots: {0}"), result.shots);
    painter.text(well.strip(33, 12), details, {.font = Font::small()});
  }

  void draw_proof(const Painter& painter, Rect area) const {
    const Translator& tr = painter.tr;
    std::pair proof(Phrase("Verified by replaying it"), style::good);
    if (challenge_.is_altered()) proof = {Phrase("Not the game as others play it"), style::bad};
    if (!challenge_.replay()) proof = {Phrase("Unchecked: only a claim"), style::accent};
    if (challenge_.is_false()) proof = {Phrase("The link claims another result"), style::bad};
    painter.text(area.strip(0, 12), tr(proof.first), {Font::small(), proof.second});
    painter.paragraph(area.strip(13, 25),
                      describe_help(challenge_.flags(), /*is_altered=*/false, tr),
                      {Font::small(), ink::blue[3]});
  }

  const Frontend& frontend_;
  Challenge challenge_;
  std::string caption_;
  std::string level_;  // The one that the sender reached.
  Sprite picture_;
  Sprite preview_;  // The picture, at the size of the monitor.
  Rect marquee_;
  Rect monitor_;
  Rect panel_;
  std::optional<Menu> menu_;  // Once the check is done.
};

}  // namespace

std::unique_ptr<Screen> make_challenge_card(Context& context, const Frontend& frontend,
                                            Challenge challenge) {
  return std::make_unique<ChallengeCard>(context, frontend, std::move(challenge));
}

}  // namespace quartet
