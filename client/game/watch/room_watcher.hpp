// Keeps a viewer in one room for as long as a page is open: through a room that does not exist yet,
// passwords, and a server that goes away and comes back.
#pragma once

#include "game/state/context.hpp"

namespace linefall::game {

/// It goes on trying in the first four states.
enum class WatchState : std::uint8_t {
  connecting,
  watching,
  reconnecting,
  missing,
  stopped,
  needs_room_password,
  needs_server_password,
};

struct WatchOptions {
  Address server;
  std::string room;
  std::string password;
  std::string server_password;
  std::string name;
  std::string guest_token;
  std::string follow; ///< The name of the player whose board is large in each round.
};

class RoomWatcher {
public:
  /// Up to this many boards are shown alike, unless the viewer follows one.
  static constexpr std::size_t most_alike = 4;

  explicit RoomWatcher(WatchOptions options) : options_{std::move(options)} {}

  void update(Context& context);

  WatchState state() const { return state_; }
  const std::string& why() const { return why_; }
  const WatchOptions& options() const { return options_; }

  /// Null while there is no connection.
  const client::Session* session() const { return session_.get(); }

  /// Null while there is no round to show.
  const RoundDisplay* display() const { return display_ ? &*display_ : nullptr; }

  /// Nobody while all boards are shown alike.
  PlayerId featured() const;

  /// In a small round, choosing the large board again shows all alike.
  void choose(PlayerId player);
  void follow_next(int direction);

  /// Tries again after it has stopped.
  void retry(std::string password, std::string server_password);
  void say(const std::string& text);
  void rename(const std::string& name);

  /// Chat and refusals since the last call.
  client::Notices take_messages() { return std::exchange(messages_, {}); }

private:
  void dial(Context& context);
  void join();
  void hang_up(WatchState state, std::string why);
  void failed(Millis now);
  void refused(const pb::Error& error, Millis now);
  void hear(const client::Notice& notice, Context& context);
  void show_round(Context& context);

  WatchOptions options_;
  std::shared_ptr<client::Session> session_;
  WatchState state_ = WatchState::connecting;
  std::string why_;
  std::optional<Millis> try_at_ = Millis::min();
  std::optional<RoundDisplay> display_;
  bool chosen_ = false; // One board is large although the round is small.
  PlayerId told_following_{};
  client::Notices messages_;
};

} // namespace linefall::game
