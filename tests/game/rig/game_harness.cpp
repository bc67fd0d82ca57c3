#include "rig/game_harness.hpp"

#include "game/fonts/freetype_fonts.hpp"

namespace linefall::test {
namespace {

/// Frames are what a test's time goes on, so they are far apart.
constexpr Millis frame_interval = 100ms;

using namespace game::input;

} // namespace

void FakeGameLink::poll() {
  for (const std::string& frame : std::exchange(unread_, {})) {
    session_.received(frame, world_.now());
  }
}

void FakeGameLink::closed() {
  poll();
  wire_.reset();
  session_.closed("the fake network closed it", world_.now());
}

void FakeGameLink::open(const Address& address) {
  route.address = is_this_computer(address.host) ? "127.0.0.1" : route.address;
  if (const auto old = std::exchange(wire_, world_.connect(*this))) {
    old->hang_up(server::Disconnect::dropped);
  }
}

void FakeGameLink::send(std::string frame) {
  if (wire_) {
    wire_->send_up(std::move(frame), Encoding::binary);
  }
}

void FakeGameLink::close() {
  unread_.clear();
  if (const auto old = std::exchange(wire_, nullptr)) {
    old->hang_up(server::Disconnect::goodbye);
  }
}

GameHarness::GameHarness(World& world, game::Launch launch)
    : world_{&world}, app_{completed(std::move(launch)), now()} {
  frame();
}

GameHarness::GameHarness(client::Network& network, game::Launch launch)
    : network_{&network}, app_{completed(std::move(launch)), now()} {
  frame();
}

game::Launch GameHarness::completed(game::Launch launch) {
  if (launch.folders.config.empty()) {
    launch.folders = {folder_.path(), folder_.path()};
  }
  launch.start_server = [](game::Reach /*reach*/) {
    return game::OwnServer{.address = {.host = "127.0.0.1"}};
  };
  launch.fonts = launch.fonts ? launch.fonts : std::make_shared<game::FreeTypeFonts>();
  launch.dial = [this](const client::SessionOptions& options) {
    if (network_ != nullptr) {
      const auto connection = std::make_shared<client::Connection>(*network_, options);
      return std::shared_ptr<client::Session>{connection, &connection->session()};
    }
    line_ = &world_->add<FakeGameLink>(options);
    return std::shared_ptr<client::Session>{&line_->session(),
                                            [line = line_](client::Session*) { line->close(); }};
  };
  return launch;
}

void GameHarness::frame(const std::vector<game::InputEvent>& events) {
  if (line_ != nullptr) {
    line_->poll();
  }
  if (network_ != nullptr) {
    network_->poll();
  }
  app_.frame({size, density, handheld}, events, now());
}

GameHarness& GameHarness::wait(Millis duration) {
  for (; duration > 0ms; duration -= frame_interval) {
    const Millis step = std::min(duration, frame_interval);
    world_ != nullptr ? world_->run(step) : network_->wait(step);
    frame();
  }
  return *this;
}

bool GameHarness::until(const std::function<bool()>& condition, Millis limit) {
  for (const Millis end = now() + (world_ != nullptr ? limit : patience); !condition();
       wait(frame_interval)) {
    if (now() >= end) {
      return false;
    }
  }
  return true;
}

bool GameHarness::reaches(std::string_view name) {
  return until([&] { return screen() == name; });
}

bool GameHarness::comes_to_show(std::string_view text) {
  return until([&] { return shows(text); });
}

GameHarness& GameHarness::hold(Key key) {
  frame({KeyChanged{key, Is::down}});
  return *this;
}

GameHarness& GameHarness::release(Key key) {
  frame({KeyChanged{key, Is::up}});
  return *this;
}

GameHarness& GameHarness::press(Key key, int times) {
  for (; times > 0; --times) {
    frame({KeyChanged{key, Is::down}, KeyChanged{key, Is::up}});
  }
  return *this;
}

GameHarness& GameHarness::type(std::string_view text) {
  std::vector<game::InputEvent> events;
  while (!text.empty()) {
    const std::string_view character = shortened(text, 1);
    events.emplace_back(Typed{std::string{character}});
    text.remove_prefix(character.size());
  }
  frame(events);
  return *this;
}

GameHarness& GameHarness::press_button(int button) {
  frame({ButtonChanged{button, Is::down}, ButtonChanged{button, Is::up}});
  return *this;
}

GameHarness& GameHarness::tilt(game::Axis axis, game::Way way, int times) {
  for (; times > 0; --times) {
    frame({AxisMoved{axis, way == game::Way::negative ? -100.0F : 100.0F}, AxisMoved{axis, 0}});
  }
  return *this;
}

GameHarness& GameHarness::click_at(game::Point point) {
  frame({MouseButtonChanged{point, Is::down}, MouseButtonChanged{point, Is::up}});
  return *this;
}

GameHarness& GameHarness::click(std::string_view text) {
  for (int turn = 0; turn < 40; ++turn) {
    const auto label = std::ranges::find(labels(), text, &game::Label::text);
    if (label != labels().end()) {
      return click_at(label->box.centre());
    }
    frame({MouseMoved{{size.x * 0.4F, size.y * 0.6F}}, WheelTurned{turn == 0 ? 100.0F : -2.0F}});
  }
  throw std::runtime_error{"nothing says " + std::string{text} + " in: " + this->text()};
}

GameHarness& GameHarness::finger(int finger, Touch touch, game::Point at) {
  frame({FingerChanged{finger, touch, at}});
  return *this;
}

GameHarness& GameHarness::tap(std::string_view text) {
  const game::Point at = place_of(text);
  return finger(0, Touch::began, at).finger(0, Touch::ended, at);
}

game::Point GameHarness::place_of(std::string_view text) {
  const auto label = std::ranges::find(labels(), text, &game::Label::text);
  if (label == labels().end()) {
    throw std::runtime_error{"nothing says " + std::string{text} + " in: " + this->text()};
  }
  return label->box.centre();
}

GameHarness& GameHarness::lose_focus() {
  frame({FocusChanged{false}});
  return *this;
}

GameHarness& GameHarness::gain_focus() {
  frame({FocusChanged{true}});
  return *this;
}

GameHarness& GameHarness::top_out() {
  while (app_.context().connection->display->playing()) {
    press(Key::space).wait(frame_interval);
  }
  return *this;
}

std::string GameHarness::text() {
  std::string all;
  for (const game::Label& label : labels()) {
    all.append(label.text).append(" ");
  }
  return all;
}

game::Launch solo(Mode mode) {
  return {.mode = mode, .seed = 1};
}

game::Launch into_room(const std::string& room, const std::string& name) {
  return {.server = Address{.host = "server"}, .room = room, .name = name};
}

void add_bots(World& world, const std::string& room, int count, double pieces_per_second) {
  for (int number = 1; number <= count; ++number) {
    auto& client = world.add<RealClient>(bot("Bot " + std::to_string(number), pieces_per_second),
                                         Route{.address = "10.0.1." + std::to_string(number)});
    client.listener = [](const client::Notice&) {};
    client.ask("{'join': {'room': '" + room + "'}}");
  }
}

} // namespace linefall::test
