// A person at the game, with no window: the real App, and the real lobby on a fake clock or else a
// real server.
#pragma once

#include "fake/real_client.hpp"
#include "game/app/app.hpp"
#include "session/network.hpp"
#include "support/process.hpp"

namespace linefall::test {

using game::Key;

/// The game's connection to a World. Its notices are left for the App to take.
class FakeGameLink final : public Endpoint, private client::Link {
public:
  FakeGameLink(World& world, const client::SessionOptions& options)
      : world_{world}, session_{*this, options} {}

  client::Session& session() { return session_; }
  void cut() { wire_->cut(Wire::Cut::noticed); }

  /// Hands the session what has arrived, as the desktop does before each frame.
  void poll();

  void opened() override { session_.opened(world_.now()); }
  void received(const std::string& frame, Encoding /*encoding*/) override {
    unread_.push_back(frame);
  }
  void closed() override;
  void close() override;

private:
  void open(const Address& address) override;
  void send(std::string frame) override;

  World& world_;
  client::Session session_;
  std::shared_ptr<Wire> wire_;
  std::vector<std::string> unread_;
};

class GameHarness {
public:
  /// Unless `launch` names folders, its files go to one of its own.
  explicit GameHarness(World& world, game::Launch launch = {});

  /// On real sockets and the real clock, for what needs a server's disk. `until` has no limit but
  /// the tests' patience.
  GameHarness(client::Network& network, game::Launch launch);

  game::Point size{1280, 720};
  float density = 1;
  bool handheld = false;

  /// One frame, with no time passing.
  void frame(const std::vector<game::InputEvent>& events = {});

  GameHarness& wait(Millis duration);

  /// False if the condition does not hold within `limit`.
  [[nodiscard]] bool until(const std::function<bool()>& condition, Millis limit = 30s);
  [[nodiscard]] bool reaches(std::string_view name);
  [[nodiscard]] bool comes_to_show(std::string_view text);

  GameHarness& hold(Key key);
  GameHarness& release(Key key);
  GameHarness& press(Key key, int times = 1);
  GameHarness& type(std::string_view text);
  GameHarness& press_button(int button);
  GameHarness& tilt(game::Axis axis, game::Way way, int times = 1);
  GameHarness& click_at(game::Point point);

  /// Clicks on exactly that text, and first scrolls to it if need be.
  GameHarness& click(std::string_view text);
  GameHarness& finger(int finger, game::input::Touch touch, game::Point at);

  /// Taps exactly that text, which must be in view.
  GameHarness& tap(std::string_view text);
  game::Point place_of(std::string_view text);
  GameHarness& lose_focus();
  GameHarness& gain_focus();

  /// Hard drops until the player's game is over.
  GameHarness& top_out();

  std::string_view screen() { return app_.context().screens.top().name(); }
  const std::vector<game::Label>& labels() { return app_.canvas().labels(); }

  /// All that can be read, with a space between labels.
  std::string text();
  bool shows(std::string_view part) { return text().find(part) != std::string::npos; }

  game::App& app() { return app_; }
  game::Settings& settings() { return app_.context().settings(); }
  client::Session& session() { return app_.context().connection->session(); }
  const Game& board() { return *session().round()->own_game(); }
  Placement piece() { return board().state().falling.value().placement; }
  FakeGameLink& line() { return *line_; }

  /// Every cue so far.
  game::Cues& heard() { return app_.context().cues; }

private:
  game::Launch completed(game::Launch launch);

  Millis now() const { return world_ != nullptr ? world_->now() : client::steady_now(); }

  // One of these is null.
  World* world_ = nullptr;
  client::Network* network_ = nullptr;

  TemporaryFolder folder_;
  FakeGameLink* line_ = nullptr;
  game::App app_;
};

/// As `--mode` and `--seed 1`. Seed 1 is the same pieces on every platform.
game::Launch solo(Mode mode);

/// As `--server`, `--room` and `--name`.
game::Launch into_room(const std::string& room, const std::string& name);

/// Seats bots in a room, once whoever should be its host is there.
void add_bots(World& world, const std::string& room, int count, double pieces_per_second = 2);

} // namespace linefall::test
