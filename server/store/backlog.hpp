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
  using Record = std::variant<MatchRecord, SeriesRecord>;

  explicit Backlog(Log log) : log_{std::move(log)} {}

  /// Says how many results are lost, if any are.
  ~Backlog();

  /// `then` gets a Problem if the record has been set aside.
  void add(Record record, Then<SavedMatch> then);

  /// Stores what it can, many records to a transaction. While the database fails, the rest wait for
  /// the next call. A record that it can never take is set aside, so that it blocks no other.
  void flush(Database& database);

  int unsaved() const { return unsaved_; }
  std::int64_t saved() const { return saved_; }
  std::int64_t rejected() const { return rejected_; }
  bool failing() const { return failing_; }

private:
  struct Waiting {
    Record record;
    Then<SavedMatch> then;
    bool rejected_once = false; ///< A conflict with another node passes, so it gets a second try.
    std::optional<Problem> rejection;
  };

  void save_batch(Database& database);
  void set_first_aside(Database& database, const Problem& rejection);
  void finish(const Result<SavedMatch>& outcome);

  Log log_;
  std::deque<Waiting> waiting_;
  std::size_t replay_bytes_ = 0;
  std::atomic<int> unsaved_ = 0;
  std::atomic<std::int64_t> saved_ = 0;
  std::atomic<std::int64_t> rejected_ = 0;
  std::atomic<bool> failing_ = false;
};

} // namespace linefall::server
