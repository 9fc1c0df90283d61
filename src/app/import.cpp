#include "app/import.h"

#include <fmt/ranges.h>

#include "app/terminal.h"
#include "games/supaplex/files/importer.h"
#include "hosts/sdl/desktop_host.h"
#include "hosts/sdl/files.h"
#include "hosts/sdl/folder_storage.h"
#include "hosts/sdl/local_disk.h"
#include "text/unicode.h"

namespace quartet {
namespace {

// An argument may be a folder, a file, standard input or a share code.
Result<LazyFiles> files_named(const std::string& argument) {
  std::error_code unknown;
  const std::filesystem::path path = path_of(argument);
  if (std::filesystem::is_directory(path, unknown)) return LocalDisk().files_under(argument);

  const std::uintmax_t size = std::filesystem::file_size(path, unknown);
  if (unknown || size <= max_stored_bytes)
    return read_named_file(argument).map(
        [](TextFile file) { return LazyFiles{lazy_file_of(std::move(file))}; });
  return LazyFiles{{printable(argument), size, [argument] { return LocalDisk().read(argument); },
                    /*is_named=*/true}};
}

void print_report(const supaplex::ImportReport& report, std::ostream& out) {
  for (const supaplex::Pack& pack : report.with_spare_bytes)
    out << fmt::format("{}: spare bytes passed over: {}\n", pack.file_name, pack.spare_bytes);

  std::vector<std::string> players;
  players.reserve(report.players.size());
  for (const auto& [name, wins] : report.players)
    players.push_back(fmt::format("{} ({} won)", printable(name), supaplex::count_of(wins)));
  if (!players.empty()) {
    out << fmt::format("No wins were taken. Choose whose with --player: {}\n",
                       fmt::join(players, ", "));
  }
  out << fmt::format("New packs: {}, levels: {}, demos: {}, wins: {}; files passed over: {}\n",
                     report.packs, report.levels, report.demos, report.wins, report.passed_over);
}

}  // namespace

ExitStatus run_import(const Request& request, std::ostream& out, std::ostream& errors) {
  ExitStatus status = ExitStatus::done;
  LazyFiles files;
  for (const std::string& argument : request.files) {
    auto found = files_named(argument);
    if (found) std::ranges::move(*found, std::back_inserter(files));
    if (!found) status = complain(found.error(), errors);
  }

  FolderStorage storage(request.desktop.data_folder.value_or(default_data_folder()));
  Job job(storage);
  const auto report = supaplex::plan_import(job, storage, files, request.player);
  // The lock is held for a step at a time, so that a game in a window can save meanwhile.
  const auto step = [&] {
    const auto lock = storage.lock();
    return job.work();
  };
  check_with_progress("files", step, [&] { return job.percent_done(); }, "Importing");
  if (!job.is_done()) job.stop(fail("another copy of Quartet has locked the data folder"));

  for (const Error& problem : report->problems) status = complain(problem, errors);
  if (!job.result()) status = complain(job.result().error(), errors);
  if (report->has_found_any || status == ExitStatus::done) print_report(*report, out);
  return status;
}

}  // namespace quartet
