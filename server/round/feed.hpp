// A room's rounds as one group of viewers sees them: live for the players, and after the host's
// delay for the spectators. Each message is encoded once for all of them.
#pragma once

#include "match/board.hpp"
#include "players/player.hpp"
#include "players/services.hpp"

#include <bitset>
#include <list>

namespace linefall::server {

/// In a round with more boards than this, only the one that a viewer follows is seen close up.
inline constexpr std::size_t max_close_boards = 4;

enum class Detail : std::uint8_t { close, small };

class Feed {
public:
  struct Update {
    BoardId board{};
    Detail detail{};
    Stack stack; ///< Whole, since the message has only the rows that changed.
  };

  explicit Feed(const Services& services) : services_{services} {}

  /// Catches the player up with the present round, unless it is before `from_round`.
  void add(const Player& player, std::uint32_t from_round = 0);
  void remove(const Player& player);
  bool has(const Player& player) const;

  /// The new player watches as the old one did. They are sent nothing until reconnected().
  void replace(const Player& old_player, const Player& player);

  /// The feed skips this board, which the player's seat sends instead.
  void set_own_board(const Player& player, std::optional<BoardId> board);
  void follow(const Player& player, PlayerId whom);
  void reconnected(const Player& player);

  /// Whether anyone does, or after the delay might, look at this board in this detail.
  bool wants(BoardId board, Detail detail) const;

  void start(pb::RoundStarted started, Millis delay);
  void update(const Update& update, Packet packet);
  void announce(const pb::ServerMessage& message);
  void finish(const pb::RoundEnded& result);

  /// Sends what is due.
  void release();

  /// What is given to it now is sent later.
  bool delayed() const { return delay_ > 0ms; }

  // How many messages have ever had to wait in its queue, and how many of those have been sent.
  std::uint64_t queued() const { return queued_; }
  std::uint64_t released() const { return queued_ - queue_.size(); }

  /// It owes nobody anything.
  bool idle() const;

private:
  struct Viewer {
    const Player* player = nullptr;
    std::uint32_t from_round = 0;
    std::optional<BoardId> own;
    PlayerId follows{};
    std::bitset<max_boards> stale; ///< Boards of which it has missed an update.
  };
  struct Item {
    Millis due{};
    std::optional<Packet> packet;
    std::optional<Update> update;
  };

  Viewer* find(const Player& player);
  void push(const pb::ServerMessage& message);
  void release(Item item);
  void release_update(Item item);
  void catch_up(Viewer& viewer) const;
  void refresh(Viewer& viewer) const;
  bool watches(const Viewer& viewer) const;
  bool is_slow(const Viewer& viewer) const;
  Detail detail_for(const Viewer& viewer, std::size_t board) const;

  const Services& services_;
  Millis delay_{};
  std::vector<Viewer> viewers_;
  std::list<Item> queue_;
  std::uint64_t queued_ = 0;

  // The round as far as it has been released.
  std::optional<Packet> started_;
  std::uint32_t round_ = 0;
  std::size_t boards_ = 0;
  std::array<std::vector<Item>, 2> latest_; // By Detail, then by board. A duel has no small ones.
  std::vector<Packet> knockouts_;
  std::optional<Packet> result_;
};

} // namespace linefall::server
