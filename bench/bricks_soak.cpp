// bricks_soak [SHOTS]: the property test of Bricks' collisions, by default on a million shots.

#include <algorithm>
#include <cstdio>
#include <cstdlib>

#include "games/bricks/trials.h"

int main(int count, char** arguments) {
  using namespace quartet::bricks;
  const int shots =
      count > 1 ? static_cast<int>(std::strtol(arguments[1], nullptr, 10)) : 1'000'000;
  for (int seed = 1; seed <= shots; ++seed) {
    quartet::Random random(seed);
    const State state = any_field(random);
    const std::string fault = fault_in_shot(state, any_aim(random, state));
    if (seed % std::max(1, shots / 20) == 0)
      std::fprintf(stderr, "%d of %d shots fired\n", seed, shots);
    if (fault.empty()) continue;
    std::printf("Seed %d: %s\n", seed, fault.c_str());
    return 1;
  }
  std::printf("No fault in %d shots.\n", shots);
  return 0;
}
