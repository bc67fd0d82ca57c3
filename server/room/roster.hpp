// Who is in a room: their roles, the queue for seats, and their teams.
#pragma once

#include "limits/quotas.hpp"
#include "players/player.hpp"
#include "room/settings.hpp"

#include <list>
#include <memory>
#include <utility>

namespace linefall::server {

enum class Role : std::uint8_t { seated, waiting, spectator };

inline constexpr Rate chat_rate{5, 10s};

/// How much more of the chat one member may fill.
struct ChatAllowance {
  TokenBucket lines;
  TokenBucket notices; ///< Lines that the room says about them, such as "Al is here".
};

/// What a member of a large room was last sent of its state. See state_sender.hpp.
struct KnownState {
  std::uint64_t edition = 0; ///< 0 if it is none that others have too.
  std::size_t own_entry = 0; ///< Its hash, if the edition does not list the member.
  bool outdated = false;
};

struct Member {
  Player* player = nullptr;
  std::unique_ptr<Player> server_run; ///< Owns `player` for a bot that the server runs.
  Quotas::Lease bot_lease;
  Role role = Role::spectator;
  std::uint64_t turn = 0; ///< Whoever has the lowest is seated first.
  bool ready = false;
  bool has_reserved_seat = false;
  bool auto_mode = false;
  bool muted = false;
  bool has_spoken = false;
  ChatAllowance chat;
  int team = 0;
  pb::Handicap handicap;
  Targeting targeting = Targeting::random;
  Millis active_at{};
  KnownState known_state;

  /// The last round that it was an entrant of, and the last such result, in case it was away.
  std::uint32_t last_round = 0;
  std::shared_ptr<const Packet> last_result;

  /// Seated, and there to play.
  bool can_play() const { return role == Role::seated && !player->away_since; }
  bool is_ready() const { return ready || player->is_bot(); }
};

class Roster {
public:
  auto begin() { return members_.begin(); }
  auto end() { return members_.end(); }
  auto begin() const { return members_.begin(); }
  auto end() const { return members_.end(); }
  std::size_t size() const { return members_.size(); }

  Member& add(Member member);
  Member remove(Member& member);
  const Member* find(PlayerId id) const;
  Member* find(PlayerId id) { return const_cast<Member*>(std::as_const(*this).find(id)); }
  /// Of those who have no seat, the one whose connection dropped first. Null if all are there.
  Player* longest_away_unseated() const;
  int count(Role role) const;

  /// Puts the member at the end of the queue for seats.
  void queue(Member& member);

  /// A seated member goes behind all who wait, and keeps the seat only if nobody takes it.
  void move_to_back(Member& member) { member.turn = ++turns_; }

  /// Seats those who wait, in order, while there are seats. Each joins their `last_team`, or if
  /// that is 0 the smallest. If there are too many seated, the latest go back to the queue.
  void fill_seats(const Settings& settings, const std::function<int(const Member&)>& last_team);

  void deal_teams(int teams);

  /// How many opposing players or teams a round would have now.
  int sides() const;

  /// Everyone who would play in a round that began now is ready.
  bool all_ready() const;

  bool only_server_bots() const { return size() == server_bots_; }

  /// How many bots the server has ever run here. It numbers their names.
  int server_bots_added() const { return server_bots_added_; }

private:
  int smallest_team(int teams) const;

  std::list<Member> members_; // In order of arrival.
  std::size_t server_bots_ = 0;
  int server_bots_added_ = 0;
  std::uint64_t turns_ = 0;
};

} // namespace linefall::server
