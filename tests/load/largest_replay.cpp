#include "load/largest_replay.hpp"

#include "store/results.hpp"
#include "store/sqlite.hpp"

namespace linefall::test {

Replay replay_with_step_bytes(std::size_t bytes) {
  Match match{Seed{1}, std::array{Entry{rules_for(Mode::marathon)}}};
  match.start();
  match.apply(BoardId{}, Pause{});
  while (match.steps().bytes().size() < bytes) {
    match.apply(BoardId{}, Action::left);
    match.clear_reports();
  }
  match.forfeit(BoardId{});
  return replay_of(match).value();
}

void store_replay(const std::filesystem::path& data_folder, const Replay& replay) {
  server::MatchRecord record{.key = std::to_string(replay.steps.size()),
                             .date = std::chrono::years{150}, // So that it does not expire.
                             .room = "club",
                             .listed = true,
                             .mode = Mode::marathon,
                             .replay = replay};
  record.replay->date = record.date;
  record.lines.emplace_back().standing.set_name("Ada");
  server::Sqlite database{data_folder / server::sqlite_file_name};
  database.transact([&] { server::results::add_match(database, record); });
}

} // namespace linefall::test
