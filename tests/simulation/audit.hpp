// What must hold of every round, whatever the network and the clients did. Each check returns what
// is wrong, or nothing.
#pragma once

#include "fake/real_client.hpp"

namespace linefall::test {

using Finding = std::optional<std::string>;

/// Rows of attack and cells of the stacks are all accounted for, and places follow board time.
Finding audit_round(const Finished& round);

/// A client that has just been told the result holds the server's result and the server's boards.
Finding audit_client(const client::Session& session, const pb::RoundEnded& told,
                     const Finished& round);

} // namespace linefall::test
