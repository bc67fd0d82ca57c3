// One address's share of the server's time, on a clock by which each measured request takes 1 ms.
#include "fake/club.hpp"

namespace linefall::test {
namespace {

class Allowances : public Club {
protected:
  explicit Allowances(const server::Limits& limits = {}) : Club{limits} {
    world.perform([this](server::Lobby& lobby) {
      lobby.services().work_clock = [this] { return 1ms * ++readings; };
    });
  }

  /// Sends so many each 10 ms from each client, and returns how many are answered.
  std::size_t flood(const std::vector<ScriptClient*>& clients, Millis time) {
    for (const Millis end = world.now() + time; world.now() < end; world.step()) {
      for (ScriptClient* client : clients) {
        client->put(R"({"sit": {}})", Encoding::json);
      }
    }
    std::size_t answers = 0;
    for (const ScriptClient* client : clients) {
      answers += client->all(Kind::kError).size();
    }
    return answers;
  }

  std::vector<ScriptClient*> visitors(int count) {
    std::vector<ScriptClient*> all(count);
    std::ranges::generate(all, [&] { return &visitor("Flood"); });
    return all;
  }

  int readings = 0;
};

TEST_F(Allowances, AnAddressHasAThirdOfItsShareWhileItFloodsOverAllConnectionsAndIsNotRefused) {
  const std::vector<ScriptClient*> clients = visitors(8);
  world.run(3s);
  // A tenth of the 2 s that may be used at once, and then a thirtieth. The answers are charged too.
  EXPECT_THAT(flood(clients, 10s), testing::AllOf(testing::Gt(505U), testing::Le(555U)));
  EXPECT_FALSE(std::ranges::any_of(clients, &ScriptClient::is_closed));
  EXPECT_THAT(visitor("Al", "", "10.0.0.2").refusal(join()), Accepted());
}

TEST(Allowance, IsWholeAgainOnceTheFloodsWorkIsCovered) {
  server::Allowance allowance{
      std::make_shared<server::AddressWork>(server::AddressWork{.share = 0.25})};
  allowance.charge(750ms, 0s);
  EXPECT_EQ(allowance.address_wait(0s), 1s);
  allowance.charge(250ms, 1s);
  EXPECT_EQ(allowance.address_wait(1s), 3s);
  allowance.charge(750ms, 6s);
  EXPECT_EQ(allowance.address_wait(6s), 1s);
}

TEST_F(Allowances, PlayIsNotHeldUpByAFloodFromItsOwnAddress) {
  const RealClient& al = player(bot("Al", 3));
  const RealClient& bo = player(bot("Bo", 3));
  await_play();
  flood(visitors(4), 15s);
  EXPECT_GT(board(0).game.state().stats.pieces, 40);
  EXPECT_TRUE(al.heard<client::Corrected>().empty());
  EXPECT_TRUE(bo.heard<client::Corrected>().empty());
}

TEST_F(Allowances, OrdinaryPlayIsNotChargedAtAll) {
  player(bot("Al", 10));
  player(bot("Bo", 10));
  await_play();
  world.run(1s);
  const int before = readings;
  world.run(5s);
  EXPECT_GT(board(0).game.state().stats.pieces, 50);
  EXPECT_EQ(readings, before);
}

class OpenDoors : public Allowances {
protected:
  OpenDoors() : Allowances{{.connections_per_address = 100'000}} {}
};

TEST_F(OpenDoors, AnAddressThatMayHaveAllConnectionsNeverWaits) {
  EXPECT_EQ(flood(visitors(8), 2s), 8 * 200);
}

TEST_F(Club, GuessingAtRoomsNamesIsLimitedWhetherOrNotTheGuessIsRight) {
  visitor("Host", "", "10.0.0.2").ask(join("'settings': {'unlisted': true}"));
  visitor("Open", "", "10.0.0.2").ask("{'join': {'room': 'open'}}");
  const auto guess = [](const std::string& name) {
    return fmt::format(R"({{"join": {{"room": "{}", "existingOnly": true}}}})", name);
  };
  ScriptClient& patient = visitor("Patient");
  for (int count = 0; count < 1100; ++count) {
    patient.put(guess("later"), Encoding::json);
  }
  ScriptClient& guesser = visitor("Guesser");
  EXPECT_EQ(patient.last(Kind::kError).error().code(), pb::ERROR_CODE_NO_SUCH_ROOM);
  for (int count = 0; count < 1100; ++count) {
    guesser.put(guess(std::to_string(count)), Encoding::json);
  }
  EXPECT_THAT(guesser.refusal(guess("club")),
              Refused(pb::ERROR_CODE_TOO_FAST, "1024 names of unlisted or new rooms a minute"));
  EXPECT_THAT(guesser.refusal(guess("open")), Accepted());
}

TEST_F(Club, ALongRoomListIsKeptForAMomentButShowsANewRoomAtOnce) {
  for (int room = 0; room < 40; ++room) {
    visitor("Al").ask(fmt::format("{{'join': {{'room': 'room {}'}}}}", room));
  }
  ScriptClient& bo = visitor("Bo");
  const auto list = [&] { return bo.ask("{'listRooms': {}}").last(Kind::kRoomList).room_list(); };
  EXPECT_EQ(list().rooms_size(), 40);
  guest("Cy");
  EXPECT_EQ(list().rooms_size(), 41);
  guest("Di");
  EXPECT_EQ(list().rooms(0).players(), 1);
  world.run(500ms);
  EXPECT_EQ(list().rooms(0).players(), 2);
}

} // namespace
} // namespace linefall::test
