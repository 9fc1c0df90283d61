#include "core/result.h"

#include <fmt/args.h>

namespace quartet {

std::string fill_in(std::string_view format, const std::vector<std::string>& texts) {
  fmt::dynamic_format_arg_store<fmt::format_context> store;
  for (const std::string& text : texts) store.push_back(text);
  return fmt::vformat(format, store);
}

Error make_error(ErrorKind kind, fmt::string_view format, std::vector<Error> arguments) {
  const std::string_view english(format.data(), format.size());
  std::vector<std::string> texts;
  texts.reserve(arguments.size());
  for (const Error& argument : arguments) texts.push_back(argument.message);
  return {fill_in(english, texts), kind, english, std::move(arguments)};
}

}  // namespace quartet
