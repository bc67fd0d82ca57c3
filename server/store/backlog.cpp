#include "store/backlog.hpp"

#include "store/results.hpp"

namespace linefall::server {
namespace {

constexpr std::size_t largest_batch = 256;

/// In a long outage, results beyond this are kept without their replays.
constexpr std::size_t most_replay_bytes = std::size_t{128} << 20U;

std::size_t replay_bytes_of(const MatchRecord& record) {
  return record.replay ? record.replay->steps.size() : 0;
}

} // namespace

Backlog::~Backlog() {
  if (!waiting_.empty()) {
    log_(Severity::error, "stopping with results that could not be saved", {{"results", unsaved_}});
  }
}

void Backlog::add(MatchRecord record, Saved saved) {
  if (replay_bytes_ > most_replay_bytes) {
    record.replay.reset();
  } else {
    replay_bytes_ += replay_bytes_of(record);
  }
  waiting_.push_back({std::move(record), std::move(saved)});
  ++unsaved_;
}

void Backlog::flush(Database& database) {
  try {
    while (!waiting_.empty()) {
      save_batch(database);
    }
    if (failing_.exchange(false)) {
      log_(Severity::info, "results are being saved again");
    }
  } catch (const std::exception& error) {
    if (!failing_.exchange(true)) {
      log_(Severity::error, "cannot save results; they are kept and tried again",
           {{"why", error.what()}});
    }
  }
}

void Backlog::save_batch(Database& database) {
  std::vector<SavedMatch> saved_matches;
  database.transact([&] {
    while (saved_matches.size() < std::min(waiting_.size(), largest_batch)) {
      saved_matches.push_back(results::save(database, waiting_[saved_matches.size()].record));
    }
  });
  for (const SavedMatch& saved : saved_matches) {
    --unsaved_;
    ++saved_;
    replay_bytes_ -= replay_bytes_of(waiting_.front().record);
    waiting_.front().saved(saved);
    waiting_.pop_front();
  }
}

} // namespace linefall::server
