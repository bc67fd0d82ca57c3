// Who someone is, whichever connection they use. Wins, the host's role, a reserved seat, a mute and
// a ban all belong to an identity.
#pragma once

#include "interfaces/archive.hpp"
#include "linefall/v1/node.pb.h"

namespace linefall::server {

/// A claimed name's account, or else a guest's key: the secret part of their first resume token.
struct Identity {
  std::optional<AccountId> account;
  std::string guest_key; ///< Empty if there is an account.

  friend auto operator<=>(const Identity&, const Identity&) = default;
};

inline pb::StoredIdentity stored(const Identity& identity) {
  pb::StoredIdentity out;
  if (identity.account) {
    out.set_account(static_cast<std::int64_t>(*identity.account));
  }
  out.set_guest_key(identity.guest_key);
  return out;
}

inline Identity identity_from(const pb::StoredIdentity& in) {
  return in.has_account() ? Identity{.account = AccountId{in.account()}}
                          : Identity{.guest_key = in.guest_key()};
}

} // namespace linefall::server
