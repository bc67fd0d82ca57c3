// The queries that store tournaments. Each that writes is for a transaction.
#pragma once

#include "store/database.hpp"
#include "tournament/tournament.hpp"

#include <map>

namespace linefall::server::tournaments {

struct Stored {
  std::int64_t id = 0;
  std::int64_t revision = 0;
  Millis created{};
  Millis changed{};
  std::optional<AccountId> organiser;
  tournament::Tournament value;
};

struct Person {
  std::string name;
  bool bot = false;
};

/// The present names of a tournament's entrants.
class Names {
public:
  Names(Database& database, std::int64_t id);
  /// Also for one that has been deleted.
  const Person& of(const tournament::Entrant& entrant) const;

private:
  std::map<AccountId, Person> people_;
};

/// Throws RejectedData if it is damaged, or a newer version has stored it.
std::optional<Stored> load(Database& database, std::int64_t id);
/// As load(), and no other transaction changes it until this one ends.
std::optional<Stored> load_to_change(Database& database, std::int64_t id);
/// Those that are open or running.
std::vector<std::int64_t> unfinished(Database& database);
std::int64_t count_unfinished(Database& database, AccountId organiser);
/// Those that have finished since that date, and that the webhook has not been told of. No other
/// call, on any node, returns them again.
std::vector<std::int64_t> take_unposted(Database& database, Millis since);

/// Returns its id.
std::int64_t add(Database& database, const tournament::Tournament& value,
                 std::optional<AccountId> organiser, Millis date);
void save(Database& database, const Stored& stored, Millis date);

/// Counts a round that has just been stored as that match, and keeps its replay for good.
void add_round(Database& database, const TournamentRound& round, std::int64_t match, Millis date);

/// The account has been renamed, so each tournament that shows its name has a new revision.
void name_changed(Database& database, AccountId account);
/// Takes an account that is about to be deleted out of those that are not over.
void remove_everywhere(Database& database, AccountId account, Millis date);
/// Withdraws a banned account from those that are not over, but for one that is set to start after
/// the ban `ends`. That is zero for a ban with no end.
void withdraw_banned(Database& database, AccountId account, Millis ends, Millis date);

} // namespace linefall::server::tournaments
