#include "shell/common/names.h"

#include <algorithm>

#include "store/high_scores.h"
#include "text/unicode.h"

namespace quartet {

std::string own_name(const Settings& settings) {
  return settings.names.empty() ? "" : settings.names.front();
}

std::string name_or(const std::string& name, Phrase nameless, const Translator& tr) {
  return name.empty() ? tr(nameless) : printable(name);
}

void remember_names(Context& context, const std::vector<std::string>& names) {
  context.change_settings([&](Settings& settings) {
    settings.names.resize(std::max(settings.names.size(), names.size()));
    std::ranges::copy(names, settings.names.begin());
  });
}

std::string joined_names(const std::vector<std::string>& names, std::string_view blank) {
  std::string joined;
  for (const std::string& name : names) {
    const std::string shown = printable(name.empty() ? blank : name);
    if (!joined.empty() && !shown.empty()) joined += " + ";
    joined += shown;
  }
  return joined;
}

std::optional<std::string> sender_of(const std::vector<std::string>& names) {
  std::string joined = joined_names(names);
  return joined.empty() ? std::nullopt : std::optional(std::move(joined));
}

TextForm name_form(const Translator& tr, const std::vector<std::string>& names) {
  TextForm form{.title = Phrase("Your name"), .longest = longest_name};
  for (const std::string& name : names) {
    const std::string player = tr(Phrase("Player {0}"), form.fields.size() + 1);
    form.fields.push_back({names.size() > 1 ? player : "", name});
  }
  return form;
}

}  // namespace quartet
