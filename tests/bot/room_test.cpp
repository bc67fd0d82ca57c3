#include "fake/club.hpp"

namespace linefall::test {
namespace {

using BotsInARoom = Club;

TEST_F(BotsInARoom, ALevelThatTheServerRunsKeepsItsOwnPace) {
  ScriptClient& host = guest("Ann");
  host.ask("{'addBot': {'autoPlayer': 'easy:quads'}}").ask("{'startRound': {}}");
  await_play();
  world.run(20s + 200ms);
  EXPECT_NEAR(board(1).game.state().stats.pieces, 20 * ai::usual_pace(ai::Player::easy), 2);
}

/// Passes questions on to the expert, and keeps the latest.
struct Overheard final : ai::Adviser {
  void ask(const ai::Situation& situation, const Stack& stack) override {
    question = situation;
    expert->ask(situation, stack);
  }

  std::optional<ai::Advice> answer() override { return expert->answer(); }

  std::shared_ptr<ai::Adviser> expert = ai::adviser_on_the_spot({ai::Player::medium});
  ai::Situation question;
};

TEST_F(BotsInARoom, AClientsExpertSeesItsRivalAndIsNeverCorrected) {
  auto adviser = std::make_shared<Overheard>();
  client::SessionOptions options = bot("Tin", 3);
  options.controls.auto_player->player = ai::Player::medium;
  options.controls.advisers = [=](const ai::AutoPlayer&) { return adviser; };
  RealClient& client = player(options, {80ms, 20ms});
  ScriptClient& rival = guest("Ann");
  ready({&rival});
  await_play();
  world.run(100ms);
  rival.ask("{'act': {'actions': ['hardDrop', 'hardDrop', 'hardDrop']}}");
  world.run(2s);
  EXPECT_EQ(adviser->question.rival.value().height, height_of(board(1).game.state().stack.grid()));
  EXPECT_EQ(adviser->question.threat, ai::Threat::usual);
  world.run(5s);
  EXPECT_GE(board(0).game.state().stats.pieces, 20);
  EXPECT_EQ(client.session().round()->corrections(), 0);
}

} // namespace
} // namespace linefall::test
