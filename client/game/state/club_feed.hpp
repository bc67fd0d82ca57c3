// What a screen has asked the server about its records, its tournaments or its moderation.
#pragma once

#include "game/state/server_connection.hpp"

namespace linefall::game {

/// For a route of the HTTP API.
pb::ClubRequest club_lookup(std::string path);
pb::ClubRequest tournament_request(std::int64_t id, std::string_view action, int series = 0,
                                   const std::string& name = {});
pb::ClubRequest moderator_request(std::string_view action, const std::string& subject = {},
                                  const std::string& text = {}, std::int64_t id = 0);

class ClubFeed {
public:
  /// Call it in each frame. It asks at once for a request that is new, after any command, and
  /// otherwise that often. Returns each answer once.
  std::optional<pb::ClubAnswer> poll(ServerConnection& connection, const pb::ClubRequest& request,
                                     Millis now, Millis every);
  /// What to show while there is no answer.
  std::string placeholder() const;

private:
  std::string asked_; // The bytes of the request.
  std::uint32_t call_ = 0;
  int changes_seen_ = 0;
  Millis ask_at_{};
  std::string problem_;
};

} // namespace linefall::game
