#include "store/reports.hpp"

#include "interfaces/player_names.hpp"
#include "store/bests.hpp"
#include "wire/text.hpp"

namespace linefall::server::reports {
namespace {

constexpr int items_in_a_list = 200;

std::vector<pb::ModerationItem> items_in(const ResultRows& rows) {
  std::vector<pb::ModerationItem> items;
  for (const ResultRow& row : rows) {
    pb::ModerationItem& item = items.emplace_back();
    item.set_id(row.whole("id"));
    item.set_date(row.whole("date"));
    item.set_kind(row.text("kind"));
    item.set_subject(row.text("subject"));
    item.set_by(row.text("actor"));
    item.set_text(row.text("text"));
    item.set_match_id(row.has("match_id") ? row.whole("match_id") : 0);
  }
  return items;
}

} // namespace

void add(Database& database, const Report& report, Millis date) {
  const std::string text{trimmed(report.guest_address.empty()
                                     ? report.text
                                     : report.text + " (a guest at " + report.guest_address + ")")};
  if (!database.find(
          R"sql(
    SELECT 1 FROM reports WHERE closed = 0 AND kind = $1 AND subject = $2 AND reporter = $3
      AND text = $4 AND coalesce(match_id, 0) = $5)sql",
          {report.kind, report.subject, report.reporter, text, report.match.value_or(0)})) {
    database.run("INSERT INTO reports (date, kind, subject, reporter, text, match_id) "
                 "VALUES ($1, $2, $3, $4, $5, $6)",
                 {date, report.kind, report.subject, report.reporter, text, report.match});
  }
}

std::optional<std::string> first_player_of(Database& database, std::int64_t match) {
  const auto row = database.find(R"sql(
SELECT coalesce(name, guest, $2) AS name FROM entries LEFT JOIN players ON id = player
WHERE match_id = $1 AND listed = 1 ORDER BY place, board LIMIT 1)sql",
                                 {match, deleted_player_name});
  return row ? std::optional{row->text("name")} : std::nullopt;
}

std::int64_t count_open(Database& database) {
  return database.run("SELECT count(*) AS count FROM reports WHERE closed = 0")
      .at(0)
      .whole("count");
}

std::vector<pb::ModerationItem> list_open(Database& database) {
  return items_in(database.run(R"sql(
    SELECT id, date, kind, subject, reporter AS actor, text, match_id FROM reports
    WHERE closed = 0 ORDER BY id LIMIT $1)sql",
                               {items_in_a_list}));
}

bool dismiss(Database& database, std::int64_t id) {
  const auto report = database.find(
      "UPDATE reports SET closed = 1 WHERE id = $1 AND closed = 0 RETURNING kind, match_id", {id});
  if (report && report->text("kind") == "pace" && report->has("match_id")) {
    bests::set_hidden(database, report->whole("match_id"), false);
  }
  return report.has_value();
}

void close_those_of(Database& database, std::int64_t match) {
  database.run("UPDATE reports SET closed = 1 WHERE match_id = $1", {match});
}

void log(Database& database, const LogEntry& entry, Millis date) {
  database.run("INSERT INTO moderation_log (date, actor, action, subject, text, match_id) "
               "VALUES ($1, $2, $3, $4, $5, $6)",
               {date, entry.actor, entry.action, entry.subject, entry.text, entry.match});
}

std::vector<pb::ModerationItem> list_log(Database& database, std::int64_t before) {
  return items_in(database.run(R"sql(
    SELECT id, date, action AS kind, subject, actor, text, match_id FROM moderation_log
    WHERE id < $1 ORDER BY id DESC LIMIT $2)sql",
                               {before, items_in_a_list}));
}

} // namespace linefall::server::reports
