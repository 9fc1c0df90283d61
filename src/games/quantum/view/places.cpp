#include "games/quantum/view/places.h"

#include <array>

namespace quartet::quantum {
namespace {

// Red, pink, blue, green and yellow are kept for what moves, for lives and for bonuses. No
// obstacle has the hue of its sector's backdrop, or any shade as dark.
constexpr std::array quartz{ink::granite[1], ink::granite[2], ink::granite[3], ink::granite[4],
                            ink::white};
constexpr std::array amethyst{ink::violet[2], ink::violet[3], ink::lilac[0], ink::lilac[1],
                              ink::white};
constexpr std::array amber{ink::copper[1], ink::copper[2], ink::copper[3], ink::copper[4],
                           ink::granite[4]};
constexpr std::array silver{ink::steel[0], ink::steel[1], ink::steel[2], ink::steel[3], ink::white};

constexpr std::array<SectorStyle, sector_count> sector_styles{{
    {Phrase("The double slit"), {quartz}, {amber}, ink::violet},
    {Phrase("The atom garden"), {amber}, {silver}, ink::green},
    {Phrase("Quantum foam"), {silver, Finish::glassy}, {amber, Finish::glassy}, ink::violet},
    {Phrase("The standing sea"), {amethyst}, {amber}, ink::blue},
    {Phrase("The spin chamber"), {silver}, {amber, Finish::wound}, ink::granite},
}};

}  // namespace

const SectorStyle& sector_style(int style) { return sector_styles[style]; }

std::optional<Phrase> name_of(Piece piece) {
  switch (piece) {
    case Piece::tunnel: return Phrase("Tunnel");
    case Piece::slalom: return Phrase("Slalom");
    case Piece::gates: return Phrase("Gates");
    case Piece::barrier: return Phrase("Barrier");
    case Piece::slow_zone: return Phrase("Slow zone");
    case Piece::chase: return Phrase("Chase");
    case Piece::grating: return Phrase("The grating");
    case Piece::great_atoms: return Phrase("The great atoms");
    case Piece::boiling: return Phrase("The boiling");
    case Piece::storm: return Phrase("The storm");
    case Piece::collapse: return Phrase("The collapse");
    default: return std::nullopt;
  }
}

}  // namespace quartet::quantum
