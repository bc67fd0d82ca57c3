#include "store/worker.hpp"

namespace linefall::server {
namespace {

constexpr Millis periodic_interval = 250ms;
constexpr int longest_queue = 4096;

} // namespace

Worker::~Worker() {
  add([this](Database&) { closing_ = true; });
  thread_.join();
}

void Worker::add(Job job) {
  {
    const std::scoped_lock lock{mutex_};
    jobs_.push_back(std::move(job));
  }
  ++waiting_;
  added_.notify_one();
}

void Worker::submit(Job job, std::function<void(const std::optional<Problem>&)> done) {
  if (waiting_ > longest_queue) {
    return post_([done = std::move(done)] { done(Problem{"it is too busy"}); });
  }
  add([this, job = std::move(job), done = std::move(done)](Database& database) mutable {
    std::optional<Problem> problem;
    try {
      job(database);
    } catch (const std::exception& error) {
      problem = Problem{error.what()};
    }
    // An outage is logged once, and not for each request.
    if (problem && problem->why != last_failure_) {
      log_(Severity::error, "the database has failed a request", {{"why", problem->why}});
    }
    last_failure_ = problem ? problem->why : "";
    // What `done` holds is the rooms' thread's, so it must not be let go of here.
    post_([done = std::exchange(done, nullptr), problem] { done(problem); });
  });
}

void Worker::work() {
  while (!closing_) {
    std::unique_lock lock{mutex_};
    added_.wait_for(lock, periodic_interval, [this] { return !jobs_.empty(); });
    std::deque<Job> batch = std::exchange(jobs_, {});
    lock.unlock();
    for (Job& job : batch) {
      job(*database_);
      --waiting_;
    }
    if (periodic_) {
      periodic_(*database_);
    }
  }
}

} // namespace linefall::server
