// Whose each reserved seat is. The host gives names. A seat then belongs to the first identity that
// is in the room under its name, whatever they are called later, unless a claimed name comes for
// it. A guest gives it up by leaving.
#pragma once

#include "room/roster.hpp"

#include <map>

namespace linefall::server {

class Reservations {
public:
  /// Sets each member's `has_reserved_seat`.
  void apply(const std::vector<std::string>& names, Roster& roster);
  void identity_changed(const Identity& from, const Identity& to);

private:
  bool has_seat(const Identity& identity) const;

  std::map<std::string, std::optional<Identity>> holders_; // By folded name.
};

} // namespace linefall::server
