#include "load/crashes.hpp"

#include "load/crowd.hpp"
#include "store/history.hpp"
#include "store/sqlite.hpp"
#include "support/process.hpp"
#include "wire/replay_file.hpp"

#include <fmt/core.h>

namespace linefall::test {
namespace {

/// On a copy, so that the next server has the log to recover by itself.
void audit(const std::filesystem::path& folder, const Tally& tally, CrashReport& report) {
  const TemporaryFolder copy;
  std::filesystem::copy(folder, copy.path());
  server::Sqlite database{copy.path() / "linefall.sqlite"};
  if (const std::string verdict =
          database.run("PRAGMA integrity_check").at(0).text("integrity_check");
      verdict != "ok") {
    report.faults.push_back(verdict);
  }
  for (const auto& [match, seed] : tally.saved) {
    const auto file = server::history::replay(database, match);
    if (!file || decode_replay(*file)->seed != Seed{seed}) {
      report.faults.push_back(fmt::format("match {} is missing, or is another match", match));
    }
  }
  const server::ResultRow counts = database
                                       .run(R"sql(
    SELECT (SELECT count(*) FROM matches) AS matches, (SELECT count(*) FROM entries) AS entries,
           (SELECT count(DISTINCT file) FROM replays) AS replays,
           (SELECT count(DISTINCT match_id) FROM entries WHERE rating_change IS NOT NULL) AS rated,
           (SELECT count(rating_change) FROM entries) AS rating_changes,
           (SELECT coalesce(sum(games), 0) FROM ratings) AS games)sql")
                                       .at(0);
  const std::int64_t matches = counts.whole("matches");
  // A round that is given up early rates only its loser.
  if (counts.whole("entries") != 2 * matches || counts.whole("rated") != matches ||
      counts.whole("games") != counts.whole("rating_changes") ||
      counts.whole("replays") != matches) {
    report.faults.emplace_back("a match is stored in part, or twice");
  }
  report.told += tally.saved.size();
  if (matches < static_cast<std::int64_t>(report.told)) {
    report.faults.emplace_back("a match from before an earlier kill is missing");
  }
  report.stored = matches;
}

} // namespace

CrashReport crash_repeatedly(int kills, int players) {
  const TemporaryFolder data;
  CrashReport report;
  Dice dice{1};
  for (int kill = 0; kill < kills; ++kill) {
    ServerProcess server{{"--data-dir", data.path(), "--log-level", "warning"}};
    Crowd crowd{server.port(), dice.word()};
    for (int player = 0; player < players; ++player) {
      crowd.add({.claims = true, .stamina = 1s});
    }
    const int wanted = dice.between(1, players / 4);
    if (!crowd.run_until([&] { return std::ssize(crowd.tally.saved) >= wanted; })) {
      report.faults.emplace_back("no results were saved");
    }
    server.kill();
    crowd.run(100ms); // What was on its way has been told too.
    audit(data.path(), crowd.tally, report);
  }
  return report;
}

} // namespace linefall::test
