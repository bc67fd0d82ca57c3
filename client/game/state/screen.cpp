#include "game/state/screen.hpp"

#include "game/state/context.hpp"

namespace linefall::game {

void Screen::back(Context& context) {
  context.screens.pop();
}

void Screens::pop() {
  if (stack_.size() > 1) {
    popped_.push_back(std::move(stack_.back()));
    stack_.pop_back();
  }
}

void Screens::leave(Scope scope) {
  while (stack_.size() > 1 && within(scope)) {
    pop();
  }
}

bool Screens::within(Scope scope) const {
  return std::ranges::any_of(stack_, [scope](const auto& each) { return each->scope() >= scope; });
}

} // namespace linefall::game
