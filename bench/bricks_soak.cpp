// The property test of Bricks' collisions, on a million shots.

#include <cstdio>

#include "games/bricks/trials.h"

int main() {
  using namespace quartet::bricks;
  constexpr int shots = 1'000'000;
  for (int seed = 1; seed <= shots; ++seed) {
    quartet::Random random(seed);
    const State state = any_field(random);
    const std::string fault = fault_in_shot(state, any_aim(random, state));
    if (seed % (shots / 20) == 0) std::fprintf(stderr, "%d of %d shots fired\n", seed, shots);
    if (fault.empty()) continue;
    std::printf("Seed %d: %s\n", seed, fault.c_str());
    return 1;
  }
  std::printf("No fault in %d shots.\n", shots);
  return 0;
}
