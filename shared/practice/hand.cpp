#include "practice/hand.hpp"

#include "language/translate.hpp"
#include "match/starting_board.hpp"
#include "wire/fields.hpp"
#include "wire/text.hpp"

#include <cctype>
#include <fmt/format.h>
#include <span>

namespace linefall::practice {
namespace {

constexpr std::string_view quiz_mark = "#Q=";

Result<Hand> read_hand(std::string_view text, std::string_view skipped) {
  Hand hand;
  bool in_hold = false;
  for (; !text.empty(); text.remove_prefix(1)) {
    const char letter = static_cast<char>(std::toupper(static_cast<unsigned char>(text[0])));
    const auto piece = piece_from_letter(letter);
    if (letter == (in_hold ? ']' : '[')) {
      in_hold = !in_hold;
    } else if (piece && !in_hold) {
      hand.queue.push_back(*piece);
    } else if (piece && !hand.hold) {
      hand.hold = piece;
    } else if (piece) {
      return Problem{std::string{tr("only one piece can be held, as in [T]IOS")}};
    } else if (skipped.find(letter) == std::string_view::npos) {
      return Problem{tr("{} is not a piece: use the letters {}", in_quotes(shortened(text, 1)),
                        piece_letters)};
    }
  }
  return hand;
}

} // namespace

bool Hand::play(Piece piece) {
  if (queue.empty()) {
    return hold == piece && std::exchange(hold, std::nullopt);
  }
  const bool through_empty_hold =
      queue[0] != piece && !hold && queue.size() > 1 && queue[1] == piece;
  if (queue[0] != piece && hold != piece && !through_empty_hold) {
    return false;
  }
  hold = queue[0] == piece ? hold : queue[0];
  queue.erase(queue.begin(), queue.begin() + (through_empty_hold ? 2 : 1));
  return true;
}

Hand hand_of(const GameState& state, std::size_t previews) {
  Hand hand{.hold = state.hold};
  if (state.falling) {
    hand.queue.push_back(state.falling->placement.piece);
  }
  for (std::size_t index = 0; index < std::min(previews, state.queue.size()); ++index) {
    hand.queue.push_back(state.queue[index]);
  }
  return hand;
}

Result<Hand> parse_hand(std::string_view text) {
  auto hand = read_hand(text, " ,\t\r\n");
  if (hand && hand->queue.size() > StartingBoard::longest_queue) {
    return Problem{tr("a queue has at most {} pieces", StartingBoard::longest_queue)};
  }
  return hand;
}

std::string text_of(const Hand& hand) {
  return (hand.hold ? fmt::format("[{}]", letter_of(*hand.hold)) : "") + letters_of(hand.queue);
}

std::optional<Hand> hand_in_quiz(std::string_view comment) {
  if (!comment.starts_with(quiz_mark)) {
    return std::nullopt;
  }
  comment.remove_prefix(quiz_mark.size());
  const auto hand = read_hand(comment.substr(0, comment.find(';')), " ()");
  return hand ? std::optional{*hand} : std::nullopt;
}

std::string quiz_of(const Hand& hand) {
  const std::string hold = letters_of(hand.hold);
  if (hand.queue.empty()) {
    return hand.hold ? fmt::format("{}[]({})", quiz_mark, hold) : "";
  }
  return fmt::format("{}[{}]({}){}", quiz_mark, hold, letter_of(hand.queue[0]),
                     letters_of(std::span{hand.queue}.subspan(1)));
}

std::string comment_after(std::string_view comment, std::optional<Piece> piece) {
  auto hand = hand_in_quiz(comment);
  if (!hand || !piece || !hand->play(*piece)) {
    return std::string{comment};
  }
  // What follows a semicolon takes over when the pieces have run out.
  const std::string quiz = quiz_of(*hand);
  const std::string_view rest = comment.substr(std::min(comment.find(';'), comment.size()));
  return quiz + std::string{rest.substr(quiz.empty() && !rest.empty() ? 1 : 0)};
}

} // namespace linefall::practice
