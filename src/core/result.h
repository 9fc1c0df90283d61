#pragma once

#include <fmt/format.h>

#include <cstdint>
#include <stdexcept>
#include <string>
#include <string_view>
#include <tl/expected.hpp>
#include <type_traits>
#include <utility>
#include <vector>

namespace quartet {

/// The kind of an error. Screens use it to choose a message in the player's language.
enum class ErrorKind : std::uint8_t { invalid, newer, unreadable, unwritable };

struct Error {
  std::string message;  ///< One line of English that names the cause.
  ErrorKind kind = ErrorKind::invalid;

  // What `message` was made from, for a screen to say it in another language. With no `format`, it
  // is a text such as a name or a number.
  std::string_view format;
  std::vector<Error> arguments;
};

template <class T = void>
using Result = tl::expected<T, Error>;
using Failure = tl::unexpected<Error>;

/// A format with a plain `{}` for each argument. Its translation is in po/.
template <class... Args>
using ErrorFormat = fmt::format_string<std::conditional_t<true, std::string, Args>...>;

/// `format` with the texts in its places.
std::string fill_in(std::string_view format, const std::vector<std::string>& texts);

Error make_error(ErrorKind kind, fmt::string_view format, std::vector<Error> arguments);

template <class T>
Error error_argument(T&& value) {
  if constexpr (std::is_same_v<std::remove_cvref_t<T>, Error>) {
    return std::forward<T>(value);
  } else {
    return {fmt::format("{}", std::forward<T>(value))};
  }
}

/// An argument is anything that fmt can print, or another `Error`.
template <class... Args>
Failure fail(ErrorKind kind, ErrorFormat<Args...> format, Args&&... args) {
  return Failure(make_error(kind, format, {error_argument(std::forward<Args>(args))...}));
}

template <class... Args>
Failure fail(ErrorFormat<Args...> format, Args&&... args) {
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
  return fail(failed.error().kind, "{}: {}", place, failed.error());
}

/// Unwraps a result that only a bug can make fail, such as reading a bundled asset. Throws on
/// failure.
template <class T>
T must(Result<T> result) {
  if (!result) throw std::logic_error(result.error().message);
  if constexpr (!std::is_void_v<T>) return std::move(*result);
}

}  // namespace quartet
