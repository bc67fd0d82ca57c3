#include "ai/adviser.hpp"

#include "ai/efforts.hpp"
#include "ai/search/search.hpp"

#include <utility>

namespace linefall::ai {
namespace {

class OnTheSpot final : public Adviser {
public:
  explicit OnTheSpot(const Style& style) : efforts_{style} {}

  void ask(const Situation& situation, const Stack& /*stack*/) override {
    advice_ = search(situation, efforts_.next(situation));
  }

  std::optional<Advice> answer() override { return std::exchange(advice_, std::nullopt); }

private:
  Efforts efforts_;
  std::optional<Advice> advice_;
};

} // namespace

std::shared_ptr<Adviser> adviser_on_the_spot(const Style& style) {
  return std::make_shared<OnTheSpot>(style);
}

} // namespace linefall::ai
