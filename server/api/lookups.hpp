// What each route of the stored history asks the database. HTTP and a ClubRequest share them.
#pragma once

#include "net/http.hpp"
#include "store/history.hpp"

#include <variant>

namespace linefall::server {

struct Services;

struct Lookup {
  /// The field of a ClubAnswer that takes the answer. Empty if there is none.
  std::string_view field;
  std::function<history::Answer(Database&)> query;
  Sentence missing; ///< The error if the query finds nothing.
  std::function<Reply(std::string)> reply = json_reply;
};

/// A reply is a refusal.
using LookupPlan = std::variant<Lookup, Reply>;

/// Nothing if there is no such route.
std::optional<LookupPlan> plan_lookup(const Request& request, const Services& services);

} // namespace linefall::server
