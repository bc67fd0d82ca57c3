// Fumens and saved practice boards: read, written again, and played on from.
#include "fuzz/fuzz.hpp"
#include "practice/session_file.hpp"
#include "wire/base64.hpp"
#include "wire/text.hpp"

namespace linefall::test {
namespace {

void play_on(practice::Board board) {
  for (const Action action : {Action::left, Action::hold, Action::hard_drop, Action::hard_drop}) {
    board.act(action);
    board.pass(1s);
  }
  while (board.undo()) {
    board.paint({0, 0}, Tile::empty, true);
  }
  board.start_again();
}

} // namespace

std::vector<std::string> seeds() {
  practice::FumenPage page{.piece = Placement{Piece::s, Orientation::east, {4, 2}},
                           .comment = "#Q=[T](S)IO;é"};
  page.stack.raise(3);
  practice::Board board{practice::fresh_position(rules_for(Mode::league), Seed{1})};
  board.set_feed({.rows = 2, .every = 1});
  board.act(Action::hard_drop);
  const std::string file = practice::encode_session(board.session());
  return {practice::encode_fumen(std::vector(3, page)), "https://example.org/?v110%407eAA4G&x",
          from_base64(words_of(file, "\n")[1]).value()};
}

void fuzz(std::string_view input) {
  if (const auto pages = practice::decode_fumen(input)) {
    const auto again = practice::decode_fumen(practice::encode_fumen(*pages));
    require(again && again->size() == pages->size() && again->back().stack == pages->back().stack);
    play_on(practice::Board{
        practice::position_at(*pages, pages->size() / 2, rules_for(Mode::league), Seed{})});
  }
  if (const auto session = practice::decode_session("LFPRACTICE1\n" + to_base64(input))) {
    play_on(practice::Board{*session});
  }
}

} // namespace linefall::test
