#include "game/desktop/sfml_events.hpp"

#include <SFML/System/Utf.hpp>

namespace linefall::game {
namespace {

static_assert(key_count == sf::Keyboard::KeyCount &&
              static_cast<int>(Key::space) == sf::Keyboard::Space);

std::optional<InputEvent> typed(sf::Uint32 character) {
  std::string text;
  sf::Utf8::encode(character, std::back_inserter(text));
  return character >= ' ' && character != 0x7F ? std::optional{InputEvent{input::Typed{text}}}
                                               : std::nullopt;
}

} // namespace

std::optional<InputEvent> input_from(const sf::Event& event, float zoom) {
  using namespace input;
  const auto is = [&](sf::Event::EventType pressed) {
    return event.type == pressed ? Is::down : Is::up;
  };
  const auto point = [zoom](int x, int y) { return Point{real(x), real(y)} * zoom; };
  switch (event.type) {
  case sf::Event::KeyPressed:
  case sf::Event::KeyReleased:
    // SFML names a key by the symbol on it, so its label is right in any layout.
    if (event.key.code == sf::Keyboard::Unknown) {
      return std::nullopt;
    }
    return KeyChanged{static_cast<Key>(event.key.code), is(sf::Event::KeyPressed)};
  case sf::Event::LostFocus:
  case sf::Event::GainedFocus:
    return FocusChanged{event.type == sf::Event::GainedFocus};
  case sf::Event::TextEntered:
    return typed(event.text.unicode);
  case sf::Event::MouseMoved:
    return MouseMoved{point(event.mouseMove.x, event.mouseMove.y)};
  case sf::Event::MouseButtonPressed:
  case sf::Event::MouseButtonReleased:
    if (event.mouseButton.button != sf::Mouse::Left) {
      return std::nullopt;
    }
    return MouseButtonChanged{point(event.mouseButton.x, event.mouseButton.y),
                              is(sf::Event::MouseButtonPressed)};
  case sf::Event::MouseWheelScrolled:
    return WheelTurned{event.mouseWheelScroll.delta};
  case sf::Event::Closed:
    return CloseAsked{};
  default:
    return std::nullopt;
  }
}

} // namespace linefall::game
