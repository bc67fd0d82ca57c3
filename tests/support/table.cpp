#include "support/table.hpp"

#include "engine/stack_text.hpp"

#include <bit>
#include <sstream>

namespace linefall::test {

Stack stack_of(const Rows& rows) {
  Stack stack;
  for (auto y = static_cast<int>(rows.size()); const std::string& row : rows) {
    if (!set_row(stack, --y, row)) {
      throw std::invalid_argument{"not a row: " + row};
    }
  }
  return stack;
}

Rows rows_of(const Stack& stack) {
  Rows rows;
  for (int y = height_of(stack.grid()) - 1; y >= 0; --y) {
    const RowText text = row_text(stack, y);
    rows.emplace_back(text.begin(), text.end());
  }
  return rows;
}

int count_cells(const Stack& stack) {
  int cells = 0;
  for (const Row row : stack.grid().rows) {
    cells += std::popcount(row);
  }
  return cells;
}

Table::Table(const Position& position)
    : game_{position.rules,
            {.stack = stack_of(position.board),
             .handling = position.handling,
             .stats = position.stats}},
      queue_{position.queue} {
  const auto sink = [this](const Event& event) { events_.push_back(event); };
  refill();
  if (position.start) {
    game_.start_at(*position.start, sink);
  } else {
    game_.start(sink);
  }
}

void Table::refill() {
  while (!state().queue.full()) {
    game_.deal(piece_from_letter(queue_[dealt_++ % queue_.size()]).value(),
               [this](const Event& event) { events_.push_back(event); });
  }
}

Table& Table::at(Millis time) {
  for (bool starved = true; starved; refill()) {
    game_.advance(time, [this](const Event& event) { events_.push_back(event); });
    starved = game_.starved();
  }
  return *this;
}

Table& Table::apply(const Input& input) {
  game_.apply(input, [this](const Event& event) { events_.push_back(event); });
  refill();
  return *this;
}

Table& Table::press(const std::string& actions) {
  std::istringstream words{actions};
  for (std::string word; words >> word;) {
    if (word == "<" || word == ">") {
      apply(word == "<" ? Action::left : Action::right).apply(Action::stop_das);
    } else {
      apply(action_from_name(word).value());
    }
  }
  return *this;
}

} // namespace linefall::test
