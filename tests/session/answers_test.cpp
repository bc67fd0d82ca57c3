// A Session against a scripted server, for the answers that a lone server never gives.
#include "fake/real_client.hpp"
#include "wire/secret.hpp"

#include <gmock/gmock.h>

namespace linefall::test {
namespace {

class Answers : public testing::Test, public client::Link {
protected:
  void open(const Address& address) override { dialled.push_back(authority_of(address)); }
  void send(std::string frame) override {
    sent.push_back(*decode_client_message(frame, Encoding::binary));
  }
  void close() override {}

  void answer(std::string json) {
    std::ranges::replace(json, '\'', '"');
    const auto frame = decode_server_frame(R"({"messages": [)" + json + "]}", Encoding::json);
    session.received(frame->SerializeAsString(), now);
  }

  void dial() {
    session.update(now += 500ms);
    session.opened(now);
  }

  void connect(const std::string& more = {}) {
    dial();
    answer("{'welcome': {'playerId': 1, 'resumeToken': 'secret'" + more + "}}");
  }

  /// In the room "club", as the server describes it with those further fields.
  void enter(const std::string& more = {}) {
    session.request(request_of("{'join': {'room': 'club'}}"));
    connect();
    answer("{'roomState': {'name': 'club'" + more + "}}");
  }

  Millis now{};
  std::vector<std::string> dialled;
  std::vector<pb::ClientMessage> sent;
  client::Session session{*this, person("Ann")};
};

TEST_F(Answers, ARedirectMakesTheSameJoinAtTheNewAddressWithoutTheOldToken) {
  session.request(request_of("{'join': {'room': 'club', 'password': 'sesame'}}"));
  connect();
  answer("{'redirect': {'url': 'ws://other:9'}}");
  connect();
  EXPECT_THAT(dialled, testing::ElementsAre("server:7420", "other:9"));
  ASSERT_EQ(sent.size(), 4);
  EXPECT_EQ(sent[2].hello().resume_token(), "");
  EXPECT_EQ(sent[3].join().password(), "sesame");
}

TEST_F(Answers, ATimeThatNoClockShowsEndsTheSession) {
  connect();
  answer("{'ping': {'serverTime': '9223372036854775807'}}");
  EXPECT_THAT(session.failure(), testing::HasSubstr("a time is out of range"));
}

class GivenSecrets : public Answers, public testing::WithParamInterface<std::string> {};

TEST_P(GivenSecrets, ThatAreNotExactlyTheServersOwnAreNotKept) {
  const std::string own = make_secret("0123456789abcdef", 1, 2);
  connect(", 'serverId': '0123456789abcdef'");
  answer("{'account': {'claimed': true, 'secret': '" + own + "'}}");
  answer("{'account': {'claimed': true, 'secret': '" + GetParam() + "'}}");
  EXPECT_THAT(session.failure(), testing::HasSubstr("not one of its own"));
  EXPECT_EQ(session.secret(), own);
}

INSTANTIATE_TEST_SUITE_P(Answers, GivenSecrets,
                         testing::Values("short", make_secret("fedcba9876543210", 1, 2),
                                         make_secret("0123456789abcdef", 3, 4) + " "),
                         [](const auto& each) { return std::to_string(each.index); });

TEST_F(Answers, RedirectsInACircleEnd) {
  session.request(request_of("{'join': {'room': 'club'}}"));
  while (now <= client::reconnection_time + 500ms) {
    EXPECT_EQ(session.failure(), "");
    connect();
    answer("{'redirect': {'url': 'ws://server'}}");
  }
  EXPECT_THAT(session.failure(), testing::HasSubstr("keeps redirecting"));
}

TEST_F(Answers, ARedirectInPlaceOfAWelcomeKeepsTheToken) {
  enter();
  session.closed("cut", now);
  dial();
  answer("{'redirect': {'url': 'ws://other:9'}}");
  dial();
  EXPECT_EQ(dialled.back(), "other:9");
  EXPECT_EQ(sent.back().hello().resume_token(), "secret");
  EXPECT_EQ(authority_of(session.address()), "server:7420");
}

TEST_F(Answers, ANodeThatCannotBeReachedIsLeftForTheFirstAddress) {
  enter();
  answer("{'redirect': {'url': 'ws://other:9', 'join': {'room': 'club', 'ticket': 't'}}}");
  session.update(now);
  session.closed("refused", now);
  connect();
  EXPECT_THAT(dialled, testing::ElementsAre("server:7420", "other:9", "server:7420"));
  EXPECT_EQ(sent.back().join().ticket(), "t");
}

TEST_F(Answers, ARedirectDoesNotTakeASessionOffTls) {
  client::Session secure{*this, {.address = {.host = "server", .secure = true}}};
  pb::ServerFrame frame;
  frame.add_messages()->mutable_redirect()->set_url("ws://other");
  secure.received(frame.SerializeAsString(), now);
  EXPECT_THAT(secure.failure(), testing::HasSubstr("has no TLS"));
}

TEST_F(Answers, SomeoneWhoHasLeftTheQueueIsNotSeatedByARedirectThatCrossedThat) {
  session.request(request_of("{'quickMatch': {}}"));
  connect();
  answer("{'queued': {}}");
  session.request(request_of("{'leave': {}}"));
  answer("{'redirect': {'url': 'ws://other', 'quickMatch': {'room': 'abc', 'ticket': 't'}}}");
  connect();
  EXPECT_TRUE(sent.back().has_hello());
}

TEST_F(Answers, ALostRoomIsFoundedAgainAsItLastWasAndNoLessPrivate) {
  enter(", 'hasPassword': true, 'settings': {'firstTo': 3}");
  session.closed("cut", now);
  connect();
  EXPECT_EQ(sent.back().join().settings().first_to(), 3);
  EXPECT_TRUE(sent.back().join().settings().unlisted());
}

TEST_F(Answers, TheWayBackIsTriedAgainWhileTheDatabaseIsDown) {
  enter();
  session.closed("cut", now);
  connect();
  sent.clear();
  answer("{'error': {'code': 'ERROR_CODE_UNAVAILABLE', 'request': 'join'}}");
  session.update(now += 1s);
  ASSERT_EQ(sent.size(), 1);
  EXPECT_EQ(sent[0].join().room(), "club");
}

TEST_F(Answers, AGuestWhoIsRenamedWhileReconnectingComesBackUnderTheNewName) {
  connect(", 'guestToken': 'guest'");
  session.closed("cut", now);
  session.rename_guest("Bea");
  dial();
  EXPECT_EQ(sent.back().hello().name(), "Bea");
  EXPECT_EQ(sent.back().hello().resume_token(), "guest");
}

TEST_F(Answers, AGuestWhoIsRenamedBetweenHelloAndWelcomeComesBackUnderTheNewName) {
  dial();
  session.rename_guest("Bea");
  answer("{'welcome': {'playerId': 1, 'resumeToken': 'secret', 'guestToken': 'guest'}}");
  dial();
  EXPECT_EQ(sent.back().hello().name(), "Bea");
  EXPECT_EQ(sent.back().hello().resume_token(), "guest");
}

TEST_F(Answers, AGuestWhoseNewNamesAreRefusedGoesBackToTheLastAcceptedOne) {
  connect();
  session.rename_guest("Bea");
  session.rename_guest("Cy");
  dial();
  answer("{'error': {'code': 'ERROR_CODE_INVALID', 'fatal': true}}");
  dial();
  EXPECT_EQ(sent.back().hello().name(), "Ann");
}

TEST_F(Answers, AFatalErrorBecomesOnePrintableLine) {
  session.update(0ms);
  session.opened(0ms);
  answer("{'error': {'code': 3, 'message': 'version 2\\n\\u001b[2J', 'fatal': true}}");
  EXPECT_EQ(session.failure(), "server:7420 says: version 2\uFFFD\uFFFD[2J");
}

} // namespace
} // namespace linefall::test
