// A thread with its own connection to the database, and the jobs that wait for it.
#pragma once

#include "interfaces/archive.hpp"
#include "interfaces/log.hpp"
#include "limits/allowance.hpp"
#include "store/database.hpp"

#include <atomic>
#include <condition_variable>
#include <deque>
#include <map>
#include <mutex>
#include <thread>
#include <utility>

namespace linefall::server {

/// Runs its argument on the rooms' thread. It is called from any other.
using Post = std::function<void(std::function<void()>)>;

template <typename Value> using Query = std::function<Value(Database&)>;

class Worker {
public:
  /// It must not throw.
  using Job = std::function<void(Database&)>;

  enum class Order : std::uint8_t {
    as_added,
    by_turns, ///< Each address that has jobs waiting gets one done in turn.
  };

  /// `periodic` runs after each batch of jobs, and a few times a second without any.
  Worker(std::shared_ptr<Database> database, Post post, Log log, Job periodic = {},
         Order order = Order::as_added)
      : database_{std::move(database)}, post_{std::move(post)}, log_{std::move(log)},
        periodic_{std::move(periodic)}, order_{order}, thread_{[this] { work(); }} {}

  /// First does the jobs that wait.
  ~Worker();

  void add(Job job, const std::string& address = {});
  /// Some query has found the database to be damaged.
  bool met_damage() const { return met_damage_; }

  /// `then` gets the query's value or its failure, on the rooms' thread.
  template <typename Value> void ask(Query<Value> query, Then<Value> then, Asker asker = {}) {
    const auto value = std::make_shared<Value>();
    submit([value, query = std::move(query)](Database& database) { *value = query(database); },
           [value, then = std::move(then)](const std::optional<Problem>& problem) {
             then(problem ? Result<Value>{*problem} : std::move(*value));
           },
           std::move(asker));
  }

private:
  void submit(Job job, std::function<void(const std::optional<Problem>&)> done, Asker asker);
  bool too_busy_for(const std::string& address);
  Job take_next();
  void wait_for_rooms_thread();
  void work();

  std::shared_ptr<Database> database_;
  Post post_;
  Log log_;
  Job periodic_;
  Order order_;
  std::mutex mutex_;
  std::condition_variable added_;
  // By address. With Order::as_added, all are under the empty one.
  std::map<std::string, std::deque<Job>> jobs_;
  std::string served_last_;
  std::atomic<bool> met_damage_ = false;
  std::atomic<int> waiting_ = 0;
  std::string last_failure_;
  Nanos answers_taken_at_{}; // In this thread's CPU time.
  std::atomic<bool> stopping_ = false;
  bool closing_ = false; // It has come to the last job.
  std::thread thread_;
};

} // namespace linefall::server
