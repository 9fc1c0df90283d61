#pragma once

#include <array>

#include "games/quantum/rules/trials.h"
#include "text/translator.h"

namespace quartet::quantum {

struct TrialTitle {
  Phrase name;
  Phrase idea;
};

inline constexpr std::array<TrialTitle, trials.size()> trial_titles{{
    {Phrase("First sparks"), Phrase("Follow the trails: they are faster")},
    {Phrase("Slalom"), Phrase("Graze the tip of every spire")},
    {Phrase("Tunnel"), Phrase("Hug the wall")},
    {Phrase("Leap of faith"), Phrase("Land cleanly from the largest cloud")},
    {Phrase("The grating"), Phrase("Thread the narrow slits")},
    {Phrase("Tunnelling"), Phrase("Reach each blue band as the ring closes")},
    {Phrase("Gates"), Phrase("Slip past the jaws")},
    {Phrase("Empty tank"), Phrase("Daring is your only fuel")},
    {Phrase("The boiling"), Phrase("Watch what blinks")},
    {Phrase("The collapse"), Phrase("Do not look back")},
}};

/// `number` counts from 1.
constexpr const TrialTitle& title_of_trial(int number) { return trial_titles[number - 1]; }

}  // namespace quartet::quantum
