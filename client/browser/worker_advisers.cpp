#include "browser/worker_advisers.hpp"

#include "ai/efforts.hpp"
#include "browser/packing.hpp"
#include "browser/page.hpp"

#include <deque>
#include <utility>

/// Takes a question. Its answer comes by adviceReceived.
LINEFALL_IMPORT("askWorker") void ask_worker();

namespace linefall::browser {
namespace {

struct Asked {
  Question question;
  std::optional<ai::Advice> advice;
};

// The worker has one question at a time, so that one which its asker lets go of can be skipped.
std::deque<std::weak_ptr<Asked>> waiting;
std::shared_ptr<Asked> with_worker;

void ask_next() {
  std::erase_if(waiting, [](const auto& each) { return each.expired(); });
  if (with_worker || waiting.empty()) {
    return;
  }
  with_worker = waiting.front().lock();
  waiting.pop_front();
  ai::share_among(std::ssize(waiting), with_worker->question.situation,
                  with_worker->question.effort);
  give_text(packed(with_worker->question));
  ask_worker();
}

class InTheWorker final : public ai::Adviser {
public:
  explicit InTheWorker(const ai::AutoPlayer& auto_player) : efforts_{auto_player} {}

  void ask(const ai::Situation& situation, const Stack& /*stack*/) override {
    asked_ = std::make_shared<Asked>(Asked{{situation, efforts_.next(situation)}});
    waiting.push_back(asked_);
    ask_next();
  }

  std::optional<ai::Advice> answer() override {
    return asked_ ? std::exchange(asked_->advice, std::nullopt) : std::nullopt;
  }

private:
  ai::Efforts efforts_;
  std::shared_ptr<Asked> asked_;
};

} // namespace

ai::Advisers advisers_in_the_worker() {
  return
      [](const ai::AutoPlayer& auto_player) { return std::make_shared<InTheWorker>(auto_player); };
}

LINEFALL_EXPORT("adviceReceived") void advice_received() {
  std::exchange(with_worker, nullptr)->advice = unpacked<ai::Advice>(take_text());
  ask_next();
}

} // namespace linefall::browser
