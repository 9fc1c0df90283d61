#pragma once

#include <sstream>
#include <string>
#include <vector>

#include "app/commands.h"
#include "text/json.h"

namespace quartet {

/// Runs the `quartet` command line with these arguments, and captures the result.
struct Command {
  explicit Command(std::vector<std::string> arguments) {
    std::ostringstream out_stream;
    std::ostringstream error_stream;
    status = static_cast<int>(run_command(std::move(arguments), out_stream, error_stream));
    out = out_stream.str();
    errors = error_stream.str();
  }

  Json summary() const { return Json::parse(out); }

  int status = 0;
  std::string out;
  std::string errors;
};

}  // namespace quartet
