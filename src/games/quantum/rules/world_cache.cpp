#include "games/quantum/rules/world_cache.h"

#include <array>
#include <optional>
#include <utility>

#include "games/quantum/rules/jungle.h"
#include "games/quantum/rules/scatter.h"

namespace quartet::quantum {
namespace {

World generated_world(const Course& course) {
  constexpr std::size_t kept_chunks = 16;
  using Recent = std::array<std::pair<std::optional<std::int64_t>, Chunk>, kept_chunks>;
  return [course, recent = Recent()](std::int64_t index) mutable -> const Chunk& {
    auto& [kept_index, chunk] = recent[static_cast<std::size_t>(index) % kept_chunks];
    if (kept_index != index)
      chunk = course.tuning.has_jungle ? jungle_chunk(course, index)
                                       : scatter_chunk(course.seed, course.mode, index);
    kept_index = index;
    return chunk;
  };
}

}  // namespace

const World& WorldCache::world_for(const Course& course) {
  if (!world_ || course != course_) {
    world_ = generated_world(course);
    course_ = course;
  }
  return world_;
}

}  // namespace quartet::quantum
