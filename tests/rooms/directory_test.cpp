// Finding, creating and entering rooms.
#include "fake/club.hpp"

namespace linefall::test {
namespace {

using Directory = Club;

std::vector<std::string> listed(ScriptClient& client) {
  const pb::RoomList list = client.ask("{'listRooms': {}}").last(Kind::kRoomList).room_list();
  std::vector<std::string> names;
  for (const pb::RoomSummary& room : list.rooms()) {
    names.push_back(room.name());
  }
  return names;
}

TEST_F(Directory, JoiningCreatesAVersusRoomWhoseNameIgnoresLetterCase) {
  ScriptClient& ann = guest("Ann");
  visitor("Bob").ask("{'join': {'room': ' CLUB '}}");
  EXPECT_EQ(ann.room().settings().rules().mode(), "versus");
  EXPECT_EQ(ann.room().members_size(), 2);
  EXPECT_EQ(ann.room().host_id(), ann.id());
}

TEST_F(Directory, TheListHasTheBusiestFirstAndNoSecretRooms) {
  visitor("A").ask("{'join': {'room': 'alone'}}");
  visitor("B").ask("{'join': {'room': 'hidden', 'settings': {'unlisted': true}}}");
  visitor("C").ask("{'join': {'room': 'locked', 'password': 'sesame'}}");
  guest("D");
  EXPECT_THAT(listed(guest("E")), testing::ElementsAre("club", "alone"));
}

TEST_F(Directory, AnEmptyRoomCloses) {
  ScriptClient& ann = guest("Ann");
  ann.ask("{'addBot': {}}").ask("{'leave': {}}");
  EXPECT_EQ(ann.all(Kind::kLeft).size(), 1);
  EXPECT_EQ(world.lobby().rooms().find("club"), nullptr);
}

TEST_F(Directory, APasswordIsAskedForAndNeverSent) {
  ScriptClient& ann = guest("Ann", "'password': 'sesame'");
  ScriptClient& bob = visitor("Bob");
  EXPECT_THAT(bob.refusal(join()), Refused(pb::ERROR_CODE_WRONG_PASSWORD, "needs a password"));
  EXPECT_THAT(bob.refusal(join("'password': 'sesamesesame'")),
              Refused(pb::ERROR_CODE_WRONG_PASSWORD, "not this room's"));
  EXPECT_THAT(bob.refusal(join("'password': 'sesame'")), Accepted());
  EXPECT_TRUE(ann.room().has_password());
  EXPECT_THAT(ann.room().DebugString(), testing::Not(testing::HasSubstr("sesame")));
}

TEST_F(Directory, ARefusedJoinLeavesThePlayerWhereTheyWere) {
  ScriptClient& ann = guest("Ann");
  visitor("Bob").ask("{'join': {'room': 'other', 'password': 'x'}}");
  EXPECT_THAT(ann.refusal("{'join': {'room': 'other'}}"),
              Refused(pb::ERROR_CODE_WRONG_PASSWORD, "password"));
  EXPECT_THAT(ann.refusal("{'join': {'room': 'a\\u0007b'}}"),
              Refused(pb::ERROR_CODE_INVALID, "control"));
  EXPECT_THAT(ann.refusal("{'join': {'room': 'big', 'settings': {'seats': 101}}}"),
              Refused(pb::ERROR_CODE_INVALID, "seats"));
  EXPECT_THAT(ann.refusal("{'join': {'room': 'known', 'seed': 7}}"),
              Refused(pb::ERROR_CODE_INVALID, "solo"));
  EXPECT_THAT(ann.refusal("{'say': {'text': 'still here'}}"), Accepted());
}

TEST_F(Directory, ARoomWithNoNameGetsOneToHandOn) {
  const std::string name = visitor("Ann").ask("{'join': {}}").room().name();
  EXPECT_THAT(name, testing::MatchesRegex("[a-z]{6}"));
  EXPECT_EQ(visitor("Bob").ask("{'join': {'room': '" + name + "'}}").room().members_size(), 2);
}

} // namespace
} // namespace linefall::test
