// A board of a match as the message that viewers get.
#pragma once

#include "match/board.hpp"
#include "players/packet.hpp"

#include <span>

namespace linefall::server {

struct BoardSample {
  const Board& board;
  PlayerId player{};
  PlayerId target{};
  std::span<const Event> events;
};

/// `known` is the stack that the viewers already have.
Packet board_update(const BoardSample& sample, const Stack& known);

/// An earlier update again, with its whole `stack` and without its events, for a new viewer.
pb::ServerMessage made_whole(pb::ServerMessage update, const Stack& stack);

} // namespace linefall::server
