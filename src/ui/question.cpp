#include "ui/question.h"

#include <utility>

namespace quartet {
namespace {

constexpr auto cancel = Phrase("Cancel");

}  // namespace

Question::Question(Context& context, Phrase title, std::string words, std::vector<MenuItem> answers)
    : Dialog(context, {.title = title, .width = 300, .content_height = 56},
             track_answers(std::move(answers))),
      words_(std::move(words)) {}

std::vector<MenuItem> Question::track_answers(std::vector<MenuItem> answers) {
  for (MenuItem& answer : answers) {
    answer.choose = [this, choose = std::move(answer.choose)] {
      answered_ = true;
      return choose();
    };
  }
  return answers;
}

Go Question::close_if_answered(Go go) const {
  if (answered_ && go.closes == nullptr && go.returns_to == nullptr) go.closes = this;
  return go;
}

std::vector<Prompt> Question::prompts() const {
  if (!offers(cancel)) return Dialog::prompts();
  if (is_for_touch()) return {};
  return with_back_as_cancel(Dialog::prompts());
}

void Question::draw_content(const Painter& painter, Rect area) const {
  painter.fitted(area.strip(0, 48), words_);
}

MenuItem cancel_item() {
  return {cancel, "cross", [] { return Go{}; }};
}

MenuItem leave_item(const Screen& screen) {
  return {Phrase("Leave"), "leave", [&screen] { return Go::close(screen); }};
}

}  // namespace quartet
