#include "games/quantum/view/backdrop.h"

#include <array>
#include <optional>

#include "games/quantum/view/backdrops/jungle.h"

namespace quartet::quantum {
namespace {

constexpr std::array vista_painters{backdrops::paint_double_slit, backdrops::paint_atom_garden,
                                    backdrops::paint_quantum_foam, backdrops::paint_standing_sea,
                                    backdrops::paint_spin_chamber};

const backdrops::Vista& vista_of(int style) {
  static std::array<std::optional<backdrops::Vista>, vista_painters.size()> vistas;
  auto& vista = vistas.at(style);
  if (!vista) vista = vista_painters.at(style)();
  return *vista;
}

}  // namespace

void draw_backdrop(Canvas& canvas, Rect window, int style, std::int64_t camera_x, int camera_y,
                   Ticks time) {
  vista_of(style).draw(canvas, window, camera_x, camera_y, time);
}

void prepare_backdrops() {
  for (int style = 0; style < std::ssize(vista_painters); ++style) vista_of(style);
}

}  // namespace quartet::quantum
