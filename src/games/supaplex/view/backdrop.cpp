#include "games/supaplex/view/backdrop.h"

#include <array>
#include <vector>

#include "core/random.h"
#include "gfx/packed_picture.h"
#include "gfx/regions.h"
#include "gfx/shapes.h"

namespace quartet::supaplex {
namespace {

constexpr int track_pitch = 10;  // px between the nodes that tracks run through.
constexpr std::array<Point, 8> compass{
    {{1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}, {0, -1}, {1, -1}}};

using CopperTrack = std::vector<Point>;  // A track's pixels, in order.

// Lays tracks that bend by 45 degrees and never meet or cross.
class Router {
 public:
  explicit Router(Size size)
      : nodes_{0, 0, size.width / track_pitch + 1, size.height / track_pitch + 1},
        taken_(nodes_.size().area()) {}

  CopperTrack lay() {
    Point node{random_.below(nodes_.width), random_.below(nodes_.height)};
    int heading = 2 * random_.below(4);
    std::vector<Point> route;
    for (int left = random_.between(6, 22); left > 0 && is_free(node); --left) {
      route.push_back(node);
      if (random_.below(heading % 2 == 0 ? 6 : 2) == 0)
        heading = (heading + 7 + 2 * random_.below(2)) % 8;
      const Point way = compass[heading];
      if (!is_free(node + Point{way.x, 0}) && !is_free(node + Point{0, way.y})) break;
      node = node + way;
    }
    return route.size() < 5 ? CopperTrack() : claim(route);
  }

 private:
  bool is_free(Point node) const {
    return nodes_.contains(node) && !taken_[node.y * nodes_.width + node.x];
  }

  CopperTrack claim(const std::vector<Point>& route) {
    CopperTrack track;
    for (std::size_t index = 0; index < route.size(); ++index) {
      const Point node = route[index];
      taken_[node.y * nodes_.width + node.x] = true;
      for (int step = 0; index + 1 < route.size() && step < track_pitch; ++step) {
        track.push_back(node * track_pitch + (route[index + 1] - node) * step);
      }
    }
    return track;
  }

  Random random_{7};
  Rect nodes_;
  std::vector<bool> taken_;
};

struct Circuit {
  Size size;
  PackedPicture picture;
  std::vector<CopperTrack> tracks;
};

Circuit etch_circuit(Size size) {
  constexpr int area_per_attempt = 548;  // px²
  Circuit circuit{size};
  Canvas picture(size);
  picture.fill(picture.bounds(), ink::black);
  draw_glow(picture, picture.bounds().inset(-size.width * 13 / 32, -size.height * 5 / 12),
            ink::green[0]);
  Router router(size);
  for (int attempt = 0; attempt < size.area() / area_per_attempt; ++attempt) {
    const CopperTrack track = router.lay();
    if (track.empty()) continue;
    for (const Point pixel : track) picture.fill(Rect::at(pixel, {2, 2}), ink::green[1]);
    for (const Point pad : {track.front(), track.back()}) {
      fill_disc(picture, pad, 3, ink::green[1]);
      fill_disc(picture, pad, 1, ink::black);
    }
    circuit.tracks.push_back(track);
  }
  circuit.picture = PackedPicture(picture);
  return circuit;
}

}  // namespace

void draw_backdrop(Canvas& canvas, Ticks time, Rect covered) {
  constexpr int pulse_period_ticks = 1300;
  constexpr int pulse_length = 14;  // px
  static Circuit circuit;
  if (circuit.size != canvas.size()) circuit = etch_circuit(canvas.size());
  for (const Rect part : parts_around(covered, canvas.bounds())) {
    const Canvas::Clip clip(canvas, part);
    circuit.picture.draw(canvas, {});
  }
  Random random;
  for (const CopperTrack& track : circuit.tracks) {
    const auto head =
        static_cast<int>((time + random.below(pulse_period_ticks)) % pulse_period_ticks);
    for (int behind = pulse_length; behind >= 0; --behind) {
      if (head < behind || head - behind >= std::ssize(track)) continue;
      canvas.fill(Rect::at(track[head - behind], {2, 2}), ink::green[behind < 4 ? 3 : 2]);
    }
  }
}

}  // namespace quartet::supaplex
