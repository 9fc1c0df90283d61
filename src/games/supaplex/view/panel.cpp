#include "games/supaplex/view/panel.h"

#include "games/supaplex/view/art.h"
#include "games/supaplex/view/thumbnail.h"
#include "gfx/shapes.h"
#include "model/game.h"
#include "text/durations.h"
#include "text/words.h"
#include "ui/decor.h"
#include "ui/icons.h"

namespace quartet::supaplex {
namespace {

void draw_counter(const Painter& painter, Rect place, const Scene& scene, Ticks time) {
  const Color color = scene.has_enough() ? style::good : ink::pink[2];
  const std::string count = fmt::format("{}/{}", scene.collected, scene.needed);
  draw_well(painter.canvas, place);
  Rect figure = place.strip(2, 28).inset(2, 0);
  const int icon_room = Tileset::large_side + 2;
  if (text_width(count, Font::small()) <= figure.width - icon_room) {
    painter.canvas.draw(Tileset::large().electron[time / 12], figure.corner());
    figure = {figure.x + icon_room, figure.y, figure.width - icon_room, figure.height};
  }
  const Font& font =
      font_to_fit(count, figure.width, font_to_fit(count, figure.width, Font::heading()));
  painter.text(figure, count, {.font = font, .color = color});
  draw_gauge(painter.canvas, place.strip(32, 4).inset(5, 0), scene.collected, scene.needed, color);
}

void draw_clock(const Painter& painter, Rect place, const Scene& scene) {
  draw_well(painter.canvas, place);
  painter.canvas.draw_centred(sign("clock"), {place.x + 12, place.centre().y});
  painter.text(place.inset(6, 0), format_duration(scene.ticks, scene.tick_rate),
               {.align = Align::right});
}

// The red disks that he carries, and a lamp for each switch.
void draw_gear(const Painter& painter, Rect place, const Gear& gear) {
  Canvas& canvas = painter.canvas;
  draw_well(canvas, place);
  const Rect disk{place.x + 3, place.y + 3, 14, 14};
  canvas.draw(Tileset::small().classic().sheet["red_disk"][0], disk.corner());
  if (gear.red_disks == 0) canvas.tint(disk, ink::black, 60);
  painter.text({disk.right() + 2, place.y, 24, place.height}, std::to_string(gear.red_disks),
               {.color = gear.red_disks > 0 ? ink::red[3] : ink::steel[1], .align = Align::left});

  const Rect lamp{place.right() - 17, place.y + 2, 14, 14};
  draw_icon(canvas, lamp, "gravity", gear.switches.gravity ? ink::yellow[1] : ink::night[3]);
  const auto draw_frozen = [&](int slot, const Sprite& sprite) {
    const Rect ice = lamp.moved({-17 * slot, 0});
    canvas.draw(sprite, ice.corner());
    canvas.tint(ice, ink::blue[4], 45);
  };
  if (gear.switches.zonks_frozen) draw_frozen(1, Tileset::small().stone[0]);
  if (gear.switches.enemies_frozen)
    draw_frozen(2, Tileset::small().left_scissors.snipping[Direction::up][2]);
}

void draw_map(Canvas& canvas, Rect place, const Scene& scene, Rect seen, Ticks time) {
  const auto on_map = [&](Point units) {
    return place.corner() + Point{units.x / 4 * place.width / scene.size.width,
                                  units.y / 4 * place.height / scene.size.height} /
                                (cell_units / 4);
  };
  draw_outline(canvas, place.inset(-1), ink::night[3]);
  draw_small_map(canvas, place, scene);
  const Canvas::Clip clip(canvas, place.inset(-1));
  if (seen.size() != scene.size * cell_units) {
    const Point first = on_map(seen.corner());
    const Point span = on_map({seen.right(), seen.bottom()}) - first;
    draw_outline(canvas, Rect::at(first, {span.x, span.y}).inset(-1), style::accent);
  }
  const auto mark = [&](Point cell, Color color) {
    const Rect dot =
        Rect::around(on_map(cell * cell_units + Point{cell_units, cell_units} / 2), {3, 3});
    canvas.fill(dot.inset(-1), ink::black);
    canvas.fill(dot, color);
  };
  if (const auto exit = std::ranges::find(scene.pieces, Tile::exit, &Piece::tile);
      exit != scene.pieces.end()) {
    mark(scene.place_of(static_cast<int>(exit - scene.pieces.begin())),
         scene.has_enough() && time / 20 % 2 == 0 ? ink::white : ink::yellow[1]);
  }
  if (scene.hero.pose != Hero::Pose::gone) mark(scene.hero.cell, ink::copper[3]);
}

void draw_advice(const Painter& painter, const ViewLayout& layout, const std::string& lesson,
                 const Scene& scene) {
  const Rect place = layout.advice;
  const auto say = [&](const std::string& words, Color color) {
    if (words.empty()) return;
    if (!place.touches(layout.panel)) {
      fill_rounded(painter.canvas, place.inset(0, -1), ink::night[1], 2);
      painter.fitted(place.inset(2, 0), words, {.color = color});
    } else {
      painter.paragraph(place, words, {.font = Font::small(), .color = color});
    }
  };
  const Translator& tr = painter.tr;
  if (scene.outlook == Outlook::no_exit) {
    say(tr(Phrase("This level can no longer be won: there is no exit.")), style::bad);
  } else if (scene.outlook == Outlook::too_few_electrons) {
    say(tr(Phrase("This level can no longer be won: too few electrons are left.")), style::bad);
  } else if (scene.has_enough() && (scene.needed > 0 || lesson.empty())) {
    say(tr(Phrase("The exit is open!")), style::good);
  } else {
    say(lesson, style::text);
  }
}

// A title is a player's text, of any length. One that cannot be wrapped to fit is shortened.
void draw_title(const Painter& painter, Rect place, const std::string& title) {
  const Font& font = Font::small();
  const auto is_too_long = [&](std::string_view word) {
    return text_width(word, font) > place.width;
  };
  const bool fits = paragraph_height(title, font, place.width) <= place.height &&
                    std::ranges::none_of(split_words(title), is_too_long);
  painter.paragraph(place, fits ? title : elided(title, font, place.width),
                    {font, style::quiet_text});
}

}  // namespace

void draw_level_panel(const Painter& painter, const ViewLayout& layout, const Level& level,
                      const DailyEvent* event, const Scene& scene, Rect seen, Ticks time) {
  const Translator& tr = painter.tr;
  draw_panel(painter, layout.panel);
  painter.text(layout.label,
               event != nullptr ? tr(Phrase("Daily")) : level_name(level.setup.level, tr),
               {.color = style::accent});
  draw_title(painter, layout.title,
             event != nullptr ? tr(event->twist) : shown_title(level.setup, tr.language()));
  draw_counter(painter, layout.counter, scene, time);
  draw_clock(painter, layout.clock, scene);
  if (scene.gear) draw_gear(painter, layout.gear, *scene.gear);
  draw_map(painter.canvas, layout.map, scene, seen, time);
  draw_advice(painter, layout,
              event != nullptr ? tr(event->task) : text_in(level.lessons, tr.language().code),
              scene);
  if (!layout.prompts.empty()) painter.canvas.fill(layout.prompts.strip(-3, 1), ink::night[3]);
}

}  // namespace quartet::supaplex
