#include "games/quantum/rules/world_cache.h"

#include <array>
#include <optional>
#include <utility>

#include "games/quantum/rules/jungle.h"
#include "games/quantum/rules/scatter.h"

namespace quartet::quantum {
namespace {

World generated_world(const Course& course, bool is_jungle) {
  constexpr std::size_t kept_chunks = 16;
  using Recent = std::array<std::pair<std::optional<std::int64_t>, Chunk>, kept_chunks>;
  return [course, is_jungle, recent = Recent()](std::int64_t index) mutable -> const Chunk& {
    auto& [kept_index, chunk] = recent[static_cast<std::size_t>(index) % kept_chunks];
    if (kept_index != index)
      chunk =
          is_jungle ? jungle_chunk(course, index) : scatter_chunk(course.seed, course.mode, index);
    kept_index = index;
    return chunk;
  };
}

}  // namespace

const World& WorldCache::world_for(const Course& course, bool is_jungle) {
  if (!world_ || course != course_ || is_jungle != is_jungle_) {
    world_ = generated_world(course, is_jungle);
    course_ = course;
    is_jungle_ = is_jungle;
  }
  return world_;
}

}  // namespace quartet::quantum
