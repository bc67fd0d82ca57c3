#include "bot/tournament_entry.hpp"

#include <fmt/format.h>

namespace linefall::bot {

Outcome TournamentEntry::step(client::Session& session, const client::Notices& notices,
                              Millis now) {
  for (const client::Notice& notice : notices) {
    if (const auto* status = std::get_if<pb::TournamentStatus>(&notice);
        status != nullptr && status->id() == id_) {
      result_ = status->done() ? std::optional{status->place()} : std::nullopt;
    }
    accepted_ = accepted_ || std::holds_alternative<pb::ClubAnswer>(notice);
    const auto* error = std::get_if<pb::Error>(&notice);
    if (error == nullptr || error->request() != "club") {
      continue;
    }
    if (error->code() != pb::ERROR_CODE_UNAVAILABLE) {
      return Problem{fmt::format("cannot enter tournament {}: {}", id_, error->message())};
    }
    entered_ = false;
    enter_at_ = now + 1s;
  }
  if (session.status() != client::Status::online) {
    entered_ = false;
    return std::nullopt;
  }
  // Entering again changes nothing, and tells of a tournament that ended while the bot was away.
  if (session.account().claimed() && now >= enter_at_ && !std::exchange(entered_, true)) {
    if (!has_feature(session.welcome(), feature::club)) {
      return Problem{"that server has no tournaments"};
    }
    pb::ClubRequest request;
    request.mutable_tournament()->set_id(id_);
    request.mutable_tournament()->set_action("enter");
    session.ask_club(request);
  }
  if (const auto join = follower_.step(session, now)) {
    pb::ClientMessage message;
    *message.mutable_join() = *join;
    session.request(message);
  }
  return std::nullopt;
}

} // namespace linefall::bot
