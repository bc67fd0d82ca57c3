// A thread with its own connection to the database, and the jobs that wait for it.
#pragma once

#include "store/database.hpp"

#include <atomic>
#include <condition_variable>
#include <deque>
#include <mutex>
#include <thread>
#include <utility>

namespace linefall::server {

class Worker {
public:
  /// It must not throw.
  using Job = std::function<void(Database&)>;

  /// `chore` runs after each spell of jobs, and a few times a second without any.
  explicit Worker(const std::filesystem::path& file, Job chore = {})
      : database_{file}, chore_{std::move(chore)}, thread_{[this] { work(); }} {}

  /// First does the jobs that wait.
  ~Worker();

  void add(Job job);
  int waiting() const { return waiting_; }

private:
  void work();

  Database database_;
  Job chore_;
  std::mutex mutex_;
  std::condition_variable added_;
  std::deque<Job> jobs_;
  std::atomic<int> waiting_ = 0;
  bool closing_ = false;
  std::thread thread_;
};

} // namespace linefall::server
