#include "game/app/app.hpp"

#include "game/app/screen_sync.hpp"
#include "game/screens/navigation.hpp"
#include "game/screens/screens.hpp"
#include "program/terminal.hpp"

#include <SFML/System/Utf.hpp>

namespace linefall::game {
namespace {

constexpr Millis entrance_time = 140ms;

std::string utf8_of(sf::Uint32 character) {
  std::string text;
  sf::Utf8::encode(character, std::back_inserter(text));
  return text;
}

} // namespace

App::App(Launch launch, Millis now) : context_{std::move(launch)} {
  context_.now = now;
  context_.screens.push(title_screen());
  follow_command_line();
}

App::~App() {
  context_.profile.save_settings();
  for (const std::string& problem : context_.profile.take_problems()) {
    complain("linefall", problem);
  }
}

void App::follow_command_line() {
  const Launch& launch = context_.launch;
  if (launch.replay) {
    return watch_replay(context_, *launch.replay);
  }
  const std::string room = launch.room.empty() && launch.server ? launch.server->room : launch.room;
  if (launch.server) {
    Address address = *launch.server;
    address.room = room;
    context_.server_passwords[authority_of(address)] = launch.server_password;
    go_to_server(context_, address);
    first_connection_ = true;
  }
  if (launch.mode || (!launch.server && launch.auto_mode)) {
    play_mode(context_, launch.mode.value_or(Mode::marathon), room);
  } else if (launch.server && !room.empty()) {
    pb::Join join;
    join.set_room(room);
    join.set_password(launch.password);
    join.set_spectate(launch.spectate);
    context_.join(join);
  }
}

void App::frame(Point size, std::span<const sf::Event> events, Millis now) {
  size_ = size;
  context_.now = now;
  if (context_.connection) {
    context_.connection->session().update(now);
  }
  apply_screen_changes();
  context_.screens.top().update(context_);
  apply_screen_changes();
  for (const sf::Event& event : events) {
    handle(event);
  }
  if (const auto repeat = devices_.due_repeat(now)) {
    handle(*repeat);
  }
  for (const std::string& problem : context_.profile.take_problems()) {
    complain("linefall", problem);
    context_.refuse(problem);
  }
  if (context_.screens.top().live()) {
    stars_.stir(now, 1);
  }
  if (!context_.settings().reduced_motion && focused()) {
    stars_.advance(now);
  }
  pass({});
  // The next pass empties the atlas, and then all of this frame fits.
  if (canvas_.atlas().full()) {
    pass({});
  }
}

void App::apply_screen_changes() {
  if (const ServerConnection* connection = context_.connection.get(); first_connection_) {
    first_connection_ = connection != nullptr && !connection->was_online;
    if (first_connection_ && connection->session().status() == client::Status::failed &&
        !connection->session().needs_password()) {
      failure_ = Problem{connection->session().failure()};
    }
  }
  sync_screens(context_);
  Screen* top = &context_.screens.top();
  if (Screen* before = std::exchange(shown_, top); before != nullptr && before != top) {
    before->suspend(context_);
    stars_.stir(context_.now, 4);
    entrance_ = {context_.now, top->live() ? 0ms : entrance_time};
    sync_screens(context_);
    press_held_keys(context_.screens.top());
    context_.profile.save_settings();
  }
  if (shown_ == &context_.screens.top()) {
    context_.screens.sweep();
  }
}

void App::press_held_keys(Screen& screen) {
  for (const Source source : devices_.held()) {
    const auto control = context_.settings().bindings.control_for(source);
    if (screen.live() && control && is_holdable(*control)) {
      screen.take(context_, {source});
    }
  }
}

bool App::still_held(Control control) const {
  return std::ranges::any_of(devices_.held(), [&](Source source) {
    return context_.settings().bindings.control_for(source) == control;
  });
}

void App::handle(const sf::Event& event) {
  for (const Stroke& stroke : devices_.read(event, context_.now)) {
    handle(stroke);
  }
  switch (event.type) {
  case sf::Event::Closed:
    context_.quit = true;
    break;
  case sf::Event::LostFocus:
    pointer_ = {};
    if (context_.connection && context_.connection->in_solo_room() &&
        context_.connection->seated()) {
      pause_if_playing(context_);
    }
    break;
  case sf::Event::TextEntered:
    if (event.text.unicode >= ' ' && event.text.unicode != 0x7F &&
        context_.screens.top().focus().typing) {
      pass({.typed = utf8_of(event.text.unicode)});
    }
    break;
  case sf::Event::MouseMoved:
    pointer_.at = {real(event.mouseMove.x), real(event.mouseMove.y)};
    break;
  case sf::Event::MouseButtonPressed:
    if (event.mouseButton.button == sf::Mouse::Left) {
      pointer_.at = {real(event.mouseButton.x), real(event.mouseButton.y)};
      pointer_.pressed_at = pointer_.at;
      pass({.click = true});
    }
    break;
  case sf::Event::MouseButtonReleased:
    pointer_.pressed_at.reset();
    break;
  case sf::Event::MouseWheelScrolled:
    pass({.wheel = event.mouseWheelScroll.delta});
    break;
  default:
    return;
  }
  apply_screen_changes();
}

void App::handle(const Stroke& stroke) {
  Screen& screen = context_.screens.top();
  if (stroke.edge == Edge::press) {
    context_.device = stroke.source.device;
  }
  if (const auto bound = context_.settings().bindings.control_for(stroke.source);
      stroke.edge == Edge::release && bound && still_held(*bound)) {
    return;
  }
  if (screen.take(context_, stroke) || stroke.edge == Edge::release) {
    return apply_screen_changes();
  }
  Nav nav = nav_for(stroke.source);
  const bool types = screen.focus().typing && types_text(stroke.source);
  const auto control = types || nav != Nav::none ? std::nullopt : context_.pressed(stroke);
  if (control == Control::start || control == Control::back) {
    nav = control == Control::start ? Nav::confirm : Nav::back;
  }
  if (control && handle_anywhere(*control)) {
    return apply_screen_changes();
  }
  if (types && stroke.source == key_source(Key::V) &&
      (holds(Key::LControl) || holds(Key::LSystem)) && read_clipboard) {
    pass({.typed = std::string{trimmed(read_clipboard())}});
  } else if (nav != Nav::none &&
             (stroke.edge == Edge::press || (nav != Nav::confirm && nav != Nav::back))) {
    pass({.nav = nav == Nav::next && holds(Key::LShift) ? Nav::previous : nav});
  }
}

bool App::handle_anywhere(Control control) {
  Settings& settings = context_.settings();
  if (control == Control::help) {
    open_help(context_);
  } else if (control == Control::full_screen) {
    settings.full_screen = !settings.full_screen;
  } else if (control == Control::mute) {
    settings.mute = !settings.mute && !context_.launch.mute;
    context_.launch.mute = false;
    context_.tell(settings.mute ? "Sound off" : "Sound on");
  } else {
    return false;
  }
  return true;
}

void App::draw_beneath() {
  const auto& stack = context_.screens.stack();
  if (!context_.screens.top().see_through()) {
    return;
  }
  Focus unused;
  Ui ui{canvas_, unused, {}, {}, context_.device};
  stack[stack.size() - 2]->draw(context_, ui);
  canvas_.veil(canvas_.bounds(), 0.86F);
}

void App::pass(const UiEvent& event) {
  canvas_.begin(size_);
  stars_.draw(canvas_);
  draw_beneath();
  Screen& screen = context_.screens.top();
  Ui ui{canvas_, screen.focus(), event, pointer_, context_.device};
  const std::size_t first_vertex = canvas_.vertices().size();
  screen.draw(context_, ui);
  if (const float left = 1 - entrance_.progress(context_.now); left > 0 && context_.look().moving) {
    canvas_.fade_from(first_vertex, 1 - 0.7F * left * left);
  }
  context_.toasts.draw(ui, context_.now);
  if (const auto sound = ui.finish()) {
    context_.cues.push_back({*sound});
  }
  if (ui.refusal) {
    context_.refuse(ui.refusal->why);
  }
  if (ui.text_request) {
    context_.screens.push(keyboard_screen(*ui.text_request));
  } else if (event.nav == Nav::back || ui.back_clicked) {
    screen.back(context_);
  }
  apply_screen_changes();
  // What the event changed needs laying out before the next event can find its widget.
  if (event.nav != Nav::none || event.click) {
    pointer_.pressed_at = shown_ == &screen ? pointer_.pressed_at : std::nullopt;
    pass({});
  }
}

} // namespace linefall::game
