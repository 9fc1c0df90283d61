#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "games/quantum/rules/state.h"
#include "text/translator.h"

namespace quartet::quantum {

// The pages of "How to play". Each is played under the real rules, in a small scripted world.

struct Lesson {
  enum class Topic : std::uint8_t { controls, daring, jump, bonus, slow_zone };

  Topic topic = Topic::bonus;
  Phrase title;
  Phrase words;
  std::optional<BonusKind> bonus_kind;
};

inline constexpr std::array<Lesson, 8> lessons{{
    {Lesson::Topic::controls, Phrase("Fly far, and fast"),
     Phrase("Your score is the distance. Reach the end of five sectors, and it is the time that "
            "counts.")},
    {Lesson::Topic::daring, Phrase("Daring is faster"),
     Phrase("Graze an obstacle, thread a slit or gather sparks, and you get fuel and a burst above "
            "top speed. The sparks mark the dangerous lines.")},
    {Lesson::Topic::jump, Phrase("The jump"),
     Phrase("Every six seconds, when the ring closes, the ship jumps to any point of its cloud, "
            "and its speed changes. Keep the cloud off obstacles: a clean landing gives a burst.")},
    {Lesson::Topic::bonus, Phrase("Smaller cloud"),
     Phrase("A small cloud fits through the gaps. But the surer your place, the less sure your "
            "speed: each jump upsets it more, and bursts stay small."),
     BonusKind::sharp_position},
    {Lesson::Topic::bonus, Phrase("Steadier speed"),
     Phrase("Jumps barely touch your speed, bursts go higher, and a clean landing pays more. But "
            "the cloud grows: look for the large clearings."),
     BonusKind::sharp_speed},
    {Lesson::Topic::slow_zone, Phrase("Slow zone"),
     Phrase("A blue band does no harm, but you crawl through it. Reach it as the ring closes, and "
            "you tunnel through with the highest burst.")},
    {Lesson::Topic::bonus, Phrase("Extra life"),
     Phrase("Hitting an obstacle costs a life. You start with five, and can hold six."),
     BonusKind::life},
    {Lesson::Topic::bonus, Phrase("Fuel"),
     Phrase("Fuel burns only while you speed up or slow down. At top speed, hold Faster to boost: "
            "that burns the orange part of the tank."),
     BonusKind::fuel},
}};

/// Each `showing` has other luck in its jump.
State start_of_lesson(std::uint32_t showing);
Chunk chunk_of_lesson(const Lesson& lesson, std::int64_t index);
Input input_of_lesson(const Lesson& lesson, const State& state);

}  // namespace quartet::quantum
