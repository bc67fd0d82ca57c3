#include "store/worker.hpp"

#include "clock/cpu_time.hpp"

#include <future>

namespace linefall::server {
namespace {

constexpr Millis periodic_interval = 250ms;
constexpr int longest_queue = 4096;
constexpr std::size_t longest_queue_of_an_address = 1536;

} // namespace

Worker::~Worker() {
  stopping_ = true;
  add([this](Database&) { closing_ = true; });
  thread_.join();
}

void Worker::add(Job job, const std::string& address) {
  {
    const std::scoped_lock lock{mutex_};
    jobs_[order_ == Order::by_turns ? address : ""].push_back(std::move(job));
    ++waiting_;
  }
  added_.notify_one();
}

bool Worker::too_busy_for(const std::string& address) {
  const std::scoped_lock lock{mutex_};
  const auto own = address.empty() ? jobs_.end() : jobs_.find(address);
  return waiting_ > longest_queue ||
         (own != jobs_.end() && own->second.size() >= longest_queue_of_an_address);
}

void Worker::submit(Job job, std::function<void(const std::optional<Problem>&)> done, Asker asker) {
  if (too_busy_for(asker.address)) {
    return post_([done = std::move(done)] { done(Problem{"it is too busy"}); });
  }
  Job run = [this, job = std::move(job), done = std::move(done),
             charge = std::move(asker.charge)](Database& database) mutable {
    const Nanos began = thread_cpu_time();
    std::optional<Problem> problem;
    try {
      job(database);
    } catch (const DamagedDatabase& error) {
      met_damage_ = true;
      problem = Problem{error.what()};
    } catch (const std::exception& error) {
      problem = Problem{error.what()};
    }
    // An outage is logged once, and not for each request.
    if (problem && problem->why != last_failure_) {
      log_(Severity::error, "the database has failed a request", {{"why", problem->why}});
    }
    last_failure_ = problem ? problem->why : "";
    // What these hold is the rooms' thread's, so it must not be let go of here.
    post_([done = std::exchange(done, nullptr), charge = std::exchange(charge, nullptr), problem,
           cost = thread_cpu_time() - began] {
      if (charge) {
        charge(cost);
      }
      done(problem);
    });
  };
  add(std::move(run), asker.address);
}

Worker::Job Worker::take_next() {
  const std::scoped_lock lock{mutex_};
  auto next = jobs_.upper_bound(served_last_);
  next = next == jobs_.end() ? jobs_.begin() : next;
  served_last_ = next->first;
  Job job = std::move(next->second.front());
  next->second.pop_front();
  if (next->second.empty()) {
    jobs_.erase(next);
  }
  return job;
}

/// After some costly work, waits until the rooms' thread has taken the answers so far. Otherwise
/// they would pile up, in memory and ahead of the rooms' other work.
void Worker::wait_for_rooms_thread() {
  if (thread_cpu_time() < answers_taken_at_ + longest_turn / 2 || stopping_) {
    return;
  }
  const auto taken = std::make_shared<std::promise<void>>();
  const std::future<void> future = taken->get_future();
  post_([taken] { taken->set_value(); });
  future.wait_for(periodic_interval);
  answers_taken_at_ = thread_cpu_time();
}

void Worker::work() {
  while (!closing_ || waiting_ > 0) {
    std::unique_lock lock{mutex_};
    added_.wait_for(lock, periodic_interval, [this] { return waiting_ > 0; });
    int batch = waiting_;
    lock.unlock();
    for (; batch > 0; --batch, --waiting_) {
      take_next()(*database_);
      if (order_ == Order::by_turns) {
        wait_for_rooms_thread();
      }
    }
    if (periodic_) {
      periodic_(*database_);
    }
  }
}

} // namespace linefall::server
