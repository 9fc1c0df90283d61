#include "shell/sharing/sending.h"

#include <utility>

#include "model/run_names.h"
#include "run/share_code.h"
#include "shell/common/names.h"
#include "store/replays.h"
#include "ui/question.h"
#include "ui/text_dialog.h"

namespace quartet {
namespace {

std::string own_name(const Settings& settings) {
  return settings.names.empty() ? "" : settings.names.front();
}

void hand_over(Context& context, const std::string& sender, const std::string& words,
               const std::string& code) {
  const std::string site = context.host.site_address();
  const auto handed =
      context.host.share(fmt::format("{}{}\n{}{}", sender.empty() ? "" : sender + " · ", words,
                                     site.empty() ? "" : site + '#', code));
  if (!handed || *handed == Handover::copied) context.report_copied(handed.map([](Handover) {}));
}

std::string full_name_of(const Game& game, const std::string& caption, const Translator& tr) {
  return tr(game.full_name) + (caption.empty() ? "" : " · " + caption);
}

struct RunMessage {
  const Game& game;
  Replay replay;
  std::string sender;
  std::optional<Status> answered;

  Result<> send(Context& context) const {
    const auto start = start_of(replay, game.rule_sets);
    if (!start) return pass_on(start);
    const std::string name =
        full_name_of(game, caption_of_run(game, **start, replay.flags, context.tr), context.tr);
    const std::string words =
        context.tr(answered ? Phrase("{0}: {1}. Your turn!") : Phrase("{0}: {1}. Can you beat it?"),
                   name, headline_of(replay.result, game, **start));
    return code_of_run(replay, game.rule_sets, sender, answered).map([&](const std::string& code) {
      hand_over(context, sender, words, code);
    });
  }
};

Go send_or_offer_less(Context& context, const RunMessage& message) {
  if (message.send(context)) return {};
  const auto send_claim = [&context, message] {
    RunMessage claim = message;
    claim.replay.inputs.reset();
    if (const auto sent = claim.send(context); !sent) context.report_copied(sent);
    return Go{};
  };
  const auto send_file = [&context, replay = message.replay] {
    export_replay(context, replay);
    return Go{};
  };
  if (!message.replay.inputs) return send_claim();
  return Go::open(std::make_unique<Question>(
      context, Phrase("Too long for a link"),
      context.tr(Phrase("Its file proves the result. A link can only claim it.")),
      std::vector<MenuItem>{{Phrase("Share the result"), "share", send_claim},
                            {Phrase("Export a file"), "export", send_file},
                            cancel_item()}));
}

}  // namespace

Go share_run(Context& context, const Game& game, const Replay& replay, const std::string& sender) {
  const auto send = [&context, &game, replay](const std::string& name) {
    return send_or_offer_less(context, {game, replay, name});
  };
  if (!sender.empty()) return send(sender);
  return context.settings().names.empty() ? ask_for_name(context, send)
                                          : send(own_name(context.settings()));
}

Go share_answer(Context& context, const Game& game, const Replay& replay,
                const std::optional<Status>& answered) {
  return send_or_offer_less(context, {game, replay, own_name(context.settings()), answered});
}

Result<> share_level(Context& context, const Game& game, const std::string& text,
                     const std::string& sender) {
  const auto start = game.start({.level_file = TextFile{"level", text}});
  if (!start) return pass_on(start);
  return code_of_level(game.id(), text, sender).map([&](const std::string& code) {
    hand_over(context, sender,
              context.tr(Phrase("{0}. Can you solve it?"),
                         full_name_of(game, game.caption_of(**start, context.tr), context.tr)),
              code);
  });
}

Go share_stored(Context& context, const Game& game, const std::string& file,
                const std::string& sender) {
  const auto replay = load_or_report(context, file);
  return replay ? share_run(context, game, *replay, sender) : Go{};
}

MenuItem share_item(Context& context, const Game& game, Replay replay) {
  return {Phrase("Share"), "share", [&context, &game, replay = std::move(replay)] {
            return share_run(context, game, replay);
          }};
}

std::optional<Replay> load_or_report(Context& context, const std::string& file) {
  auto loaded = load_replay(context.host.storage(), file);
  if (!context.check(loaded)) return std::nullopt;
  if (!*loaded) context.notices.post({context.tr(Phrase("No replay was saved"))});
  return std::move(*loaded);
}

void export_replay(Context& context, const Replay& replay) {
  context.export_file(
      fmt::format("quartet-{}-{}-{}.json", replay.game,
                  context.host.local_date(replay.date_to_show()), replay.result.score),
      print_replay(replay));
}

Go ask_for_name(Context& context, std::function<Go(const std::string&)> then) {
  const auto go_on = [&context, then = std::move(then)](const TextForm::Texts& names) {
    remember_names(context, names);
    return then ? then(names.front()) : Go{};
  };
  TextForm form = name_form(context.tr, {own_name(context.settings())});
  form.then = go_on;
  return Go::open(make_text_dialog(context, std::move(form)));
}

}  // namespace quartet
