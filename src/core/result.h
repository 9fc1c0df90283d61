#pragma once

#include <fmt/format.h>

#include <cstdint>
#include <stdexcept>
#include <string>
#include <tl/expected.hpp>
#include <utility>

namespace quartet {

/// The kind of an error. Screens use it to choose a message in the player's language.
enum class ErrorKind : std::uint8_t { invalid, newer, unreadable, unwritable };

struct Error {
  std::string message;  ///< One line of English that names the cause.
  ErrorKind kind = ErrorKind::invalid;
};

template <class T = void>
using Result = tl::expected<T, Error>;
using Failure = tl::unexpected<Error>;

template <class... Args>
Failure fail(ErrorKind kind, fmt::format_string<Args...> format, Args&&... args) {
  return Failure(Error{fmt::format(format, std::forward<Args>(args)...), kind});
}

template <class... Args>
Failure fail(fmt::format_string<Args...> format, Args&&... args) {
  return fail(ErrorKind::invalid, format, std::forward<Args>(args)...);
}

/// Propagates the error of a failed result to the caller.
template <class T>
Failure pass_on(const Result<T>& failed) {
  return Failure(failed.error());
}

/// Propagates the error, and prefixes its message with `place`, such as a file name.
template <class T>
Failure pass_on(const Result<T>& failed, std::string_view place) {
  return fail(failed.error().kind, "{}: {}", place, failed.error().message);
}

/// Unwraps a result that only a bug can make fail, such as reading a bundled asset. Throws on
/// failure.
template <class T>
T must(Result<T> result) {
  if (!result) throw std::logic_error(result.error().message);
  return std::move(*result);
}

}  // namespace quartet
