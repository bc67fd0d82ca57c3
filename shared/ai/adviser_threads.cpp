// The advisers that think on other threads.
#include "ai/adviser.hpp"
#include "ai/efforts.hpp"
#include "ai/search/search.hpp"

#include <condition_variable>
#include <deque>
#include <mutex>
#include <thread>
#include <utility>

namespace linefall::ai {
namespace {

struct Question {
  Situation situation;
  Effort effort;
  std::optional<Advice> advice; // Guarded by the workers' mutex.
};

class Workers {
public:
  explicit Workers(int most_threads) : most_threads_{most_threads} {}
  Workers(const Workers&) = delete;
  Workers& operator=(const Workers&) = delete;

  ~Workers() {
    {
      const std::lock_guard lock{mutex_};
      closing_ = true;
    }
    news_.notify_all();
    for (std::thread& thread : threads_) {
      thread.join();
    }
  }

  /// A question that its asker lets go of is skipped.
  void post(const std::shared_ptr<Question>& question) {
    const std::lock_guard lock{mutex_};
    std::erase_if(queue_, [](const auto& waiting) { return waiting.expired(); });
    queue_.push_back(question);
    if (std::ssize(queue_) > idle_ && std::ssize(threads_) < most_threads_) {
      threads_.emplace_back([this] { work(); });
    }
    news_.notify_one();
  }

  std::optional<Advice> take_advice(Question& question) {
    const std::lock_guard lock{mutex_};
    return std::exchange(question.advice, std::nullopt);
  }

private:
  void work() {
    std::unique_lock lock{mutex_};
    for (;;) {
      ++idle_;
      news_.wait(lock, [&] { return closing_ || !queue_.empty(); });
      --idle_;
      if (closing_) {
        return;
      }
      const std::shared_ptr<Question> question = queue_.front().lock();
      queue_.pop_front();
      if (question) {
        share_among(std::ssize(queue_) / most_threads_, question->situation, question->effort);
        lock.unlock();
        Advice advice = search(question->situation, question->effort);
        lock.lock();
        question->advice = std::move(advice);
      }
    }
  }

  int most_threads_;
  std::mutex mutex_;
  std::condition_variable news_;
  std::deque<std::weak_ptr<Question>> queue_;
  std::vector<std::thread> threads_;
  int idle_ = 0;
  bool closing_ = false;
};

class InTheBackground final : public Adviser {
public:
  InTheBackground(const AutoPlayer& auto_player, std::shared_ptr<Workers> workers)
      : efforts_{auto_player}, workers_{std::move(workers)} {}

  void ask(const Situation& situation, const Stack& /*stack*/) override {
    question_ = std::make_shared<Question>(Question{situation, efforts_.next(situation)});
    workers_->post(question_);
  }

  std::optional<Advice> answer() override {
    return question_ ? workers_->take_advice(*question_) : std::nullopt;
  }

private:
  Efforts efforts_;
  std::shared_ptr<Workers> workers_;
  std::shared_ptr<Question> question_;
};

} // namespace

Advisers advisers_in_the_background(int threads) {
  return
      [workers = std::make_shared<Workers>(std::max(threads, 1))](const AutoPlayer& auto_player) {
        return std::make_shared<InTheBackground>(auto_player, workers);
      };
}

Advisers advisers_in_the_background() {
  return advisers_in_the_background(static_cast<int>(std::thread::hardware_concurrency()) - 1);
}

} // namespace linefall::ai
