#include "practice/position.hpp"

namespace linefall::practice {

Dealer dealer_at(const Position& position) {
  const Source& source = *position.source;
  Dealer dealer{source.seed, source.rules.randomizer,
                std::make_shared<const StartingBoard>(StartingBoard{.queue = source.first_pieces})};
  for (int piece = 0; piece < position.dealt; ++piece) {
    dealer.next();
  }
  return dealer;
}

Position fresh_position(const Rules& rules, Seed seed, Stack stack, const Hand& hand) {
  stack.remove(full_rows(stack.grid()));
  const auto start = std::make_shared<const StartingBoard>(
      StartingBoard{.stack = stack, .hold = rules.hold ? hand.hold : std::nullopt});
  return {.source = std::make_shared<const Source>(Source{rules, seed, hand.queue}),
          .state = starting_state(seed, rules, start),
          .opening = true};
}

Position position_at(const coach::History& history, std::size_t piece) {
  Source source{.rules = history.rules, .seed = history.seed, .garbage = history.garbage};
  if (history.start) {
    source.first_pieces = history.start->queue;
  }
  const GameState& state = history.pieces[piece].before;
  const bool took_to_hold = state.hold && !(history.start && history.start->hold);
  // Garbage that came during a clear, before this piece appeared, is pending already.
  for (coach::Arrival& arrival : source.garbage) {
    const auto* garbage = std::get_if<ReceiveGarbage>(&arrival.what);
    if (garbage != nullptr &&
        std::ranges::count(state.pending, garbage->attack, &Garbage::attack) > 0) {
      arrival.piece = std::min(arrival.piece, state.stats.pieces - 1);
    }
  }
  return {.source = std::make_shared<const Source>(std::move(source)),
          .state = state,
          .dealt = state.stats.pieces + 1 + (took_to_hold ? 1 : 0) +
                   static_cast<int>(state.queue.size()),
          .opening = true};
}

Position position_at(std::span<const FumenPage> pages, std::size_t page, Rules rules, Seed seed) {
  const auto quiz = hand_in_quiz(pages[page].comment);
  Hand hand = quiz.value_or(Hand{});
  for (std::size_t next = page; !quiz && next < pages.size(); ++next) {
    if (const auto& piece = pages[next].piece) {
      hand.queue.push_back(piece->piece);
    }
  }
  hand.queue.resize(std::min(hand.queue.size(), StartingBoard::longest_queue));
  rules.starting_garbage = 0;
  rules.garbage_goal.reset();
  return fresh_position(rules, seed, pages[page].stack, hand);
}

FumenPage page_of(const GameState& state, const Rules& rules) {
  return {.stack = state.stack, .comment = quiz_of(hand_of(state, rules.previews))};
}

std::vector<FumenPage> pages_of(const coach::History& history) {
  std::vector<FumenPage> pages;
  pages.reserve(history.pieces.size());
  for (const coach::PlayedPiece& piece : history.pieces) {
    pages.push_back({.stack = piece.before.stack, .piece = piece.move.placement});
  }
  if (pages.empty()) {
    pages.push_back({.stack = history.end.stack});
  }
  return pages;
}

} // namespace linefall::practice
