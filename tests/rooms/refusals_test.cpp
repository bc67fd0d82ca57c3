// Requests that come from the wrong member, or at the wrong time, are refused with the reason.
#include "fake/club.hpp"

namespace linefall::test {
namespace {

using Refusals = Club;

TEST_F(Refusals, AViewerCannotPlay) {
  guest("Host");
  ScriptClient& viewer = visitor("Page", "'kind': 'CLIENT_KIND_VIEWER'");
  EXPECT_THAT(viewer.refusal("{'quickMatch': {}}"), Refused(pb::ERROR_CODE_FORBIDDEN, "viewer"));
  viewer.ask(join("'spectate': true"));
  EXPECT_THAT(viewer.refusal("{'sit': {}}"), Refused(pb::ERROR_CODE_FORBIDDEN, "cannot sit"));
}

TEST_F(Refusals, ASpectatorHasNoPartInTheGame) {
  guest("Ann", "'settings': {'rules': {'mode': 'marathon'}}");
  ScriptClient& fan = spectator("Fan");
  EXPECT_THAT(fan.refusal("{'setReady': {'ready': true}}"),
              Refused(pb::ERROR_CODE_NOT_PLAYING, "take a seat first"));
  EXPECT_THAT(fan.refusal("{'restart': {}}"),
              Refused(pb::ERROR_CODE_NOT_PLAYING, "only the player"));
}

TEST_F(Refusals, ATeamIsForASeatedPlayerBetweenRoundsInARoomWithTeams) {
  const std::string second_team = "{'setTeam': {'team': 2}}";
  ScriptClient& ann = guest("Ann");
  ScriptClient& bob = guest("Bob");
  EXPECT_THAT(ann.refusal(second_team), Refused(pb::ERROR_CODE_WRONG_STATE, "no teams"));
  ann.ask("{'configure': {'teams': 2}}");
  EXPECT_THAT(spectator("Fan").refusal(second_team),
              Refused(pb::ERROR_CODE_WRONG_STATE, "seated player"));
  ready({&ann, &bob});
  await_play();
  EXPECT_THAT(ann.refusal(second_team), Refused(pb::ERROR_CODE_WRONG_STATE, "between rounds"));
}

TEST_F(Refusals, TheHostCannotKickThemselvesOrAddABotWithNoSeat) {
  ScriptClient& host = guest("Host", "'settings': {'seats': 2}");
  guest("Bob");
  EXPECT_THAT(host.refusal(about("kick", host)), Refused(pb::ERROR_CODE_INVALID, "leave instead"));
  EXPECT_THAT(host.refusal("{'addBot': {}}"), Refused(pb::ERROR_CODE_FULL, "every seat"));
  EXPECT_EQ(host.room().members_size(), 2);
}

TEST_F(Refusals, EachKindOfSeatTakesOnlyItsOwnMessages) {
  ScriptClient& thin = guest("Thin");
  ScriptClient& predicting = visitor("Ahead", "'predicts': true").ask(join());
  ready({&thin, &predicting});
  await_play();
  EXPECT_THAT(thin.refusal("{'inputs': {'round': 1}}"),
              Refused(pb::ERROR_CODE_WRONG_STATE, "thin seat"));
  EXPECT_THAT(predicting.refusal("{'act': {'actions': ['hardDrop']}}"),
              Refused(pb::ERROR_CODE_WRONG_STATE, "predicting seat"));
  EXPECT_EQ(board(1).game.state().stats.pieces, 0);
}

TEST_F(Refusals, AServerWithNoStorageHasOnlyGuests) {
  EXPECT_THAT(visitor("Ann").refusal("{'claim': {'name': 'Ann'}}"),
              Refused(pb::ERROR_CODE_FORBIDDEN, "stores nothing"));
}

class SmallRooms : public Club {
protected:
  SmallRooms() : Club{{.members_per_room = 2}} {}
};

TEST_F(SmallRooms, AFullOneTakesNoSpectator) {
  guest("Ann");
  guest("Bob");
  EXPECT_THAT(visitor("Fan").refusal(join("'spectate': true")),
              Refused(pb::ERROR_CODE_FULL, "with 2 in it"));
}

} // namespace
} // namespace linefall::test
