// What moderators and the operator can see and do. docs/moderation.md describes each action.
#pragma once

#include "club/command.hpp"

namespace linefall::server {

/// Someone who is on some node of the server.
struct Visitor {
  std::string name;
  std::string address;
  bool claimed = false;
  std::string room;
};

/// Whether the command needs to be given the visitors.
bool needs_visitors(const pb::ModerationCommand& request);
Refusal not_a_moderator();

ClubReply moderate(const Command& command, const pb::ModerationCommand& request,
                   const std::vector<Visitor>& visitors);

} // namespace linefall::server
