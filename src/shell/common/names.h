#pragma once

#include <string>
#include <vector>

#include "ui/context.h"
#include "ui/text_dialog.h"

// The names that players sign their results with.

namespace quartet {

/// The name that the player last gave. May be empty.
std::string own_name(const Settings& settings);

/// Who a record is shared as: nullopt if nobody has named it.
std::optional<std::string> sender_of(const std::vector<std::string>& names);

/// A name as it is shown, or `nameless` if it is empty.
std::string name_or(const std::string& name, Phrase nameless, const Translator& tr);

/// Stores the names, to be suggested the next time.
void remember_names(Context& context, const std::vector<std::string>& names);

/// "Ann + Bob", with `blank` for a name that is empty. If that is empty too, it is left out.
std::string joined_names(const std::vector<std::string>& names, std::string_view blank = "");

/// A form with a field for each of these names.
TextForm name_form(const Translator& tr, const std::vector<std::string>& names);

}  // namespace quartet
