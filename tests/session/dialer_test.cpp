// Which ports a client tries for an address.
#include "session/dialer.hpp"

#include <gmock/gmock.h>

namespace linefall::test {
namespace {

class Dialling : public testing::Test, private client::Link {
protected:
  /// Only the port `open` answers.
  client::Dialer dial(const std::string& address, std::uint16_t open = 0) {
    tried.clear();
    client::Dialer dialer{*this, *parse_address(address)};
    for (Millis now{}; dialer.status() == client::Status::connecting; now += 10ms) {
      dialer.update(now);
      tried.back() == open ? dialer.welcomed() : dialer.lost("refused", now);
    }
    return dialer;
  }

  std::vector<int> tried;

private:
  void open(const Address& address) override { tried.push_back(address.port); }
  void send(std::string /*frame*/) override {}
  void close() override {}
};

TEST_F(Dialling, ClientsThatLoseAServerTogetherComeBackAtDifferentTimes) {
  std::set<Millis> fifth_tries;
  for (std::uint32_t id = 1; id <= 20; ++id) {
    client::Dialer dialer = dial("club.example:1", 1);
    dialer.welcomed(id);
    Millis now{};
    for (std::size_t known = 0; tried.size() <= 5; dialer.update(++now)) {
      if (std::exchange(known, tried.size()) != tried.size()) {
        dialer.lost("refused", now);
      }
    }
    fifth_tries.insert(now);
  }
  EXPECT_GE(fifth_tries.size(), 15);
}

TEST_F(Dialling, AnHttpLinkWithNoPortTries7420AndThen80) {
  EXPECT_EQ(dial("http://host/room/x", 7420).address().port, 7420);
  const Address reached = dial("http://host/room/x", 80).address();
  EXPECT_THAT(tried, testing::ElementsAre(7420, 80));
  EXPECT_EQ(link_to(reached), "host:80/room/x");
  EXPECT_THAT(dial("http://host").failure(),
              testing::HasSubstr("host:7420: refused, nor host:80: refused"));
}

TEST_F(Dialling, AnyOtherAddressHasOnePort) {
  for (const std::string address : {"host", "ws://host", "http://host:7420", "https://host"}) {
    dial(address);
    EXPECT_EQ(tried.size(), 1) << address;
  }
}

} // namespace
} // namespace linefall::test
