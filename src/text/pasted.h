#pragma once

#include <string_view>

// What a text picks up on its way through a chat, a forum or someone's notes.

namespace quartet {

/// Whether the line opens or closes a Markdown code block, as ``` and ~~~text do.
bool is_fence(std::string_view line);

/// Whether the line starts with a '#' that stands by itself. A spreadsheet's "#N/A" does not.
bool has_comment_mark(std::string_view line);

/// The spaces and tabs that the line starts with.
std::string_view indent_of(std::string_view line);

}  // namespace quartet
