#include "ui/prompts.h"

#include <algorithm>

#include "gfx/shapes.h"
#include "input/rebinding.h"
#include "ui/decor.h"

namespace quartet {
namespace {

constexpr int cap_to_label = 4;
constexpr int touch_padding = 24;
constexpr int between_prompts = 20;

std::string cap_name(const Prompt& prompt, const Bindings& bindings, Device device) {
  return quartet::cap_name(*std::ranges::find(bindings, prompt.action, &Binding::action), device);
}

}  // namespace

std::vector<Prompt> with_back_as_cancel(std::vector<Prompt> prompts) {
  for (Prompt& prompt : prompts) {
    if (prompt.action == action::back) prompt.label = Phrase("Cancel");
  }
  return prompts;
}

std::string cap_name(const Binding& binding, Device device) {
  const std::vector<Control> controls = controls_of(binding, device);
  return controls.empty() ? "—" : name_of(controls.front());
}

void place_prompts(std::vector<Prompt>& prompts, const Bindings& bindings, const Translator& tr,
                   Device device, int room) {
  std::vector<Prompt*> placed;
  int total_width = 0;
  for (Prompt& prompt : prompts) {
    if (!prompt.place.empty()) continue;
    const int padding = room < stage.width ? touch_padding / 3 : touch_padding;
    const int cap =
        device == Device::touch ? padding : key_cap_width(cap_name(prompt, bindings, device));
    const int width = cap + cap_to_label + text_width(tr(prompt.label), Font::small());
    prompt.place = {total_width, style::footer.y, width, style::footer.height};
    placed.push_back(&prompt);
    total_width += width;
  }
  const int count = static_cast<int>(placed.size());
  const int gap = std::clamp((room - total_width) / std::max(1, count), 0, between_prompts);
  for (int index = 0; index < count; ++index)
    placed[index]->place.x += (stage.width - total_width - (count - 1) * gap) / 2 + index * gap;
}

void draw_prompt(const Painter& painter, const Prompt& prompt, const Bindings& bindings) {
  // On a touch screen a prompt is drawn as a button, with no key.
  if (painter.device == Device::touch) {
    const Rect button = prompt.place.inset(0, 1);
    fill_rounded(painter.canvas, button, ink::steel[0], 3);
    fill_rounded(painter.canvas, button.inset(1), ink::night[2], 2);
    painter.text(button, painter.tr(prompt.label), {.font = Font::small()});
    return;
  }
  if (prompt.needs_backing) painter.canvas.tint(prompt.place.inset(-4, -1), ink::black, 72);
  const std::string name = cap_name(prompt, bindings, painter.device);
  draw_key_cap(painter, prompt.place, name, painter.device);
  const int indent = key_cap_width(name) + cap_to_label;
  const Rect& place = prompt.place;

  painter.text({place.x + indent, place.y, std::max(place.width - indent, 0), place.height},
               painter.tr(prompt.label),
               {.font = Font::small(), .color = style::quiet_text, .align = Align::left});
}

}  // namespace quartet
