#include "store/changes.hpp"

namespace linefall::server::changes {
namespace {

constexpr std::int64_t changes_kept = 10'000;

} // namespace

void lock(Database& database) {
  database.run("INSERT INTO facts (name, value) VALUES ('changes_lock', '') "
               "ON CONFLICT (name) DO UPDATE SET value = ''");
}

void add(Database& database, const Change& change) {
  lock(database);
  const ResultRows added =
      database.run("INSERT INTO changes (kind, subject, text) VALUES ($1, $2, $3) RETURNING id",
                   {change.kind, change.subject, change.text});
  database.run("DELETE FROM changes WHERE id <= $1", {added.at(0).whole("id") - changes_kept});
}

std::int64_t latest(Database& database) {
  return database.run("SELECT coalesce(max(id), 0) AS id FROM changes").at(0).whole("id");
}

std::optional<std::vector<Change>> after(Database& database, std::int64_t number) {
  if (const std::int64_t last = latest(database); last < number || last - number > changes_kept) {
    return std::nullopt;
  }
  std::vector<Change> list;
  for (const ResultRow& row : database.run(
           "SELECT kind, subject, text FROM changes WHERE id > $1 ORDER BY id", {number})) {
    list.push_back({static_cast<Kind>(row.whole("kind")), row.whole("subject"), row.text("text")});
  }
  return list;
}

} // namespace linefall::server::changes
