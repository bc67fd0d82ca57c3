#include "game/desktop/window.hpp"

#include "game/desktop/sfml_events.hpp"

#include <SFML/Graphics/Image.hpp>
#include <SFML/Graphics/Vertex.hpp>

#include <utility>

namespace linefall::game {
namespace {

static_assert(sizeof(Vertex) == sizeof(sf::Vertex) &&
              offsetof(Vertex, colour) == offsetof(sf::Vertex, color) &&
              offsetof(Vertex, texel) == offsetof(sf::Vertex, texCoords));

Point size_for_desktop() {
  const sf::VideoMode desktop = sf::VideoMode::getDesktopMode();
  const float height = std::max(std::round(real(desktop.height) * 0.75F), 720.0F);
  return {std::min(std::round(height * 16 / 9), real(desktop.width)),
          std::min(height, real(desktop.height))};
}

bool is_stroke(const InputEvent& event) {
  const auto* moved = std::get_if<input::AxisMoved>(&event);
  return std::holds_alternative<input::KeyChanged>(event) ||
         std::holds_alternative<input::ButtonChanged>(event) ||
         (moved != nullptr && moved->axis >= Axis::pad_x);
}

bool is_from_keyboard(const sf::Event& event) {
  return event.type == sf::Event::KeyPressed || event.type == sf::Event::KeyReleased ||
         event.type == sf::Event::TextEntered;
}

bool may_have_exposed(const sf::Event& event) {
  return event.type == sf::Event::Resized || event.type == sf::Event::GainedFocus ||
         event.type == sf::Event::MouseEntered;
}

/// Only X numbers its windows.
template <typename Handle> unsigned long number_of_window(Handle handle) {
  if constexpr (std::is_integral_v<Handle>) {
    return handle;
  }
  return 0;
}

/// A T piece.
void set_icon(sf::Window& window) {
  constexpr int cell = 16;
  constexpr int side = 3 * cell;
  std::vector<Pixel> pixels(std::size_t{side} * side);
  for (int index = 0; index < side * side; ++index) {
    const int x = index % side;
    const int y = index / side - cell / 2;
    const bool filled = y >= 0 && (y / cell == 0 || (y / cell == 1 && x / cell == 1));
    if (filled && x % cell != 0 && y % cell != 0) {
      pixels[index] = pixel_of(colour_of(Piece::t));
    }
  }
  window.setIcon(side, side, pixels.front().data());
}

} // namespace

Window::Window(std::optional<Point> size, const Settings& settings,
               std::unique_ptr<X11Keyboard> keyboard)
    : keyboard_{std::move(keyboard)}, windowed_size_{size ? *size : size_for_desktop()},
      full_screen_{settings.full_screen} {
  open();
  if (!texture_.create(Atlas::side, Atlas::side)) {
    throw std::runtime_error{
        "the graphics driver refused a 2048-pixel texture. Check that OpenGL works"};
  }
  texture_.setSmooth(true);
}

void Window::open() {
  const sf::VideoMode windowed{static_cast<unsigned>(windowed_size_.x),
                               static_cast<unsigned>(windowed_size_.y)};
  const sf::VideoMode desktop = sf::VideoMode::getDesktopMode();
  window_.create(full_screen_ ? desktop : windowed, "Linefall",
                 full_screen_ ? sf::Style::Fullscreen : sf::Style::Default);
  if (keyboard_) {
    keyboard_->attach(number_of_window(window_.getSystemHandle()));
  }
  // With no window manager to place it, SFML 2.5 lets it hang over the screen's lower edge.
  const int spare = static_cast<int>(desktop.height) - static_cast<int>(window_.getSize().y);
  if (SFML_VERSION_MINOR < 6 && spare >= 0 && window_.getPosition().y > spare) {
    window_.setPosition({window_.getPosition().x, spare / 2});
  }
  set_icon(window_);
  vsync_.reset();
  pointer_hidden_ = false;
  title_.clear();
  shown_.clear();
}

void Window::apply(const Settings& settings) {
  if (settings.full_screen != full_screen_) {
    windowed_size_ = full_screen_ ? windowed_size_ : size();
    full_screen_ = settings.full_screen;
    // The old window takes the releases of its held keys with it.
    events_.insert(events_.end(), {input::FocusChanged{false}, input::FocusChanged{true}});
    if (keyboard_) {
      keyboard_->detach();
    }
    open();
  }
  if (std::exchange(vsync_, settings.vsync) != settings.vsync) {
    window_.setVerticalSyncEnabled(settings.vsync);
  }
}

Point Window::size() const {
  const Point pixels{real(std::max(window_.getSize().x, 1U)),
                     real(std::max(window_.getSize().y, 1U))};
  const float zoom = std::max(smallest_window / std::min(pixels.x, pixels.y), 1.0F);
  return {std::round(pixels.x * zoom), std::round(pixels.y * zoom)};
}

float Window::zoom() const {
  return size().x / real(std::max(window_.getSize().x, 1U));
}

void Window::set_typing(bool typing) {
  if (keyboard_) {
    keyboard_->set_typing(typing);
  }
}

void Window::open_gamepads() {
  if (!gamepads_) {
    gamepads_.emplace();
  }
}

void Window::read_events() {
  const std::size_t known = events_.size();
  for (sf::Event event{}; window_.pollEvent(event);) {
    exposed_ = exposed_ || may_have_exposed(event);
    if (auto input =
            keyboard_ && is_from_keyboard(event) ? std::nullopt : input_from(event, zoom())) {
      events_.push_back(std::move(*input));
    }
  }
  if (keyboard_) {
    keyboard_->read(events_);
  }
  if (gamepads_) {
    gamepads_->read(events_);
  }
  for (const InputEvent& event : std::span{events_}.subspan(known)) {
    keys_used_last_ =
        is_stroke(event) || (keys_used_last_ && !std::holds_alternative<input::MouseMoved>(event));
  }
}

std::vector<InputEvent> Window::take_events() {
  read_events();
  return std::exchange(events_, {});
}

bool Window::has_strokes() {
  read_events();
  return std::ranges::any_of(events_, is_stroke);
}

void Window::hide_pointer_while(bool in_play) {
  if (const bool hidden = in_play && keys_used_last_;
      hidden != std::exchange(pointer_hidden_, hidden)) {
    window_.setMouseCursorVisible(!hidden);
  }
}

void Window::set_title(const std::string& title) {
  if (title != title_) {
    title_ = title;
    window_.setTitle(sf::String::fromUtf8(title.begin(), title.end()));
  }
}

bool Window::differs(const Canvas& canvas) const {
  return !same_vertices(canvas.vertices(), shown_);
}

void Window::render(Canvas& canvas) {
  if (const Atlas::Band band = canvas.atlas().take_changes(); band.top < band.bottom) {
    texture_.update(canvas.atlas().row(band.top)->data(), Atlas::side,
                    static_cast<unsigned>(band.bottom - band.top), 0,
                    static_cast<unsigned>(band.top));
  }
  const auto* vertices = reinterpret_cast<const sf::Vertex*>(canvas.vertices().data());
  const std::size_t backdrop = canvas.backdrop_vertices();
  sf::RenderStates blended{&texture_};
  blended.blendMode = {sf::BlendMode::One, sf::BlendMode::OneMinusSrcAlpha};
  window_.setView(sf::View{{0, 0, canvas.bounds().w, canvas.bounds().h}});
  window_.draw(vertices, backdrop, sf::Triangles, sf::BlendNone);
  window_.draw(vertices + backdrop, canvas.vertices().size() - backdrop, sf::Triangles, blended);
}

void Window::show(Canvas& canvas) {
  render(canvas);
  window_.display();
  shown_.assign(canvas.vertices().begin(), canvas.vertices().end());
}

std::optional<Problem> Window::save(Canvas& canvas, const std::string& path) {
  render(canvas);
  sf::Texture copy;
  copy.create(window_.getSize().x, window_.getSize().y);
  copy.update(window_);
  if (!copy.copyToImage().saveToFile(path)) {
    return Problem{"cannot write " + path + ". Check that its folder exists and can be written to"};
  }
  return std::nullopt;
}

} // namespace linefall::game
