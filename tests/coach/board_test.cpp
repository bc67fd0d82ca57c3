// The practice board: undo, edits, garbage, taking over a replay, and its file.
#include "practice/session_file.hpp"
#include "support/random_rules.hpp"
#include "support/scale.hpp"
#include "support/table.hpp"
#include "trials/trials.hpp"

#include <gmock/gmock.h>

namespace linefall::test {
namespace {

using practice::Board;
using testing::HasSubstr;

Board fresh_board(Mode mode = Mode::league) {
  return Board{practice::fresh_position(rules_for(mode), Seed{1})};
}

std::string queue_of(const Board& board) {
  return practice::text_of(practice::hand_of(board.state(), 5));
}

void do_something(Board& board, Dice& dice) {
  switch (dice.between(0, 40)) {
  case 0:
    return void(board.paint({dice.between(0, 9), dice.between(0, 5)}, Tile::garbage));
  case 1:
    return board.set_hand({{Piece::t, Piece::i}, Piece::o});
  case 2:
    return dice.one_in(2) ? board.start_again() : board.deal_anew(Seed{dice.word()});
  case 3:
    return board.set_gravity(dice.one_in(2));
  case 4:
    return board.set_feed({dice.between(0, 4), dice.between(1, 5)});
  case 5:
    return void(board.undo());
  default:
    board.act(dice.action());
    board.pass(dice.time(0ms, 400ms));
  }
}

TEST(PracticeBoard, UndoThenRedoRestoresTheStateAndItsHashUnderAnyRules) {
  Dice dice{16};
  int undone = 0;
  for (int game = 0; game < 40; ++game) {
    Board board{practice::fresh_position(random_rules(dice), Seed{dice.word()})};
    for (int step = 0; step < 150; ++step) {
      do_something(board, dice);
      std::vector<GameState> states;
      for (int depth = dice.between(0, 3); depth > 0; --depth) {
        const GameState before = board.state();
        if (board.undo()) {
          states.push_back(before);
        }
      }
      for (; !states.empty(); states.pop_back(), ++undone) {
        ASSERT_TRUE(board.redo());
        ASSERT_EQ(hash_of(board.state()), hash_of(states.back()));
        ASSERT_TRUE(board.state() == states.back());
      }
    }
    const auto saved = practice::decode_session(practice::encode_session(board.session()));
    ASSERT_TRUE(saved) << saved.why();
    EXPECT_TRUE(Board{*saved}.state() == board.state());
  }
  EXPECT_GT(undone, 3000);
}

TEST(PracticeBoard, UndoHasNoLimitAndTheSamePiecesComeAgain) {
  Board board = fresh_board();
  const GameState first = board.state();
  std::vector<std::string> queues;
  for (int piece = 0; piece < scaled(2000, 200); ++piece) {
    queues.push_back(queue_of(board));
    board.act(Action::hard_drop);
    board.open(practice::Position{board.session().now.source,
                                  GameState{.queue = board.state().queue},
                                  board.session().now.dealt});
  }
  for (; !queues.empty(); queues.pop_back()) {
    ASSERT_TRUE(board.undo() && board.undo());
    ASSERT_EQ(queue_of(board), queues.back());
  }
  EXPECT_FALSE(board.undo());
  EXPECT_TRUE(board.state() == first);
}

TEST(PracticeBoard, WithoutGravityAPieceWaitsHoweverLongItIsMoved) {
  Board board = fresh_board(Mode::ultra);
  const int row = board.state().falling.value().placement.centre.y;
  for (int second = 0; second < 200; ++second) {
    board.act(second % 2 == 0 ? Action::left : Action::right);
    board.act(Action::stop_das);
    board.pass(1s);
  }
  EXPECT_EQ(board.state().falling.value().placement.centre.y, row);
  board.set_rules(rules_for(Mode::marathon));
  board.set_gravity(true);
  board.pass(5s);
  EXPECT_EQ(board.state().falling.value().placement.centre.y, row) << "the clock waits for a key";
  board.act(Action::rotate_cw);
  board.pass(5s);
  EXPECT_LT(board.state().falling.value().placement.centre.y, row);
}

TEST(PracticeBoard, StartingAgainGoesToTheLatestEdit) {
  Board board = fresh_board();
  board.set_hand(*practice::parse_hand("[l] t, i o"));
  board.paint({0, 0}, Tile::garbage);
  board.paint({1, 0}, Tile::s, true);
  const std::string queue = queue_of(board);
  EXPECT_THAT(queue, testing::StartsWith("[L]TIO"));
  board.act(Action::hard_drop);
  board.act(Action::hard_drop);
  board.start_again();
  EXPECT_EQ(queue_of(board), queue);
  EXPECT_EQ(rows_of(board.state().stack), Rows{"#S........"});
  board.deal_anew(Seed{2});
  EXPECT_NE(queue_of(board), queue);
  EXPECT_EQ(rows_of(board.state().stack), Rows{"#S........"});
  EXPECT_THAT(practice::parse_hand("TX").why(), HasSubstr("\"X\" is not a piece"));
}

TEST(PracticeBoard, PaintingNeverFillsARowAndAStrokeIsOneUndo) {
  Board board = fresh_board();
  for (int x = 0; x < field_width; ++x) {
    EXPECT_EQ(board.paint({x, 0}, Tile::garbage, x > 0), x < field_width - 1);
  }
  EXPECT_TRUE(board.undo());
  EXPECT_EQ(count_cells(board.state().stack), 0);
}

TEST(PracticeBoard, TheFeedWarnsForOnePiece) {
  Board board = fresh_board();
  board.set_feed({.rows = 3, .every = 2});
  board.act(Action::hard_drop);
  board.act(Action::hard_drop);
  EXPECT_EQ(board.situation().incoming.at(0).ripe_after, 1);
  board.act(Action::hard_drop);
  EXPECT_EQ(count_cells(board.state().stack), 12);
  board.act(Action::hard_drop);
  EXPECT_EQ(count_cells(board.state().stack), 16 + 27);
}

TEST(PracticeBoard, TheSameMovesFromAnyPieceOfAReplayMeetTheSamePiecesAndGarbage) {
  for (const Mode mode : {Mode::versus, Mode::league, Mode::dig18, Mode::marathon}) {
    const Replay replay = replay_of({.mode = mode,
                                     .player = ai::auto_player_named("beginner").value(),
                                     .opponent = ai::auto_player_named("easy"),
                                     .pieces = 70});
    Playback playback{replay};
    const coach::History history = coach::history_of(replay, playback, BoardId{});
    EXPECT_EQ(history.garbage.empty(), !has_attacks(history.rules));
    for (std::size_t first = 0; first < history.pieces.size(); first += scaled(9, 27)) {
      Board board{practice::position_at(history, first)};
      for (std::size_t piece = first; piece < history.pieces.size(); ++piece) {
        const coach::PlayedPiece& played = history.pieces[piece];
        ASSERT_EQ(rows_of(board.state().stack), rows_of(played.before.stack))
            << first << " " << piece;
        play_move(board, played.move);
      }
    }
  }
}

TEST(PracticeBoard, ADamagedOrNewerFileSaysSo) {
  const std::string file = practice::encode_session(fresh_board().session());
  EXPECT_THAT(practice::decode_session(file.substr(0, file.size() / 2)).why(),
              HasSubstr("damaged"));
  EXPECT_THAT(practice::decode_session("LFPRACTICE2\nAAAA").why(), HasSubstr("newer version"));
  EXPECT_THAT(practice::decode_session("hello").why(), HasSubstr("not a Linefall practice board"));
}

} // namespace
} // namespace linefall::test
