#include "shell/sharing/sending.h"

#include <utility>

#include "model/league.h"
#include "model/run_names.h"
#include "run/code_text.h"
#include "run/share_code.h"
#include "shell/common/names.h"
#include "store/diaries.h"
#include "store/replays.h"
#include "text/durations.h"
#include "text/unicode.h"
#include "ui/question.h"
#include "ui/text_dialog.h"

namespace quartet {
namespace {

// The words, and under them the code as a link. Fails if a chat would refuse or split it.
Result<std::string> message_of(const Context& context, const std::string& sender,
                               const std::string& words, const Result<std::string>& code) {
  if (!code) return code;
  const std::string site = context.host.site_address();
  std::string message = fmt::format(
      "{}{}\n{}{}", sender.empty() ? "" : sender + " · ", words,
      site.empty() ? context.tr(Phrase("Paste this into Quartet:")) + ' ' : site + '#', *code);
  if (decode_utf8(message).size() > longest_message)
    return fail("it is too long for a chat, which holds {} characters", longest_message);
  return message;
}

void hand_over(Context& context, const Result<std::string>& message) {
  const auto handed =
      message.and_then([&](const std::string& text) { return context.host.share(text); });
  if (!handed || *handed == Handover::copied) context.report_copied(handed.map([](Handover) {}));
}

// For a message that is too long: offers one that only claims its results, and the file that proves
// them.
Go offer_less(Context& context, const Result<std::string>& claim,
              const std::function<void()>& export_proof) {
  const auto send_claim = [&context, claim] {
    hand_over(context, claim);
    return Go{};
  };
  const auto send_file = [export_proof] {
    export_proof();
    return Go{};
  };
  return Go::open(std::make_unique<Question>(
      context, Phrase("Too long for a link"),
      context.tr(Phrase("A chat would cut it. A short link shows the result as unchecked, and the "
                        "file proves it.")),
      std::vector<MenuItem>{{Phrase("Share the result"), "share", send_claim},
                            {Phrase("Export a file"), "export", send_file},
                            cancel_item()}));
}

Go with_own_name(Context& context, const std::function<Go(const std::string&)>& send) {
  return context.settings().names.empty() ? ask_for_name(context, send)
                                          : send(own_name(context.settings()));
}

std::string full_name_of(const Game& game, const std::string& caption, const Translator& tr) {
  return tr(game.full_name) + (caption.empty() ? "" : " · " + caption);
}

Result<std::string> message_of_run(const Context& context, const Game& game, const Replay& replay,
                                   const std::string& sender,
                                   const std::optional<NamedResult>& answered) {
  const auto start = start_of(replay, game.rule_sets);
  if (!start) return pass_on(start);
  const Translator& tr = context.tr;
  std::string result = headline_of(replay.result, game, **start, tr);
  if (!replay.inputs) result = tr(Phrase("{0} (unchecked)"), result);
  if (replay.flags.assisted) result += fmt::format(" ({})", tr(Phrase("Assisted")));
  const std::string words =
      tr(answered ? Phrase("{0}: {1}. Your turn!") : Phrase("{0}: {1}. Can you beat it?"),
         full_name_of(game, caption_of_run(game, **start, replay.flags, tr), tr), result);
  return message_of(context, sender, words, code_of_run(replay, game.rule_sets, sender, answered));
}

Go send_run(Context& context, const Game& game, const Replay& replay, const std::string& sender,
            const std::optional<NamedResult>& answered = std::nullopt) {
  const auto whole = message_of_run(context, game, replay, sender, answered);
  if (whole || !replay.inputs) {
    hand_over(context, whole);
    return {};
  }
  Replay claim = replay;
  claim.inputs.reset();
  return offer_less(context, message_of_run(context, game, claim, sender, answered),
                    [&context, replay] { export_replay(context, replay); });
}

// A line for each event. Nothing in them tells how to play it.
Result<std::string> message_of_day(const Context& context, const Diary& sent, int streak) {
  const Translator& tr = context.tr;
  const int day = sent.tries.front().day;
  std::string words =
      fmt::format("Quartet {}\n★ {}/{} · {}", format_day(day), sent.stars_on(day),
                  most_stars * context.games.size(), tr(Phrase("Streak: {0}"), streak));
  for (const Game* game : context.games) {
    const DailyTry* const played = sent.find(day, game->id());
    if (played == nullptr) continue;
    words += '\n';
    for (int star = 0; star < most_stars; ++star) words += star < played->stars ? "★" : "☆";
    const std::string result = event_headline(played->result, *game, tr);
    words += fmt::format(" {} · {}", tr(game->full_name),
                         played->inputs.empty() ? tr(Phrase("{0} (unchecked)"), result) : result);
  }
  return message_of(context, sent.name, words, code_of_day(sent));
}

Go send_day(Context& context, int day, const std::string& sender) {
  const Diary own = context.or_report(load_own_diary(context.host.storage()));
  const Diary whole{own.id, sender, own.tries_on(day)};
  if (whole.tries.empty()) return {};
  const int streak = streak_of(own, day);

  // The events that take the most room lose their inputs first.
  Diary sent = whole;
  auto message = message_of_day(context, sent, streak);
  for (std::size_t left = sent.tries.size(); !message && left > 0; --left) {
    std::ranges::max_element(sent.tries, {}, [](const DailyTry& each) {
      return each.inputs.size();
    })->inputs.clear();
    message = message_of_day(context, sent, streak);
  }
  if (sent == whole) {
    hand_over(context, message);
    return {};
  }
  return offer_less(context, message, [&context, whole, day] {
    context.export_file(code_of_day(whole).map([&](const std::string& code) {
      return TextFile{fmt::format("quartet-daily-{}.txt", format_day(day)), code + '\n'};
    }));
  });
}

}  // namespace

Go share_run(Context& context, const Game& game, const Replay& replay,
             const std::optional<std::string>& sender) {
  const auto send = [&context, &game, replay](const std::string& name) {
    return send_run(context, game, replay, name);
  };
  return sender ? send(*sender) : with_own_name(context, send);
}

Go share_answer(Context& context, const Game& game, const Replay& replay, const Rival& rival) {
  const auto answered =
      rival.result ? std::optional(NamedResult{rival.name, *rival.result}) : std::nullopt;
  return with_own_name(context, [&context, &game, replay, answered](const std::string& name) {
    return send_run(context, game, replay, name, answered);
  });
}

Go share_day(Context& context, int day) {
  return with_own_name(
      context, [&context, day](const std::string& name) { return send_day(context, day, name); });
}

Result<> share_level(Context& context, const Game& game, const std::string& text,
                     const std::string& sender) {
  const auto start = game.start({.level_file = TextFile{"level", text}});
  if (!start) return pass_on(start);
  const std::string words =
      context.tr(Phrase("{0}. Can you solve it?"),
                 full_name_of(game, game.caption_of(**start, context.tr), context.tr));
  return message_of(context, sender, words, code_of_level(game.id(), text, sender))
      .map([&](const std::string& message) { hand_over(context, message); });
}

Go share_stored(Context& context, const Game& game, const std::string& file,
                const std::optional<std::string>& sender) {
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

Go paste_code(Context& context) {
  const auto text = context.host.read_clipboard();
  return text ? Go{.sends = PasteEvent{*text}} : Go{};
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
