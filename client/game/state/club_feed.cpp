#include "game/state/club_feed.hpp"

#include "game/render/wording.hpp"
#include "language/translate.hpp"

namespace linefall::game {

pb::ClubRequest club_lookup(std::string path) {
  pb::ClubRequest request;
  request.set_get(std::move(path));
  return request;
}

pb::ClubRequest tournament_request(std::int64_t id, std::string_view action, int series,
                                   const std::string& name) {
  pb::ClubRequest request;
  pb::TournamentCommand& command = *request.mutable_tournament();
  command.set_id(id);
  command.set_action(std::string{action});
  command.set_series(series);
  if (!name.empty()) {
    command.add_names(name);
  }
  return request;
}

pb::ClubRequest moderator_request(std::string_view action, const std::string& subject,
                                  const std::string& text, std::int64_t id) {
  pb::ClubRequest request;
  pb::ModerationCommand& command = *request.mutable_moderate();
  command.set_action(std::string{action});
  command.set_subject(subject);
  command.set_text(text);
  command.set_id(id);
  return request;
}

std::optional<pb::ClubAnswer> ClubFeed::poll(ServerConnection& connection,
                                             const pb::ClubRequest& request, Millis now,
                                             Millis every) {
  std::string bytes = request.SerializeAsString();
  if (const auto found = connection.lookups.find(call_); found != connection.lookups.end()) {
    if (!found->second) {
      return std::nullopt;
    }
    Result<pb::ClubAnswer> answer = std::move(*found->second);
    connection.lookups.erase(found);
    problem_ = answer ? "" : answer.why();
    if (answer && bytes == asked_) {
      return std::move(*answer);
    }
  }
  if (connection.session().status() == client::Status::online &&
      (now >= ask_at_ || bytes != asked_ || changes_seen_ != connection.club_changes)) {
    call_ = connection.look_up(request);
    asked_ = std::move(bytes);
    changes_seen_ = connection.club_changes;
    ask_at_ = now + every;
  }
  return std::nullopt;
}

std::string ClubFeed::placeholder() const {
  return problem_.empty() ? std::string{tr("Loading…")}
                          : as_sentence(capitalised(printable(problem_)));
}

} // namespace linefall::game
