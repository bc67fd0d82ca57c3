#include "game/app/app.hpp"

#include "game/app/screen_sync.hpp"
#include "game/screens/navigation.hpp"
#include "game/screens/screens.hpp"
#include "language/languages.hpp"

#include <fmt/core.h>

namespace linefall::game {
namespace {

constexpr Millis entrance_time = 140ms;

void log_problem(const std::string& problem) {
  fmt::print(stderr, "linefall: {}\n", printable(problem));
}

} // namespace

App::App(Launch launch, Millis now, ScreenPointer first)
    : context_{std::move(launch)}, canvas_{context_.launch.fonts} {
  context_.now = now;
  language_setting_ = context_.settings().language;
  choose_language(context_.launch.language.empty() ? language_setting_ : context_.launch.language);
  context_.screens.push(first ? std::move(first) : title_screen());
  follow_command_line();
}

App::~App() {
  context_.save_work();
  for (const std::string& problem : context_.profile.take_problems()) {
    log_problem(problem);
  }
}

void App::follow_command_line() {
  const Launch& launch = context_.launch;
  if (launch.replay) {
    return watch_replay(context_, *launch.replay);
  }
  const std::string room = launch.room.empty() && launch.server ? launch.server->room : launch.room;
  if (const auto& server = launch.server ? launch.server : launch.home) {
    context_.server_passwords[authority_of(*server)] = launch.server_password;
  }
  if (launch.server) {
    Address address = *launch.server;
    address.room = room;
    go_to_server(context_, address);
    first_connection_ = true;
  }
  if (launch.server && launch.tournament != 0) {
    show_tournament(context_, launch.tournament);
  } else if (!launch.fumen.empty()) {
    open_fumen(context_, launch.fumen);
  } else if (launch.preset) {
    context_.screens.push(preset_screen(*launch.preset, Scope::menu));
  } else if (launch.mode || (!launch.server && launch.auto_mode)) {
    play_mode(context_, launch.mode.value_or(Mode::marathon), room);
  } else if (launch.server && !room.empty()) {
    pb::Join join;
    join.set_room(room);
    join.set_password(launch.password);
    join.set_spectate(launch.spectate);
    context_.join(join);
  }
}

void App::act(std::span<const InputEvent> events, Millis now) {
  now = context_.now = std::max(now, context_.now);
  if (const std::string& setting = context_.settings().language; setting != language_setting_) {
    language_setting_ = setting;
    choose_language(setting);
  }
  if (context_.connection) {
    context_.connection->session().update(now);
  }
  apply_screen_changes();
  context_.screens.top().update(context_);
  apply_screen_changes();
  for (const InputEvent& event : events) {
    handle(event);
  }
  if (const auto repeat = devices_.due_repeat(now)) {
    handle(*repeat);
  }
  for (const std::string& problem : context_.profile.take_problems()) {
    log_problem(problem);
    context_.refuse(problem);
  }
}

Volumes App::volumes() const {
  const Settings& settings = context_.settings();
  const Screen& screen = context_.screens.top();
  const bool musical = screen.live() ? !context_.connection || context_.connection->round_running()
                                     : screen.name() == "Settings";
  if (settings.mute || context_.launch.mute) {
    return {};
  }
  return {settings.effects_volume, musical ? settings.music_volume : 0};
}

void App::frame(const Viewport& viewport, std::span<const InputEvent> events, Millis now) {
  viewport_ = viewport;
  act(events, now);
  if (const auto glide = menu_finger_.glide(context_.now)) {
    pass(*glide);
  } else if (context_.device == Device::touch && menu_finger_.resting()) {
    pointer_ = {}; // A finger that has been lifted hovers over nothing.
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
    menu_finger_.stop();
    entrance_ = {context_.now, top->live() ? 0ms : entrance_time};
    sync_screens(context_);
    press_held_keys(context_.screens.top());
    context_.profile.save_settings();
  }
  if (shown_ == &context_.screens.top()) {
    context_.screens.sweep();
  }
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
  canvas_.begin(viewport_);
  Screen& screen = context_.screens.top();
  if (!screen.bare()) {
    stars_.draw(canvas_);
  }
  draw_beneath();
  Ui ui{canvas_, screen.focus(), event, pointer_, context_.device};
  ui.native_fields = context_.launch.in_browser();
  if (!screen.bare()) {
    context_.toasts.make_room(ui, context_.now);
  }
  const std::size_t first_vertex = canvas_.vertices().size();
  screen.draw(context_, ui);
  if (const float left = 1 - entrance_.progress(context_.now); left > 0 && context_.look().moving) {
    canvas_.fade(first_vertex, canvas_.vertices().size(), 1 - 0.7F * left * left);
  }
  if (!screen.bare()) {
    context_.toasts.draw(ui);
    stars_.fade_near_text(canvas_);
  }
  touch_zones_ = ui.touch_zones;
  widgets_ = ui.slots();
  widgets_.insert(widgets_.end(), ui.pointer_targets().begin(), ui.pointer_targets().end());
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
