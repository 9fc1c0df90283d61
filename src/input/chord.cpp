#include "input/chord.h"

namespace quartet {

char Chord::letter() const {
  if (symbol >= U'a' && symbol <= U'z') return static_cast<char>(symbol);
  if (symbol >= U'A' && symbol <= U'Z') return static_cast<char>(symbol - U'A' + U'a');
  // A layout for another script, such as Russian, has the Latin letters where a US keyboard does.
  constexpr char32_t first_after_latin = 0x370;
  if (symbol < first_after_latin || !is_letter(key)) return 0;
  return static_cast<char>('a' + static_cast<int>(key) - static_cast<int>(Key::a));
}

}  // namespace quartet
