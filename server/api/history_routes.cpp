#include "api/api.hpp"
#include "api/lookups.hpp"
#include "language/sentence.hpp"
#include "lobby/lobby.hpp"
#include "store/store.hpp"

#include <nlohmann/json.hpp>

namespace linefall::server {
namespace {

/// With the sentence's code, so that the page can say it in its own language.
Reply not_found(const Sentence& why) {
  const nlohmann::ordered_json body{
      {"error", why.text}, {"sentence", {{"code", why.parts.code}, {"values", why.parts.values}}}};
  Reply reply = json_reply(body.dump());
  reply.status = status::not_found;
  return reply;
}

} // namespace

Route history_routes(const Lobby& lobby, Store& store) {
  return [&lobby, &store](const Request& request, const Respond& respond) {
    const auto plan = plan_lookup(request, lobby.services());
    if (!plan) {
      return false;
    }
    if (const auto* reply = std::get_if<Reply>(&*plan)) {
      respond(*reply);
      return true;
    }
    const auto& lookup = std::get<Lookup>(*plan);
    store.read<history::Answer>(
        lookup.query,
        [lookup, respond](Result<history::Answer> answer) {
          if (!answer) {
            // The store has logged why.
            respond(failure(status::unavailable, "the database cannot be read just now"));
          } else {
            respond(*answer ? lookup.reply(std::move(**answer)) : not_found(lookup.missing));
          }
        },
        lobby.services().asker());
    return true;
  };
}

} // namespace linefall::server
