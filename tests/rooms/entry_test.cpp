// Hello, names and bad frames: what the server checks before anything reaches a room.
#include "fake/club.hpp"

namespace linefall::test {
namespace {

using Door = Club;

pb::Error answer_to_name(World& world, const std::string& name) {
  // Written by hand, since protobuf will not serialise broken UTF-8 without a complaint.
  const auto field = [](char tag, const std::string& bytes) {
    std::string length;
    for (std::size_t left = bytes.size(); left > 0; left >>= 7U) {
      length += static_cast<char>((left & 0x7FU) | (left > 0x7F ? 0x80U : 0));
    }
    return tag + length + bytes;
  };
  ScriptClient& client = world.add<ScriptClient>();
  client.send(field('\x22', "\x08\x01" + field('\x12', name)), Encoding::binary);
  EXPECT_THAT(client.all(Kind::kWelcome), testing::IsEmpty());
  return client.last(Kind::kError).error();
}

TEST_F(Door, HelloBringsAnIdAndAToken) {
  const pb::Welcome ann = visitor("Ann").last(Kind::kWelcome).welcome();
  const pb::Welcome bob = visitor("Bob").last(Kind::kWelcome).welcome();
  EXPECT_EQ(ann.protocol_version(), 1);
  EXPECT_NE(ann.player_id(), bob.player_id());
  EXPECT_EQ(ann.resume_token().size(), 32);
  EXPECT_NE(ann.resume_token(), bob.resume_token());
}

TEST_F(Door, ATakenNameGetsASuffixInAnyLetterCase) {
  visitor("Zoë");
  EXPECT_EQ(visitor("ZOË").last(Kind::kWelcome).welcome().name(), "ZOË#2");
  const std::string longest(24, 'x');
  visitor(longest);
  EXPECT_EQ(visitor(longest).last(Kind::kWelcome).welcome().name(), std::string(22, 'x') + "#2");
}

TEST_F(Door, ANameIsFreeAgainAfterAGoodbye) {
  visitor("Ann").hang_up(server::Disconnect::goodbye);
  EXPECT_EQ(visitor("Ann").last(Kind::kWelcome).welcome().name(), "Ann");
}

TEST_F(Door, NamesAreShownAsTyped) {
  ScriptClient& watcher = spectator("Watcher");
  for (const char* name : {"Zoë", "Ольга", "<b>Al</b>"}) {
    guest(name);
    EXPECT_EQ(watcher.member(name).name(), name);
  }
}

TEST_F(Door, ABadNameIsRefusedWithTheReasonAndNobodyElseNotices) {
  ScriptClient& watcher = spectator("Watcher");
  const std::size_t states = watcher.all(Kind::kRoomState).size();
  EXPECT_THAT(answer_to_name(world, "a\nb"), Refused(pb::ERROR_CODE_INVALID, "control"));
  EXPECT_THAT(answer_to_name(world, "\x1b[2J"), Refused(pb::ERROR_CODE_INVALID, "control"));
  EXPECT_THAT(answer_to_name(world, "a\xFFz").message(), testing::HasSubstr("UTF-8"));
  EXPECT_THAT(answer_to_name(world, std::string(10'000, 'a')),
              Refused(pb::ERROR_CODE_INVALID, "24"));
  EXPECT_EQ(watcher.all(Kind::kRoomState).size(), states);
  EXPECT_THAT(watcher.all(Kind::kError), testing::IsEmpty());
}

TEST_F(Door, AnotherProtocolVersionIsToldBothNumbers) {
  ScriptClient& client = world.add<ScriptClient>();
  EXPECT_THAT(client.refusal("{'hello': {'protocolVersion': 99}}"),
              Refused(pb::ERROR_CODE_PROTOCOL_MISMATCH, "version 1 and the client version 99"));
  EXPECT_TRUE(client.is_closed());
}

TEST_F(Door, RequestsOutOfOrderSayWhatComesFirst) {
  EXPECT_THAT(world.add<ScriptClient>().refusal(join()),
              Refused(pb::ERROR_CODE_WRONG_STATE, "must be hello"));
  ScriptClient& ann = visitor("Ann");
  EXPECT_THAT(ann.refusal("{'sit': {}}"), Refused(pb::ERROR_CODE_WRONG_STATE, "not in a room"));
  EXPECT_THAT(ann.refusal("{'hello': {'protocolVersion': 1}}"),
              Refused(pb::ERROR_CODE_WRONG_STATE, "already"));
}

TEST_F(Door, AMalformedFrameGetsItsCauseAndTheConnectionGoesOn) {
  ScriptClient& ann = visitor("Ann");
  EXPECT_THAT(ann.refusal("{'join': "), Refused(pb::ERROR_CODE_MALFORMED, "JSON"));
  EXPECT_THAT(ann.refusal("{'jion': {}}"), Refused(pb::ERROR_CODE_MALFORMED, "jion"));
  EXPECT_THAT(ann.refusal("{}"), Refused(pb::ERROR_CODE_MALFORMED, "no request"));
  ann.send("\xFF\xFF\xFF", Encoding::binary);
  EXPECT_EQ(ann.all(Kind::kError).size(), 4);
  EXPECT_EQ(ann.ask(join()).room().name(), "club");
}

TEST_F(Door, AnOversizedFrameEndsOnlyItsOwnConnection) {
  ScriptClient& ann = guest("Ann");
  ScriptClient& bob = guest("Bob");
  EXPECT_THAT(bob.refusal(std::string(max_client_frame_bytes + 1, ' ')),
              Refused(pb::ERROR_CODE_TOO_LARGE, "32768"));
  EXPECT_TRUE(bob.is_closed());
  EXPECT_EQ(ann.room().members_size(), 1);
}

TEST_F(Door, SilenceInPlaceOfHelloIsTimedOut) {
  ScriptClient& client = world.add<ScriptClient>();
  world.run(11s);
  EXPECT_THAT(client.last(Kind::kError).error(), Refused(pb::ERROR_CODE_TIMED_OUT, "hello"));
  EXPECT_TRUE(client.is_closed());
}

TEST_F(Door, ATokenTakesOverFromTheOldConnection) {
  ScriptClient& first = guest("Ann");
  const std::string token = first.last(Kind::kWelcome).welcome().resume_token();
  ScriptClient& second = visitor("", "'resumeToken': '" + token + "'");
  EXPECT_TRUE(second.last(Kind::kWelcome).welcome().resumed());
  EXPECT_EQ(second.id(), first.id());
  EXPECT_EQ(second.room().name(), "club");
  EXPECT_EQ(first.last(Kind::kError).error().code(), pb::ERROR_CODE_REPLACED);
  EXPECT_FALSE(visitor("Eve", "'resumeToken': 'a guess'").last(Kind::kWelcome).welcome().resumed());
}

} // namespace
} // namespace linefall::test
