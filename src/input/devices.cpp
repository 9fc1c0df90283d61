#include "input/devices.h"

#include <fmt/format.h>

#include <array>

namespace quartet {

namespace {

// Names by HID usage, for the keys other than letters, digits and function keys.
constexpr std::array<std::pair<int, std::string_view>, 36> key_names{{
    {40, "Enter"}, {41, "Esc"},  {42, "Bksp"},   {43, "Tab"},     {44, "Space"},  {45, "-"},
    {46, "="},     {47, "["},    {48, "]"},      {49, "\\"},      {51, ";"},      {52, "'"},
    {53, "`"},     {54, ","},    {55, "."},      {56, "/"},       {57, "Caps"},   {73, "Ins"},
    {74, "Home"},  {75, "PgUp"}, {76, "Del"},    {77, "End"},     {78, "PgDn"},   {79, "→"},
    {80, "←"},     {81, "↓"},    {82, "↑"},      {84, "Num/"},    {85, "Num*"},   {86, "Num-"},
    {87, "Num+"},  {99, "Num."}, {224, "LCtrl"}, {225, "LShift"}, {228, "RCtrl"}, {229, "RShift"},
}};

}  // namespace

std::string us_name_of(Key key) {
  constexpr int first_function_key = 58;
  const int usage = static_cast<int>(key);
  const int letter = usage - static_cast<int>(Key::a);
  const int function = usage - first_function_key + 1;
  if (is_letter(key)) return {static_cast<char>('A' + letter)};
  if (function >= 1 && function <= 12) return fmt::format("F{}", function);
  for (const auto& [named, name] : key_names) {
    if (named == usage) return std::string(name);
  }
  const auto digit_from = [&](Key one) { return (usage - static_cast<int>(one) + 1) % 10; };
  if (key >= Key::one && key < Key::enter) return std::to_string(digit_from(Key::one));
  if (key >= Key::keypad_one && usage < static_cast<int>(Key::keypad_one) + 10)
    return fmt::format("Num{}", digit_from(Key::keypad_one));
  return fmt::format("#{}", usage);
}

std::string name_of(Button button) {
  constexpr std::array names{"A", "B", "X",  "Y",  "Back", "Start", "↑",  "→",
                             "↓", "←", "LB", "RB", "L↑",   "L→",    "L↓", "L←"};
  return names[static_cast<int>(button)];
}

}  // namespace quartet
