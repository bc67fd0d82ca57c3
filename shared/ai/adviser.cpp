#include "ai/adviser.hpp"

#include "ai/efforts.hpp"
#include "ai/search/search.hpp"

#include <utility>

namespace linefall::ai {
namespace {

class OnTheSpot final : public Adviser {
public:
  explicit OnTheSpot(const AutoPlayer& auto_player) : efforts_{auto_player} {}

  void ask(const Situation& situation, const Stack& /*stack*/) override {
    advice_ = search(situation, efforts_.next(situation));
  }

  std::optional<Advice> answer() override { return std::exchange(advice_, std::nullopt); }

private:
  Efforts efforts_;
  std::optional<Advice> advice_;
};

} // namespace

std::shared_ptr<Adviser> adviser_on_the_spot(const AutoPlayer& auto_player) {
  return std::make_shared<OnTheSpot>(auto_player);
}

} // namespace linefall::ai
