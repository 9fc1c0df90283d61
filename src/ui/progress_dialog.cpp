#include "ui/progress_dialog.h"

#include <chrono>
#include <utility>

#include "gfx/shapes.h"
#include "ui/dialog.h"

namespace quartet {
namespace {

constexpr std::chrono::milliseconds job_time{12};  // Per frame.

class ProgressDialog : public Dialog {
 public:
  ProgressDialog(Context& context, Phrase title, std::unique_ptr<Job> job,
                 std::function<Go(const Result<>&)> then)
      : Dialog(context, {.title = title, .width = 260, .content_height = 30},
               {{Phrase("Stop"), "cross", [this] { return stop(); }}}),
        job_(std::move(job)),
        then_(std::move(then)) {}

  Go on_action(ActionEvent event) override {
    return event.presses(action::back) ? stop() : Dialog::on_action(event);
  }
  void on_frame(int /*subtick*/) override {
    context().work_for(job_time, [this] { return job_->work(); });
  }
  Traits traits() const override {
    Traits traits = Dialog::traits();
    traits.is_animated = true;
    return traits;
  }

 private:
  Go tick() override { return job_->is_done() ? finish() : Go{}; }

  Go stop() {
    if (!job_->is_done()) job_->stop(fail("you stopped it"));
    return finish();
  }

  Go finish() {
    Go go = then_(job_->result());
    if (go.closes == nullptr) go.closes = this;
    return go;
  }

  void draw_content(const Painter& painter, Rect area) const override {
    draw_progress(painter, area.strip(6, 12).inset(4, 0), job_->percent_done());
  }

  std::unique_ptr<Job> job_;
  std::function<Go(const Result<>&)> then_;
};

}  // namespace

Go run_job(Context& context, Phrase title, std::unique_ptr<Job> job,
           std::function<Go(const Result<>&)> then) {
  context.notices = {};  // Word of an attempt that failed would contradict this one's success.
  context.work_for(job_time, [&] { return job->work(); });
  if (job->is_done()) return then(job->result());
  return Go::open(
      std::make_unique<ProgressDialog>(context, title, std::move(job), std::move(then)));
}

void draw_progress(const Painter& painter, Rect place, int percent) {
  constexpr int figure_width = 32;
  const Rect bar{place.x, place.centre().y - 3, place.width - figure_width, 6};
  draw_gauge(painter.canvas, bar, percent, 100, style::good);
  painter.text(place, painter.tr(Phrase("{0}%"), percent),
               {Font::small(), style::text, Align::right});
}

}  // namespace quartet
