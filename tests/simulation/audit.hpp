// What must hold of every round, whatever the network and the clients did. Each check returns what
// is wrong, or nothing.
#pragma once

#include "fake/real_client.hpp"

namespace linefall::test {

using Finding = std::optional<std::string>;

/// Rows of attack and cells of the stacks are all accounted for, and places follow board time.
Finding audit_round(const Finished& round);

/// The match's replay, through its file, verifies and plays back to the same boards.
Finding audit_replay(const Match& match);

/// A client that has just been told the result holds the server's result and the server's boards.
Finding audit_client(const client::Session& session, const pb::RoundEnded& told,
                     const Finished& round);

} // namespace linefall::test
