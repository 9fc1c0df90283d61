#include "ui/prompts.h"

#include <algorithm>
#include <span>

#include "gfx/shapes.h"
#include "input/rebinding.h"
#include "text/words.h"
#include "ui/decor.h"

namespace quartet {
namespace {

constexpr int cap_to_label = 4;
constexpr int between_prompts = 20;

std::string cap_name(const Prompt& prompt, const Bindings& bindings, Device device) {
  return quartet::cap_name(*std::ranges::find(bindings, prompt.action, &Binding::action), device);
}

int longest_word_in(const std::string& label) {
  int longest = 0;
  for (const std::string_view word : split_words(label))
    longest = std::max(longest, text_width(word, Font::small()));
  return longest;
}

int total_width(std::span<Prompt* const> row) {
  int total = 0;
  for (const Prompt* prompt : row) total += prompt->place.width;
  return total;
}

// Takes the first of these that fits: large labels, small ones, and small ones on several lines.
void size_buttons(std::span<Prompt* const> row, const Stage& stage, const Translator& tr) {
  const auto fit = [&](bool is_large, const auto& width_of) {
    for (Prompt* prompt : row) {
      prompt->place = stage.footer();
      prompt->place.width = stage.target(width_of(tr(prompt->label)));
      prompt->is_large = is_large;
    }
    return total_width(row) <= stage.width;
  };
  const auto in = [](const Font& font, int padding) {
    return [&font, padding](const std::string& label) { return text_width(label, font) + padding; };
  };
  if (!fit(true, in(Font::normal(), 36)) && !fit(true, in(Font::normal(), 16)) &&
      !fit(false, in(Font::small(), 12)))
    fit(false, [](const std::string& label) { return longest_word_in(label) + 6; });
}

void centre_in(Rect line, std::span<Prompt* const> row) {
  const int count = static_cast<int>(row.size());
  const int spare = line.width - total_width(row);
  const int gap = std::clamp(spare / std::max(1, count), 0, between_prompts);
  int x = line.x + (spare - (count - 1) * gap) / 2;
  for (Prompt* prompt : row) {
    prompt->place = {x, line.y, prompt->place.width, line.height};
    x += prompt->place.width + gap;
  }
}

void wrap_in(Rect footer, std::span<Prompt* const> hints) {
  constexpr int least_gap = 4;
  std::vector<std::vector<Prompt*>> lines(1);
  for (Prompt* hint : hints) {
    const int gaps = least_gap * static_cast<int>(lines.back().size());
    if (total_width(lines.back()) + gaps + hint->place.width > footer.width) lines.emplace_back();
    lines.back().push_back(hint);
  }
  const int height = footer.height / static_cast<int>(lines.size());
  for (int line = 0; line < std::ssize(lines); ++line)
    centre_in(footer.strip(line * height, height), lines[line]);
}

void draw_as_button(const Painter& painter, const Prompt& prompt) {
  const Rect face = prompt.place.inset(1, prompt.place.height > 30 ? 4 : 1);
  fill_rounded(painter.canvas, face, ink::steel[0], 3);
  fill_rounded(painter.canvas, face.inset(1), ink::night[2], 2);
  const Font& font = prompt.is_large ? Font::normal() : Font::small();
  const std::string label = painter.tr(prompt.label);
  const int width = face.width - 4;
  painter.paragraph(
      face.middle({width, std::min(face.height, paragraph_height(label, font, width))}), label,
      {.font = font});
}

}  // namespace

std::vector<Prompt> with_back_as_cancel(std::vector<Prompt> prompts) {
  for (Prompt& prompt : prompts) {
    if (prompt.action == action::back) prompt.label = Phrase("Cancel");
  }
  return prompts;
}

std::string cap_name(const Binding& binding, Device device) {
  if (controls_of(binding, device).empty()) return "—";
  return device == Device::gamepad ? name_of(binding.buttons.front()) : binding.key_name;
}

void place_prompts(std::vector<Prompt>& prompts, const Bindings& bindings, const Stage& stage,
                   const Context& context) {
  std::vector<Prompt*> row;
  for (Prompt& prompt : prompts) {
    if (prompt.place.empty()) row.push_back(&prompt);
  }
  if (stage.is_for_touch()) {
    size_buttons(row, stage, context.tr);
    centre_in(stage.footer(), row);
    return;
  }
  for (Prompt* prompt : row)
    prompt->place.width = key_cap_width(cap_name(*prompt, bindings, context.device)) +
                          cap_to_label + text_width(context.tr(prompt->label), Font::small());
  wrap_in(stage.footer(), row);
}

void draw_prompt(const Painter& painter, const Prompt& prompt, const Bindings& bindings) {
  if (prompt.needs_backing) painter.canvas.tint(prompt.place.inset(-4, -1), ink::black, 72);
  if (painter.device == Device::touch) {
    draw_as_button(painter, prompt);
    return;
  }
  const Painter hint = painter.with_role(DrawnText::Role::hint);
  const std::string name = cap_name(prompt, bindings, painter.device);
  draw_key_cap(hint, prompt.place, name, painter.device);
  const int indent = key_cap_width(name) + cap_to_label;
  const Rect& place = prompt.place;

  hint.text({place.x + indent, place.y, std::max(place.width - indent, 0), place.height},
            painter.tr(prompt.label),
            {.font = Font::small(), .color = style::quiet_text, .align = Align::left});
}

}  // namespace quartet
