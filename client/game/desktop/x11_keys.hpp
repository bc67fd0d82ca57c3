// The game's keys as X knows them: by the symbol on a key, or by the code of its place.
#pragma once

#include "game/input/keys.hpp"

#include <optional>

namespace linefall::game {

/// The place of A on an American keyboard, which has a letter in every layout.
inline constexpr unsigned key_code_of_a = 38;

bool is_latin_letter(unsigned long symbol);
std::optional<Key> key_with_symbol(unsigned long symbol);

/// The letter, digit or sign that an American keyboard has in that place.
std::optional<Key> key_at(unsigned code);

} // namespace linefall::game
