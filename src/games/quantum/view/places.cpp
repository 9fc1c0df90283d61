#include "games/quantum/view/places.h"

#include <array>

#include "games/quantum/rules/trials.h"

namespace quartet::quantum {
namespace {

// Red, pink, blue, green and yellow are kept for what moves, for lives and for bonuses.
constexpr std::array amethyst{ink::violet[0], ink::violet[1], ink::violet[2], ink::violet[3],
                              ink::steel[3]};
constexpr std::array amber{ink::copper[0], ink::copper[1], ink::copper[2], ink::copper[3],
                           ink::copper[4]};
constexpr std::array silver{ink::night[2], ink::steel[0], ink::steel[1], ink::steel[2], ink::white};

constexpr std::array<SectorStyle, sector_count> sector_styles{{
    {Phrase("The double slit"), {amethyst}, {silver}},
    {Phrase("The atom garden"), {amber}, {silver}},
    {Phrase("Quantum foam"), {silver, Finish::glassy}, {amethyst, Finish::glassy}},
    {Phrase("The standing sea"), {amethyst}, {amber}},
    {Phrase("The spin chamber"), {silver}, {amber, Finish::wound}},
}};

constexpr std::array<TrialTitle, trials.size()> trial_titles{{
    {Phrase("First sparks"), Phrase("Follow the trails: they are faster")},
    {Phrase("Slalom"), Phrase("Graze the tip of every spire")},
    {Phrase("Tunnel"), Phrase("Hug the wall")},
    {Phrase("Leap of faith"), Phrase("Land cleanly from the largest cloud")},
    {Phrase("The grating"), Phrase("Thread the narrow slits")},
    {Phrase("Barriers"), Phrase("Reach each barrier as the ring closes")},
    {Phrase("Gates"), Phrase("Slip past the jaws")},
    {Phrase("Empty tank"), Phrase("Daring is your only fuel")},
    {Phrase("The boiling"), Phrase("Watch what blinks")},
    {Phrase("The collapse"), Phrase("Do not look back")},
}};

}  // namespace

const SectorStyle& sector_style(int style) { return sector_styles[style]; }

std::optional<Phrase> name_of(Piece piece) {
  switch (piece) {
    case Piece::tunnel: return Phrase("Tunnel");
    case Piece::slalom: return Phrase("Slalom");
    case Piece::gates: return Phrase("Gates");
    case Piece::barrier: return Phrase("Barrier");
    case Piece::chase: return Phrase("Chase");
    case Piece::grating: return Phrase("The grating");
    case Piece::great_atoms: return Phrase("The great atoms");
    case Piece::boiling: return Phrase("The boiling");
    case Piece::storm: return Phrase("The storm");
    case Piece::collapse: return Phrase("The collapse");
    default: return std::nullopt;
  }
}

const TrialTitle& title_of_trial(int number) { return trial_titles[number - 1]; }

}  // namespace quartet::quantum
