#include "club/news.hpp"

#include "store/accounts.hpp"
#include "store/changes.hpp"
#include "store/message_of_the_day.hpp"
#include "store/sanctions.hpp"

namespace linefall::server {
namespace {

ModeratedState load_moderated_state(Database& database) {
  return {sanctions::list(database, sanctions::Kind::ban),
          sanctions::list(database, sanctions::Kind::mute), sanctions::forbidden_names(database),
          standing_rooms::list(database), message_of_the_day::load(database)};
}

void add_tournament(Database& database, std::int64_t id, News& news) {
  if (news.tournaments.contains(id)) {
    return;
  }
  LiveTournament& live = news.tournaments[id] = {.over = true};
  try {
    if (const auto stored = tournaments::load(database, id)) {
      live = live_tournament(database, *stored);
    }
  } catch (const RejectedData&) { // NOLINT(bugprone-empty-catch)
    // It is damaged, or is a newer node's. Its page says so, and the others go on.
  }
}

} // namespace

News news_after(Database& database, std::int64_t number) {
  const auto list = changes::after(database, number);
  if (!list) {
    return {};
  }
  News news{.number = list->empty() ? number : changes::latest(database)};
  for (const changes::Change& change : *list) {
    if (change.kind == changes::Kind::tournament) {
      add_tournament(database, change.subject, news);
    } else if (change.kind == changes::Kind::account) {
      news.accounts[AccountId{change.subject}] =
          accounts::with_id(database, AccountId{change.subject});
    } else if (change.kind == changes::Kind::closed_room) {
      news.closed_rooms.push_back(change.text);
    } else if (!news.moderated) {
      news.moderated = load_moderated_state(database);
    }
  }
  return news;
}

News all_news(Database& database, std::vector<std::int64_t> tournament_ids,
              const std::vector<AccountId>& account_ids) {
  News news{.number = changes::latest(database), .moderated = load_moderated_state(database)};
  std::ranges::copy(tournaments::unfinished(database), std::back_inserter(tournament_ids));
  for (const std::int64_t id : tournament_ids) {
    add_tournament(database, id, news);
  }
  for (const AccountId id : account_ids) {
    news.accounts[id] = accounts::with_id(database, id);
  }
  return news;
}

} // namespace linefall::server
