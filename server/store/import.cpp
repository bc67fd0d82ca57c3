#include "store/import.hpp"

#include "engine/overloaded.hpp"
#include "store/migrations.hpp"
#include "store/postgres.hpp"
#include "store/sqlite.hpp"
#include "store/sqlite_file.hpp"

#include <boost/algorithm/hex.hpp>
#include <boost/algorithm/string/replace.hpp>
#include <fmt/format.h>
#include <fmt/ranges.h>

namespace linefall::server {
namespace {

/// Each comes after those that it refers to.
constexpr std::array tables{"facts",
                            "players",
                            "ratings",
                            "matches",
                            "entries",
                            "bests",
                            "replays",
                            "bans",
                            "series",
                            "series_rounds",
                            "series_members",
                            "set_aside",
                            "recent_wins",
                            "counted",
                            "changes",
                            "tournaments",
                            "tournament_entrants",
                            "tournament_rounds",
                            "standing_rooms",
                            "room_owners",
                            "mutes",
                            "forbidden_names",
                            "recovery_codes",
                            "reports",
                            "moderation_log"};
constexpr std::size_t copy_batch_bytes = std::size_t{1} << 20U;

/// A line of COPY's CSV, in which only a null has no quotation marks.
void append_line(const ResultRow& row, std::string& lines) {
  for (std::size_t column = 0; const ResultRow::Cell& cell : row.cells()) {
    const auto add_text = [&](const std::string& text) {
      lines += '"';
      lines += row.names()[column] == "file"
                   ? "\\x" + boost::algorithm::hex(text)
                   : boost::algorithm::replace_all_copy(text, "\"", "\"\"");
      lines += '"';
    };
    std::visit(Overloaded{[](std::monostate) {}, add_text,
                          [&](auto number) { lines += fmt::to_string(number); }},
               cell);
    lines += ++column < row.cells().size() ? ',' : '\n';
  }
}

void copy_table(Sqlite& from, Postgres& to, const std::string& table,
                const std::function<void(std::int64_t)>& taken) {
  std::string command;
  std::string lines;
  const auto flush = [&] {
    taken(lines.empty() ? 0 : to.link().copy(command, lines));
    lines.clear();
  };
  from.for_each("SELECT * FROM " + table, [&](const ResultRow& row) {
    if (command.empty()) {
      command =
          fmt::format("COPY {} ({}) FROM STDIN (FORMAT csv)", table, fmt::join(row.names(), ", "));
    }
    append_line(row, lines);
    if (lines.size() > copy_batch_bytes) {
      flush();
    }
  });
  flush();
}

std::int64_t count_of(Database& database, const std::string& table) {
  return database.run("SELECT count(*) AS count FROM " + table).at(0).whole("count");
}

void check_target_is_empty(Postgres& to) {
  to.run("LOCK TABLE nodes, facts, players, matches, bans");
  if (to.find("SELECT 1 FROM nodes WHERE seen > now() - interval '5 s'")) {
    throw std::runtime_error{"nodes are running on that PostgreSQL database. Stop them first"};
  }
  if (count_of(to, "players") + count_of(to, "matches") + count_of(to, "bans") +
          count_of(to, "tournaments") >
      0) {
    throw std::runtime_error{"PostgreSQL has players, matches or bans already. Name an empty "
                             "database"};
  }
  to.run("DELETE FROM facts WHERE name <> 'format'");
  // A node that has only been started may have filled these.
  to.run("TRUNCATE changes, standing_rooms, room_owners, mutes, forbidden_names, reports, "
         "moderation_log");
}

/// The transaction is never committed, so the file stays as it was.
void migrate_until_closed(Sqlite& from) {
  if (schema_version(from) > all_migrations().back().version) {
    throw std::runtime_error{"a newer version of Linefall has added to it. Import with that one"};
  }
  from.run("BEGIN");
  for (const Migration& migration : all_migrations()) {
    apply_migration(from, migration);
  }
}

void copy_all(Sqlite& from, Postgres& to,
              const std::function<void(std::int64_t, std::int64_t)>& progress) {
  std::int64_t total = 0;
  for (const char* table : tables) {
    total += count_of(from, table);
  }
  std::int64_t done = 0;
  for (const char* table : tables) {
    copy_table(from, to, table, [&](std::int64_t rows) { progress(done += rows, total); });
  }
  if (done != total) {
    throw std::runtime_error{fmt::format("PostgreSQL took {} of {} rows", done, total)};
  }
  // The ids of what has been deleted stay used.
  for (const ResultRow& counter : from.run("SELECT name, seq FROM sqlite_sequence WHERE seq > 0")) {
    to.run("SELECT setval(pg_get_serial_sequence($1, 'id'), $2)",
           {counter.text("name"), counter.whole("seq")});
  }
  to.run("ANALYZE players, ratings, matches, entries, bests, replays");
}

} // namespace

Result<Imported> import_sqlite(std::filesystem::path source, const std::string& url,
                               const std::function<void(std::int64_t, std::int64_t)>& progress) {
  std::error_code ignored;
  if (std::filesystem::is_directory(source, ignored)) {
    source /= sqlite_file_name;
  }
  const std::string prefix = "nothing was imported from " + source.string() + ": ";
  if (std::error_code error; !std::filesystem::exists(source, error) && !error) {
    return Problem{prefix + "there is no such file. Name a server's data folder, or a backup"};
  }
  std::string_view advice;
  try {
    check_sqlite_file(source);
    Sqlite from{source, Sqlite::Upgrade::no};
    advice = ". Stop the server that uses it first";
    from.lock();
    advice = {};
    migrate_until_closed(from);
    Postgres to{{.url = url, .patience = 10min}};
    to.transact([&] {
      check_target_is_empty(to);
      copy_all(from, to, progress);
    });
    return Imported{count_of(from, "players"), count_of(from, "matches"), count_of(from, "replays"),
                    count_of(from, "bans")};
  } catch (const std::exception& failure) {
    return Problem{prefix + failure.what() + std::string{advice}};
  }
}

} // namespace linefall::server
