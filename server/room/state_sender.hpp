// Brings a room's state to its members. In a large room that takes several ticks, a member whose
// state is as before is sent nothing, and a client that has asked is sent only what changed.
#pragma once

#include "room/room_state.hpp"

namespace linefall::server {

class StateSender {
public:
  explicit StateSender(Room& room) : room_{room} {}

  /// Whole, and at once.
  void send_to(Member& member);
  /// The seated are sent it at once. `payer`, who may be null, has caused the change.
  void send_to_all(std::shared_ptr<Allowance> payer);
  /// Some members are still owed the state.
  bool busy() const { return busy_; }
  /// Serves the next of those.
  void go_on();

private:
  struct Edition {
    SharedState shared;
    std::uint64_t number = 0;
    std::uint64_t follows = 0;    ///< The number of the one before; 0 if there was none.
    std::optional<Packet> change; ///< From that one, if anything differs.
  };

  void send_to_small_room();
  const Edition& edition_for(View view);
  /// Returns how many bytes it has sent.
  std::size_t serve(Member& member);

  Room& room_;
  std::array<std::unique_ptr<Edition>, 2> latest_; // By view.
  std::uint64_t editions_ = 0;
  std::uint64_t outdated_ = 0; // The editions up to this number are from before the last change.
  std::shared_ptr<Allowance> payer_;
  bool busy_ = false;
};

} // namespace linefall::server
