#include "games/supaplex/screens/demo_files.h"

#include "games/supaplex/adapters/adapter.h"
#include "games/supaplex/files/exports.h"
#include "games/supaplex/screens/frontend.h"
#include "shell/replays/viewer.h"
#include "shell/sharing/sending.h"

namespace quartet::supaplex {

Go show_solution(Context& context, const Level& level) {
  const Run run = solution_run(level);
  if (run.status().outcome != Outcome::won)
    context.notices.post({context.tr(Phrase("Its solution does not win."))});
  return watch(context, frontend(), run.replay(context.host.now()),
               {.signature = signature_of(level)});
}

void export_run_as_demo(Context& context, const Run& run, std::vector<std::string> signature) {
  if (!is_classic(run.simulation())) {
    export_replay(context, run.replay(context.host.now()));
    return;
  }
  if (signature.empty() && (run.flags().assisted || run.flags().slowed)) signature = {"Assisted"};
  context.export_file(level_with_demo_of(run).and_then([&](Level level) {
    set_signature(level, signature);
    return demo_export_of(level, context.tr.language());
  }));
}

Run whole_run_of(ReplayCursor cursor) {
  while (cursor.step()) {
  }
  Run run = cursor.take_over();
  run.flags() = cursor.replay().flags;
  return run;
}

}  // namespace quartet::supaplex
