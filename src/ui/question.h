#pragma once

#include <string>
#include <vector>

#include "ui/dialog.h"

namespace quartet {

/// A dialog that says something in a few lines, and offers answers.
class Question : public Dialog {
 public:
  /// The dialog closes after any answer, even if the answer's `Go` does not close it.
  Question(Context& context, Phrase title, std::string words, std::vector<MenuItem> answers);

  Go on_action(ActionEvent event) override { return close_if_answered(Dialog::on_action(event)); }
  Go on_pointer(PointerEvent event) override {
    return close_if_answered(Dialog::on_pointer(event));
  }

  /// A question that can be cancelled does not also offer Back.
  std::vector<Prompt> prompts() const override;

 private:
  std::vector<MenuItem> track_answers(std::vector<MenuItem> answers);
  Go close_if_answered(Go go) const;
  void draw_content(const Painter& painter, Rect area) const override;

  std::string words_;
  bool answered_ = false;
};

/// The Cancel answer, which only closes the question.
MenuItem cancel_item();

/// The item that closes `screen`, and all that are over it.
MenuItem leave_item(const Screen& screen);

}  // namespace quartet
