// SFML's events as the game's own.
#pragma once

#include "game/input/events.hpp"

#include <SFML/Window/Event.hpp>

#include <optional>

namespace linefall::game {

/// None for an event that the game has no use for. `zoom` takes the window's pixels to the
/// layout's.
std::optional<InputEvent> input_from(const sf::Event& event, float zoom);

} // namespace linefall::game
