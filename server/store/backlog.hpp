// The results that are not on the disk yet, and the tries at putting them there. It belongs to the
// writing thread, but any may read its counts.
#pragma once

#include "interfaces/archive.hpp"
#include "interfaces/log.hpp"
#include "store/database.hpp"

#include <atomic>
#include <deque>

namespace linefall::server {

class Backlog {
public:
  using Saved = std::function<void(const SavedMatch&)>;

  explicit Backlog(Log log) : log_{std::move(log)} {}

  /// Says how many results are lost, if any are.
  ~Backlog();

  void add(MatchRecord record, Saved saved);

  /// Stores what it can, many results to a transaction. The rest wait for the next call.
  void flush(Database& database);

  int unsaved() const { return unsaved_; }
  std::int64_t saved() const { return saved_; }
  bool failing() const { return failing_; }

private:
  struct Waiting {
    MatchRecord record;
    Saved saved;
  };

  void save_batch(Database& database);

  Log log_;
  std::deque<Waiting> waiting_;
  std::size_t replay_bytes_ = 0;
  std::atomic<int> unsaved_ = 0;
  std::atomic<std::int64_t> saved_ = 0;
  std::atomic<bool> failing_ = false;
};

} // namespace linefall::server
