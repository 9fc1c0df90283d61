#pragma once

#include <map>
#include <string>

#include "input/devices.h"

namespace quartet {

/// What the player's keyboard prints on its keys. The default is a US keyboard.
class KeyboardLayout {
 public:
  KeyboardLayout() = default;
  /// A key that is left out is as on a US keyboard. So is one with a letter of another script: a
  /// Russian or a Greek keyboard also prints the Latin letters, in their US places.
  explicit KeyboardLayout(const LayoutChanged& change);

  /// The label to draw on a picture of the key.
  std::string name_of(Key key) const;
  /// The key that prints the letter which a US keyboard has on `key`. If there is no such key, or
  /// no such letter, it is `key` itself.
  Key key_with_letter_of(Key key) const;

 private:
  char32_t capital_of(char32_t symbol) const;

  std::map<Key, char32_t> symbols_;
};

}  // namespace quartet
