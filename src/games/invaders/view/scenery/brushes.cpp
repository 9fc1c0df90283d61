#include "games/invaders/view/scenery/brushes.h"

#include "gfx/shapes.h"

namespace quartet::invaders::scenery {

double wave(int x, int cycles, double phase) {
  return std::sin(full_turn * cycles * x / backdrop.width + phase);
}

void stand(Canvas& layer, const Canvas& picture, Point foot) {
  const Point corner = foot - Point{picture.size().width / 2, picture.size().height};
  for (const int lap : {-1, 0, 1}) layer.draw(picture, corner + Point{lap * layer.size().width, 0});
}

void fill_polygon(Canvas& canvas, std::initializer_list<Point> corners, Color color) {
  brushwork::for_each_row_of(corners, [&](Rect row) { canvas.fill(row, color); });
}

void fill_oval(Canvas& canvas, Rect area, Color color) {
  for (int row = 0; row < area.height; ++row) {
    const double down = (2.0 * row + 1) / area.height - 1;
    const int margin = whole(area.width * (1 - std::sqrt(1 - down * down)) / 2);
    canvas.fill(area.strip(row, 1).inset(margin, 0), color);
  }
}

void light_edges(Canvas& picture, Point to_light, Color color) {
  paint_each(picture, picture.bounds(), [&](Point at) {
    if (picture.at(at).is_clear()) return Color{};
    const Point beside = at + to_light;
    return !picture.bounds().contains(beside) || picture.at(beside).is_clear() ? color : Color{};
  });
}

}  // namespace quartet::invaders::scenery
