#include "club/tournament_commands.hpp"

#include "club/live_tournament.hpp"
#include "interfaces/player_names.hpp"
#include "store/accounts.hpp"
#include "store/sanctions.hpp"
#include "tournament/entries.hpp"
#include "tournament/results.hpp"
#include "wire/text.hpp"

#include <fmt/format.h>

namespace linefall::server {
namespace {

using tournament::Tournament;

constexpr int most_unfinished = 200;
constexpr int most_unfinished_of_one_player = 3;

std::optional<Refusal> check_creator(const Command& command, Creators creators) {
  if (command.by_moderator()) {
    return std::nullopt;
  }
  if (!command.account) {
    return forbidden(sentence("creating_needs_name"));
  }
  const bool organiser = command.account->role == AccountRole::organiser;
  if (creators == Creators::moderators || (creators == Creators::organisers && !organiser)) {
    return forbidden(creators == Creators::moderators ? sentence("creating_needs_moderator")
                                                      : sentence("creating_needs_organiser"));
  }
  if (!organiser && tournaments::count_unfinished(command.database, command.account->id) >=
                        most_unfinished_of_one_player) {
    return Refusal{pb::ERROR_CODE_FULL,
                   sentence("own_tournament_limit", most_unfinished_of_one_player)};
  }
  if (std::ssize(tournaments::unfinished(command.database)) >= most_unfinished) {
    return Refusal{pb::ERROR_CODE_FULL, sentence("server_tournament_limit", most_unfinished)};
  }
  return std::nullopt;
}

/// Seeds go by the ratings at the start, which may be long after the entries.
void update_ratings(Database& database, Tournament& value) {
  if (value.state != tournament::State::open) {
    return;
  }
  for (tournament::Entrant& entrant : value.entrants) {
    entrant.rating = accounts::with_id(database, entrant.account).value_or(Account{}).rating.value;
  }
  sort_by_seed(value);
}

std::string log_subject(const pb::TournamentSpec& spec, std::int64_t id) {
  return fmt::format("{} (tournament {})", spec.name(), id);
}

ClubReply done_unless(std::optional<Refusal> refusal, const Sentence& done) {
  return refusal ? ClubReply{std::move(*refusal)} : answer_done(done);
}

bool is_of_an_entrant(std::string_view action) {
  return action == "enter" || action == "check_in" || action == "withdraw";
}

ClubReply act_as_entrant(const Command& command, Tournament& value, std::string_view action) {
  if (!command.account) {
    return forbidden(sentence("entering_needs_name"));
  }
  const Account& account = *command.account;
  if (action == "withdraw") {
    return done_unless(remove(value, account.id, tournament::Exit::withdrew),
                       sentence("you_withdrew"));
  }
  if (auto refusal = (action == "enter" ? tournament::enter : tournament::check_in)(value, account,
                                                                                    command.date)) {
    return *refusal;
  }
  return answer_done(value.entrants[value.find(account.id).value()].checked_in
                         ? sentence("you_checked_in")
                         : sentence("you_entered", tournament::check_in_time / 1min));
}

Result<std::vector<AccountId>> entrants_named(const Command& command, const Tournament& value,
                                              const pb::TournamentCommand& request) {
  if (request.names_size() > tournament::max_entrants) {
    return Problem{fmt::format("a tournament has at most {} names", tournament::max_entrants)};
  }
  std::vector<AccountId> ids;
  for (const std::string& name : request.names()) {
    const auto account = command.named(name);
    if (!account || !value.find(account->id)) {
      return problem_of(sentence("named_not_entered", quotable(name)));
    }
    if (std::ranges::count(ids, account->id) > 0) {
      return problem_of(sentence("named_twice", quotable(name)));
    }
    ids.push_back(account->id);
  }
  if ((request.action() == "award" || request.action() == "disqualify") && ids.size() != 1) {
    return Problem{request.action() + " takes one name"};
  }
  return ids;
}

ClubReply act_on_series(Tournament& value, const pb::TournamentCommand& request,
                        const std::vector<AccountId>& named) {
  const std::string& action = request.action();
  const int index = std::max(request.series(), 0) - 1;
  const auto series = request.series();
  if (action == "score" && request.wins_size() != 2) {
    return invalid({"a score is two numbers"});
  }
  if (action == "score") {
    return done_unless(set_score(value, index, {request.wins(0), request.wins(1)}),
                       sentence("series_scored", series, request.wins(0), request.wins(1)));
  }
  if (action == "award") {
    return done_unless(award(value, index, named[0]),
                       sentence("series_awarded", series, printable(request.names(0))));
  }
  if (action == "replay") {
    return done_unless(replay(value, index), sentence("series_replayed", series, 0, 0));
  }
  if (action == "undo") {
    return done_unless(undo(value, index), sentence("series_undone", series));
  }
  if (action == "feature") {
    return done_unless(tournament::feature(value, index), sentence("series_featured", series));
  }
  return invalid({"a tournament has no action " + in_quotes(action)});
}

ClubReply act_as_organiser(const Command& command, Tournament& value,
                           const pb::TournamentCommand& request) {
  const std::string& action = request.action();
  const auto named = entrants_named(command, value, request);
  if (!named) {
    return invalid(named.problem());
  }
  if (action == "start") {
    update_ratings(command.database, value);
    return done_unless(start(value, command.date), sentence("start_done"));
  }
  if (action == "seed") {
    return done_unless(seed(value, *named), sentence("seeds_set"));
  }
  if (action == "fit_rounds") {
    return done_unless(fit_rounds(value), sentence("rounds_fitted"));
  }
  if (action == "pause") {
    return done_unless(set_paused(value, true), sentence("pause_done"));
  }
  if (action == "resume") {
    return done_unless(set_paused(value, false), sentence("tournament_resumed"));
  }
  if (action == "cancel") {
    return done_unless(cancel(value), sentence("cancel_done"));
  }
  if (action == "disqualify") {
    return done_unless(remove(value, named->front(), tournament::Exit::disqualified),
                       sentence("entrant_disqualified", printable(request.names(0))));
  }
  return act_on_series(value, request, *named);
}

pb::TournamentStatus status_in(Database& database, const tournaments::Stored& stored,
                               AccountId account) {
  LiveTournament live = live_tournament(database, stored);
  pb::TournamentStatus& status = live.statuses[account];
  status.set_done(status.done() || status.id() == 0); // They have withdrawn before the start.
  status.set_id(stored.id);
  status.set_name(stored.value.spec.name());
  return status;
}

} // namespace

ClubReply create_tournament(const Command& command, const pb::TournamentSpec& spec,
                            Creators creators) {
  if (auto refusal = check_creator(command, creators)) {
    return *refusal;
  }
  const auto value = tournament::create(spec, command.date);
  if (!value) {
    return invalid(value.problem());
  }
  if (const auto settings = series_settings(value->spec); !settings) {
    return invalid(settings.problem());
  }
  if (is_forbidden(value->spec.name(), sanctions::forbidden_names(command.database))) {
    return invalid(sentence("name_forbidden", quotable(value->spec.name())));
  }
  const std::int64_t id = tournaments::add(
      command.database, *value, command.account ? std::optional{command.account->id} : std::nullopt,
      command.date);
  command.log("create", log_subject(value->spec, id));
  pb::ClubAnswer answer = answer_done(sentence("tournament_created", value->spec.name(), id));
  answer.set_tournament_id(id);
  return answer;
}

ClubReply command_tournament(const Command& command, const pb::TournamentCommand& request) {
  auto stored = tournaments::load(command.database, request.id());
  if (!stored) {
    return invalid(sentence("no_such_tournament", request.id()));
  }
  const bool of_entrant = is_of_an_entrant(request.action());
  const bool organises =
      command.by_moderator() || (command.account && command.account->id == stored->organiser);
  if (!of_entrant && !organises) {
    return forbidden(sentence("organiser_only"));
  }
  const std::string before = encode(stored->value);
  ClubReply reply = of_entrant ? act_as_entrant(command, stored->value, request.action())
                               : act_as_organiser(command, stored->value, request);
  auto* answer = std::get_if<pb::ClubAnswer>(&reply);
  if (answer == nullptr) {
    return reply;
  }
  const bool changed = encode(stored->value) != before;
  if (changed) {
    tournaments::save(command.database, *stored, command.date);
  }
  answer->set_tournament_id(stored->id);
  if (of_entrant) {
    *answer->mutable_status() = status_in(command.database, *stored, command.account.value().id);
  } else if (changed) {
    command.log(request.action(), log_subject(stored->value.spec, stored->id), answer->done());
  }
  return reply;
}

void act_when_due(Database& database, std::int64_t id, Millis date) {
  auto stored = tournaments::load_to_change(database, id);
  if (!stored || stored->value.over() || date < due_date(*stored)) {
    return;
  }
  Tournament& value = stored->value;
  if (value.state == tournament::State::open && value.spec.starts_at() != 0) {
    update_ratings(database, value);
    start_on_schedule(value, date);
  } else {
    cancel(value);
  }
  tournaments::save(database, *stored, date);
}

} // namespace linefall::server
