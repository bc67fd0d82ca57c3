// A Session against a scripted server, for the answers that a lone server never gives.
#include "fake/real_client.hpp"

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
    session.received(frame->SerializeAsString(), 0ms);
  }

  void connect() {
    session.update(0ms);
    session.opened(0ms);
    answer("{'welcome': {'playerId': 1, 'resumeToken': 'secret'}}");
  }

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

TEST_F(Answers, RedirectsInACircleEnd) {
  session.request(request_of("{'join': {'room': 'club'}}"));
  for (int count = 0; count < 5; ++count) {
    connect();
    answer("{'redirect': {'url': 'ws://server'}}");
  }
  EXPECT_THAT(session.failure(), testing::HasSubstr("keeps redirecting"));
}

TEST_F(Answers, AFatalErrorBecomesOnePrintableLine) {
  session.update(0ms);
  session.opened(0ms);
  answer("{'error': {'code': 3, 'message': 'version 2\\n\\u001b[2J', 'fatal': true}}");
  EXPECT_EQ(session.failure(), "server:7420 says: version 2\uFFFD\uFFFD[2J");
}

} // namespace
} // namespace linefall::test
