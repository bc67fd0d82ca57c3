// A thread with its own connection to the database, and the jobs that wait for it.
#pragma once

#include "interfaces/archive.hpp"
#include "interfaces/log.hpp"
#include "store/database.hpp"

#include <atomic>
#include <condition_variable>
#include <deque>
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

  /// `periodic` runs after each batch of jobs, and a few times a second without any.
  Worker(std::shared_ptr<Database> database, Post post, Log log, Job periodic = {})
      : database_{std::move(database)}, post_{std::move(post)}, log_{std::move(log)},
        periodic_{std::move(periodic)}, thread_{[this] { work(); }} {}

  /// First does the jobs that wait.
  ~Worker();

  void add(Job job);

  /// `then` gets the query's value or its failure, on the rooms' thread.
  template <typename Value> void ask(Query<Value> query, Then<Value> then) {
    const auto value = std::make_shared<Value>();
    submit([value, query = std::move(query)](Database& database) { *value = query(database); },
           [value, then = std::move(then)](const std::optional<Problem>& problem) {
             then(problem ? Result<Value>{*problem} : std::move(*value));
           });
  }

private:
  void submit(Job job, std::function<void(const std::optional<Problem>&)> done);
  void work();

  std::shared_ptr<Database> database_;
  Post post_;
  Log log_;
  Job periodic_;
  std::mutex mutex_;
  std::condition_variable added_;
  std::deque<Job> jobs_;
  std::atomic<int> waiting_ = 0;
  std::string last_failure_;
  bool closing_ = false;
  std::thread thread_;
};

} // namespace linefall::server
