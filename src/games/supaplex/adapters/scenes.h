#pragma once

#include "games/supaplex/rules/classic/rules.h"
#include "games/supaplex/rules/rules.h"
#include "games/supaplex/scene/scene.h"
#include "run/simulation_of.h"

// `RulesAdapter::fill` for each rule set.

namespace quartet::supaplex {

void fill_scene(Scene& scene, const Scene* before, const SimulationOf<Rules>& simulation);
void fill_scene(Scene& scene, const Scene* before, const SimulationOf<classic::Rules>& simulation);

}  // namespace quartet::supaplex
