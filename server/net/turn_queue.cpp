#include "net/turn_queue.hpp"

#include "limits/allowance.hpp"

#include <boost/asio/post.hpp>

namespace linefall::server {

void TurnQueue::add(std::function<void()> work) {
  waiting_.push_back(std::move(work));
  if (waiting_.size() == 1) {
    run_soon();
  }
}

void TurnQueue::run_soon() {
  boost::asio::post(executor_, [this] {
    const auto end = std::chrono::steady_clock::now() + longest_turn / 2;
    while (!waiting_.empty() && std::chrono::steady_clock::now() < end) {
      waiting_.front()();
      waiting_.pop_front();
    }
    if (!waiting_.empty()) {
      run_soon();
    }
  });
}

} // namespace linefall::server
