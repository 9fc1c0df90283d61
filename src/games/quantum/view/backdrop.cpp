#include "games/quantum/view/backdrop.h"

#include <array>
#include <optional>

#include "games/quantum/rules/route.h"
#include "games/quantum/view/backdrops/jungle.h"
#include "games/quantum/view/banks.h"

namespace quartet::quantum {
namespace {

constexpr std::array vista_painters{backdrops::paint_double_slit, backdrops::paint_atom_garden,
                                    backdrops::paint_quantum_foam, backdrops::paint_standing_sea,
                                    backdrops::paint_spin_chamber};

using Vistas = std::array<std::optional<backdrops::Vista>, vista_painters.size()>;

Vistas& painted_vistas() {
  static Vistas vistas;
  return vistas;
}

const backdrops::Vista& vista_of(int style) {
  auto& vista = painted_vistas().at(style);
  if (!vista) vista = vista_painters.at(style)();
  return *vista;
}

}  // namespace

void draw_backdrop(Canvas& canvas, Rect window, int style, std::int64_t camera_x, int camera_y,
                   Ticks time) {
  vista_of(style).draw(canvas, window, camera_x, camera_y, time);
}

void draw_menu_scenery(Canvas& canvas, int style, Ticks time) {
  const Rect area = canvas.bounds();
  const Field field = Field::in(area, area.height > area.width, field_height);
  const Rect window = field.window();
  draw_banks(canvas, area, field, style, time);
  field.draw(canvas, [&](Canvas& world) {
    draw_backdrop(world, window, style, time, (field_height - window.height) / 2, time);
  });
}

void prepare_next_backdrop() {
  for (int style = 0; style < std::ssize(vista_painters); ++style) {
    if (painted_vistas()[style]) continue;
    vista_of(style);
    return;
  }
}

}  // namespace quartet::quantum
