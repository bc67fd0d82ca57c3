#include "store/backlog.hpp"

#include "store/results.hpp"
#include "store/series.hpp"
#include "store/set_aside.hpp"

namespace linefall::server {
namespace {

constexpr std::size_t largest_batch = 256;

/// In a long outage, results beyond this are kept without their replays.
constexpr std::size_t most_replay_bytes = std::size_t{128} << 20U;
constexpr std::size_t most_waiting_results = 200'000;

std::size_t replay_bytes_of(const Backlog::Record& record) {
  const auto* match = std::get_if<MatchRecord>(&record);
  return match != nullptr && match->replay ? match->replay->steps.size() : 0;
}

SavedMatch save(Database& database, const Backlog::Record& record) {
  if (const auto* match = std::get_if<MatchRecord>(&record)) {
    return results::save(database, *match);
  }
  return {.series = series::save(database, std::get<SeriesRecord>(record))};
}

/// Returns the failure of `work` if trying again cannot help: the database refuses the values, or
/// our own code trips over them. Any other failure is thrown on.
std::optional<Problem> lasting_failure_of(const std::function<void()>& work) {
  try {
    work();
    return std::nullopt;
  } catch (const RejectedData& error) {
    return Problem{error.what()};
  } catch (const std::runtime_error&) {
    throw;
  } catch (const std::bad_alloc&) {
    throw;
  } catch (const std::exception& error) {
    return Problem{error.what()};
  }
}

} // namespace

Backlog::~Backlog() {
  if (!waiting_.empty()) {
    log_(Severity::error, "stopping with results that could not be saved", {{"results", unsaved_}});
  }
}

void Backlog::add(Record record, Then<SavedMatch> then) {
  if (waiting_.size() >= most_waiting_results) {
    log_(Severity::error, "too many results are waiting for the database, so one is lost");
    ++rejected_;
    return then(Problem{"too many results are waiting for the database"});
  }
  if (auto* match = std::get_if<MatchRecord>(&record);
      match != nullptr && replay_bytes_ > most_replay_bytes) {
    match->replay.reset();
  }
  replay_bytes_ += replay_bytes_of(record);
  waiting_.push_back({std::move(record), std::move(then)});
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
  if (const std::optional<Problem> rejection = waiting_.front().rejection) {
    return set_first_aside(database, *rejection);
  }
  std::vector<SavedMatch> batch;
  Waiting* being_saved = nullptr;
  const auto rejection = lasting_failure_of([&] {
    database.transact([&] {
      // A batch stops short of a rejected record, which is set aside once it is first.
      while (batch.size() < std::min(waiting_.size(), largest_batch) &&
             !waiting_[batch.size()].rejection) {
        being_saved = &waiting_[batch.size()];
        batch.push_back(save(database, being_saved->record));
      }
      being_saved = nullptr;
    });
  });
  if (rejection && being_saved == nullptr) {
    throw std::runtime_error{rejection->why}; // No one record is to blame.
  }
  if (rejection) {
    being_saved->rejection =
        std::exchange(being_saved->rejected_once, true) ? rejection : std::nullopt;
    return;
  }
  for (const SavedMatch& saved : batch) {
    saved_ += saved.match != 0 ? 1 : 0;
    finish(saved);
  }
}

void Backlog::set_first_aside(Database& database, const Problem& rejection) {
  const auto* match = std::get_if<MatchRecord>(&waiting_.front().record);
  if (match != nullptr &&
      !lasting_failure_of([&] { set_aside(database, *match, rejection.why); })) {
    log_(Severity::error, "a result cannot be stored, and has been set aside",
         {{"why", rejection.why}, {"table", "set_aside"}, {"key", match->key}});
  } else {
    log_(Severity::error, "a result cannot be stored, and is lost", {{"why", rejection.why}});
  }
  ++rejected_;
  finish(rejection);
}

void Backlog::finish(const Result<SavedMatch>& outcome) {
  --unsaved_;
  replay_bytes_ -= replay_bytes_of(waiting_.front().record);
  waiting_.front().then(outcome);
  waiting_.pop_front();
}

} // namespace linefall::server
