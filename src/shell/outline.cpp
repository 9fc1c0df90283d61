#include "shell/outline.h"

#include <algorithm>
#include <cstdlib>
#include <optional>
#include <set>
#include <utility>

namespace quartet {
namespace {

using ItemKind = OutlineItem::Kind;
using DrawnRole = DrawnText::Role;

std::vector<DeviceEvent> click_at(Point at) {
  return {PointerEvent{PointerEvent::Phase::pressed, at},
          PointerEvent{PointerEvent::Phase::released, at}};
}

// The smallest target that `area` is in, other than itself. Text may stick out by a pixel or two.
std::optional<Rect> target_around(Rect area, std::span<const Rect> targets,
                                  std::optional<Rect> except = std::nullopt) {
  constexpr int slack = 2;  // px
  std::optional<Rect> smallest;
  for (const Rect target : targets) {
    const Rect room = target.inset(-slack);
    const bool holds = room.contains(area.corner()) && area.right() <= room.right() &&
                       area.bottom() <= room.bottom();
    if (holds && target != except &&
        (!smallest || target.width * target.height < smallest->width * smallest->height))
      smallest = target;
  }
  return smallest;
}

// A click must miss the targets inside this one, such as a setting's left arrow.
Point free_point_in(Rect target, std::span<const Rect> targets) {
  const Point middle = target.centre();
  const bool is_free = target_around(Rect::at(middle, {1, 1}), targets) == target;
  return is_free ? middle : Point{target.x, middle.y};
}

void add_words(OutlineItem& item, const DrawnText& drawn) {
  if (!item.label.empty()) item.label += drawn.is_wrapped ? " " : ", ";
  item.label += drawn.text;
}

Rect bounds_of(Rect one, Rect other) {
  const Point corner{std::min(one.x, other.x), std::min(one.y, other.y)};
  return {corner.x, corner.y, std::max(one.right(), other.right()) - corner.x,
          std::max(one.bottom(), other.bottom()) - corner.y};
}

// The lines of a paragraph are read as one item, and so are the cells of a table's row.
void add_text(std::vector<OutlineItem>& items, const DrawnText& drawn, ItemKind kind) {
  constexpr int same_line = 4;  // px
  const auto continues = [&](const OutlineItem& last) {
    return last.kind == kind && (drawn.is_wrapped || std::abs(last.place.centre().y -
                                                              drawn.area.centre().y) <= same_line);
  };
  if (items.empty() || !continues(items.back()))
    items.push_back({.kind = kind, .place = drawn.area});
  add_words(items.back(), drawn);
  items.back().place = bounds_of(items.back().place, drawn.area);
}

// A button inside another starts with that one's label, which says what it belongs to.
void add_to_button(std::vector<OutlineItem>& items, const DrawnText& drawn, Rect target,
                   std::span<const Rect> targets) {
  const auto button_at = [&](std::optional<Rect> place) {
    return std::ranges::find_if(items, [&](const OutlineItem& item) {
      return item.kind == ItemKind::button && item.place == place;
    });
  };
  if (button_at(target) == items.end()) {
    const auto outer = button_at(target_around(target, targets, target));
    items.push_back({.kind = ItemKind::button,
                     .label = outer == items.end() ? "" : outer->label,
                     .place = target,
                     .events = click_at(free_point_in(target, targets))});
  }
  add_words(*button_at(target), drawn);
}

// Turns the wheel by as many rows as the list shows.
OutlineItem scroll_button(const DrawnText& list, std::span<const Rect> targets,
                          const Translator& tr) {
  std::set<int> rows;
  for (const Rect target : targets) {
    if (list.area.contains(target.centre())) rows.insert(target.y);
  }
  const int notches = std::max(1, static_cast<int>(rows.size()));
  const bool goes_up = list.role == DrawnRole::more_above;
  constexpr int edge_height = 4;  // px
  return {.kind = ItemKind::button,
          .label = tr(goes_up ? Phrase("Page up") : Phrase("Page down")),
          .place = list.area.strip(goes_up ? -edge_height : list.area.height, edge_height),
          .events = {WheelEvent{goes_up ? -notches : notches}}};
}

void add_drawn(std::vector<OutlineItem>& items, const DrawnText& drawn,
               std::span<const Rect> targets) {
  const std::optional<Rect> target = target_around(drawn.area, targets);
  if (drawn.role == DrawnRole::title) {
    add_text(items, drawn, ItemKind::title);
  } else if (drawn.role == DrawnRole::notice) {
    add_text(items, drawn, ItemKind::notice);
  } else if (target) {
    add_to_button(items, drawn, *target, targets);
  } else {
    add_text(items, drawn, ItemKind::text);
  }
}

void mark_selected(std::vector<OutlineItem>& items, Rect frame) {
  const auto selected = std::ranges::find_if(items, [&](const OutlineItem& item) {
    return item.kind != ItemKind::notice && frame.contains(item.place.centre());
  });
  if (selected != items.end()) selected->is_selected = true;
}

// A screen with no written title is known by what it draws first, which is usually its logo.
void put_title_first(std::vector<OutlineItem>& items) {
  auto title = std::ranges::find(items, ItemKind::title, &OutlineItem::kind);
  if (title == items.end()) title = std::ranges::find(items, ItemKind::text, &OutlineItem::kind);
  if (title == items.end()) return;
  title->kind = ItemKind::title;
  std::rotate(items.begin(), title, title + 1);
}

}  // namespace

std::vector<OutlineItem> outline_of(std::span<const DrawnText> drawn, std::span<const Rect> targets,
                                    std::span<const OutlineItem> footer, const Translator& tr) {
  const auto is_in_footer = [&](const DrawnText& text) {
    return text.role != DrawnRole::notice &&
           std::ranges::any_of(footer, [&](const OutlineItem& button) {
             return button.place.contains(text.area.centre());
           });
  };
  std::vector<OutlineItem> items;
  for (const DrawnText& each : drawn) {
    if (each.role == DrawnRole::more_above || each.role == DrawnRole::more_below)
      items.push_back(scroll_button(each, targets, tr));
    if (!each.text.empty() && !is_in_footer(each)) add_drawn(items, each, targets);
  }
  for (const DrawnText& each : drawn) {
    if (each.role == DrawnRole::selection) mark_selected(items, each.area);
  }
  put_title_first(items);
  items.insert(items.end(), footer.begin(), footer.end());
  return items;
}

OutlineItem clicked_button(std::string label, Rect place) {
  return {.kind = ItemKind::button,
          .label = std::move(label),
          .place = place,
          .events = click_at(place.centre())};
}

OutlineItem tapped_button(std::string label, Rect place) {
  OutlineItem button = clicked_button(std::move(label), place);
  for (DeviceEvent& event : button.events) event = TouchEvent{0, std::get<PointerEvent>(event)};
  return button;
}

}  // namespace quartet
