#include "store/worker.hpp"

namespace linefall::server {
namespace {

constexpr Millis chore_interval = 250ms;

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

void Worker::work() {
  while (!closing_) {
    std::unique_lock lock{mutex_};
    added_.wait_for(lock, chore_interval, [this] { return !jobs_.empty(); });
    std::deque<Job> spell = std::exchange(jobs_, {});
    lock.unlock();
    for (Job& job : spell) {
      job(database_);
      --waiting_;
    }
    if (chore_) {
      chore_(database_);
    }
  }
}

} // namespace linefall::server
