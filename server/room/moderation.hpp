// A room's bans and mutes.
#pragma once

#include "room/roster.hpp"

#include <set>

namespace linefall::server {

class Moderation {
public:
  bool is_banned(const Player& player) const;
  void ban(const Player& player, const Player& host);

  /// Leaving and joining again is no way round a mute.
  void entered(Member& member);
  void left(const Member& member);

private:
  struct Ban {
    PlayerId player{};
    std::string folded_name;
    std::optional<std::string> address;
  };

  std::vector<Ban> bans_;
  std::set<PlayerId> left_muted_;
};

} // namespace linefall::server
