#include "games/quantum/rules/jungle.h"

#include <cmath>
#include <functional>
#include <set>

#include "games/quantum/flights.h"
#include "games/quantum/rules/trials.h"
#include "games/quantum/view/backdrop.h"
#include "games/quantum/view/figures.h"
#include "games/quantum/view/obstacles.h"
#include "games/quantum/view/view.h"
#include "run/simulation_of.h"
#include "support/checks.h"

namespace quartet::quantum {
namespace {

constexpr int lap_chunks = sector_count * chunks_per_sector;

class EachJungle : public testing::TestWithParam<int> {};
INSTANTIATE_TEST_SUITE_P(Quantum, EachJungle, testing::Values(2, 3));

TEST_P(EachJungle, CanBeFlownThroughAtTopSpeedSetPiecesAndAll) {
  for (std::uint32_t seed = 1; seed <= 3; ++seed) {
    for (int sector = 1; sector <= 2 * sector_count; ++sector)
      EXPECT_TRUE(finds_route(start_under(GetParam(), {seed, Mode::endless, sector})))
          << seed << ' ' << sector;
  }
  for (int trial = 1; trial <= std::ssize(trials); ++trial)
    EXPECT_TRUE(finds_route(start_under(GetParam(), {1, Mode::trial, trial}))) << trial;
}

TEST_P(EachJungle, GivesNoFreeRideAtAnyHeight) {
  for (int y = highest_y; y <= lowest_y; y += from_px(20))
    EXPECT_LT(straight_flight(start_under(GetParam(), {static_cast<std::uint32_t>(y)}), y),
              2 * sector_width)
        << y;
}

TEST_P(EachJungle, HasEverySetPieceInALapAndEndsEachSectorInItsOwnFinale) {
  for_any_seed([](Random& random) {
    const Course course =
        start_under(GetParam(), {static_cast<std::uint32_t>(random.below(1'000'000))}).course();
    std::set<Piece> met;
    int plain_chunks = 0;
    for (int chunk = 0; chunk < lap_chunks; ++chunk) {
      const Piece piece = course.stretch_at(chunk).piece;
      met.insert(piece);
      plain_chunks = piece >= Piece::tunnel || piece == Piece::runway ? 0 : plain_chunks + 1;
      RC_ASSERT(plain_chunks <= 7);  // 15 s at the starting speed.
    }
    const std::set<Piece> absent =
        GetParam() == 2 ? std::set{Piece::runway, Piece::slow_zone} : std::set{Piece::barrier};
    for (int piece = 0; piece <= static_cast<int>(Piece::collapse); ++piece)
      RC_ASSERT(met.contains(static_cast<Piece>(piece)) !=
                absent.contains(static_cast<Piece>(piece)));
    for (int sector = 0; sector < sector_count; ++sector) {
      const Piece last = course.stretch_at((sector + 1) * chunks_per_sector - 1).piece;
      RC_ASSERT(static_cast<int>(last) == static_cast<int>(Piece::grating) + sector);
    }
  });
}

TEST_P(EachJungle, KeepsEveryObstacleWithinReachOfItsChunk) {
  const Course course = start_under(GetParam(), {7, Mode::endless}).course();
  for (int index = 0; index < 2 * lap_chunks; ++index) {
    for (const Obstacle& obstacle : jungle_chunk(course, index).obstacles) {
      for (int clock = 0; clock < clock_period; clock += 60) {
        const Rect bounds = Outline(obstacle.shape_at(clock)).bounds(0);
        ASSERT_GE(bounds.x, -chunk_overhang) << index;
        ASSERT_LE(bounds.right(), chunk_width + chunk_overhang) << index;
      }
    }
  }
}

TEST(QuantumJungle, GetsFasterAndTighterLapAfterLap) {
  const Course course{1, Mode::endless};
  for (int start = 0; start < 10 * lap_chunks; start += lap_chunks) {
    EXPECT_GT(course.tailwind_at(start + lap_chunks), course.tailwind_at(start));
    EXPECT_LE(course.clearing_at(start + lap_chunks).radius, course.clearing_at(start).radius);
  }
  EXPECT_EQ(course.tailwind_at(lap_chunks - 1), 0);
}

std::set<std::uint32_t> colours_in(const Canvas& picture) {
  std::set<std::uint32_t> colours;
  for (const Color color : picture.pixels()) colours.insert(color.argb);
  // Outlines and highlights are no thing's colour.
  for (const Color neutral : {Color{}, ink::black, ink::night[1], ink::white})
    colours.erase(neutral.argb);
  return colours;
}

TEST(QuantumPictures, GiveWhatMovesWhatStandsBonusesAndLivesNoColourInCommon) {
  const Size size{chunk_width, field_height};
  Canvas moving(size);
  Canvas still(size);
  Canvas bonuses(size);
  Canvas lives(size);
  std::array<std::set<std::uint32_t>, 4> kinds;
  const Course course{3};
  for (int index = 0; index < lap_chunks; index += 3) {
    std::vector<Obstacle> lively = jungle_chunk(course, index).obstacles;
    std::vector<Obstacle> others = lively;
    std::erase_if(lively, std::not_fn(&Obstacle::is_lively));
    std::erase_if(others, std::mem_fn(&Obstacle::is_lively));
    draw_obstacles(moving, {}, lively, index, sector_style(course.style_at(index)));
    draw_obstacles(still, {}, others, index, sector_style(course.style_at(index)));
    if (index % 15 != 12) continue;
    kinds[0].merge(colours_in(moving));
    kinds[1].merge(colours_in(still));
  }
  for (const int time : {0, 20}) {
    draw_bonus(lives, {50, 50 + 3 * time}, BonusKind::life, time);
    for (int x = 0; const BonusKind kind :
                    {BonusKind::sharp_position, BonusKind::sharp_speed, BonusKind::fuel})
      draw_bonus(bonuses, {x += 60, 50 + 3 * time}, kind, time);
    draw_mote(bonuses, {300, 50 + 3 * time}, time);
  }
  kinds[2] = colours_in(bonuses);
  kinds[3] = colours_in(lives);
  std::set<std::uint32_t> seen;
  for (const auto& colours : kinds) {
    EXPECT_THAT(colours, Not(IsEmpty()));
    for (const std::uint32_t colour : colours)
      EXPECT_TRUE(seen.insert(colour).second) << std::hex << colour;
  }
}

// The mean relative luminance of what is drawn, from 0 to 1.
double luminance_of(const Canvas& picture) {
  double sum = 0;
  int count = 0;
  for (const Color color : picture.pixels()) {
    if (color.is_clear()) continue;
    const auto linear = [&](unsigned shift) {
      return std::pow((color.argb >> shift & 255U) / 255.0, 2.2);
    };
    sum += 0.2126 * linear(16) + 0.7152 * linear(8) + 0.0722 * linear(0);
    ++count;
  }
  return sum / count;
}

// The ratio is the one that the WCAG ask of text.
TEST(QuantumPictures, SetEachSectorsObstaclesOffFromItsBackdrop) {
  for (int style = 0; style < sector_count; ++style) {
    Canvas backdrop({640, field_height});
    draw_backdrop(backdrop, backdrop.bounds(), style, 0, 0, 0);
    for (const Material& material : {sector_style(style).growth, sector_style(style).trim}) {
      Canvas ball({60, 60});
      draw_solid(ball, Shape::circle(from_px({30, 30}), from_px(20)), material,
                 /*high_contrast=*/false);
      EXPECT_GT((luminance_of(ball) + 0.05) / (luminance_of(backdrop) + 0.05), 4.5) << style;
    }
  }
}

TEST(QuantumPictures, ShowNothingOfTheWorldInTheStripOfTheHud) {
  const Translator tr(languages.front());
  const auto strip_of = [&](std::uint32_t seed) {
    const SimulationPtr simulation = start<Rules>({seed, Mode::campaign, 2});
    Canvas canvas(LeastSize().wide);
    View().draw({canvas, tr}, canvas.bounds(), *simulation, 1);
    Canvas strip({canvas.size().width, jungle_top});
    strip.draw(canvas, {});
    return std::pair(strip, canvas);
  };
  EXPECT_TRUE(strip_of(1).first == strip_of(2).first);
  EXPECT_FALSE(strip_of(1).second == strip_of(2).second);
  State state = start_under(2, {});
  Events events;
  for (int tick = 0; tick < 90; ++tick)
    Rules::step(state, {.pointing = true, .course = 270 * degree}, events);
  EXPECT_EQ(to_px(state.ship.y) - 10, jungle_top);
}

}  // namespace
}  // namespace quartet::quantum
