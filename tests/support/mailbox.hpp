// Work that other threads hand to a test's own.
#pragma once

#include <condition_variable>
#include <functional>
#include <mutex>
#include <utility>
#include <vector>

namespace linefall::test {

class Mailbox {
public:
  using Work = std::function<void()>;

  /// Any thread may call the result.
  std::function<void(Work)> poster() {
    return [this](Work work) {
      const std::scoped_lock lock{mutex_};
      waiting_.push_back(std::move(work));
      posted_.notify_one();
    };
  }

  void wait() {
    std::unique_lock lock{mutex_};
    posted_.wait(lock, [this] { return !waiting_.empty(); });
  }

  std::vector<Work> take() {
    const std::scoped_lock lock{mutex_};
    return std::exchange(waiting_, {});
  }

private:
  std::mutex mutex_;
  std::condition_variable posted_;
  std::vector<Work> waiting_;
};

} // namespace linefall::test
