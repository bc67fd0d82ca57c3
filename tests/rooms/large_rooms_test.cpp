#include "fake/club.hpp"
#include "wire/room_change.hpp"

namespace linefall::test {
namespace {

class LargeRoom : public Club {
protected:
  /// They speak binary, as released games do.
  std::vector<ScriptClient*> crowd(int count, const std::string& hello = {}) {
    std::vector<ScriptClient*> all;
    for (int index = 0; index < count; ++index) {
      ScriptClient& client = *all.emplace_back(&world.add<ScriptClient>());
      for (const std::string& request :
           {fmt::format("{{'hello': {{'protocolVersion': 1, 'name': 'n{}'{}}}}}", ++named_, hello),
            join("'settings': {'seats': 2, 'autoStart': 'AUTO_START_OFF'}")}) {
        client.put(encode(request_of(request), Encoding::binary), Encoding::binary);
      }
    }
    world.run(1s);
    return all;
  }

  /// The state that the client's messages add up to.
  static pb::RoomState known_by(const ScriptClient& client) {
    pb::RoomState state;
    for (const pb::ServerMessage& message : client.messages()) {
      if (message.has_room_state()) {
        state = message.room_state();
      } else if (message.has_room_change()) {
        state = with_change(state, message.room_change(), client.id());
      }
    }
    return state;
  }

private:
  int named_ = 0;
};

TEST_F(LargeRoom, ThoseBehindTheFirstHundredAreCountedAndEachSeesItself) {
  const auto all = crowd(130);
  ScriptClient& in_json = guest("Json");
  const ScriptClient& watcher = spectator("Watcher");
  in_json.ask("{'setReady': {'ready': true}}");
  world.run(1s);
  EXPECT_EQ(all[0]->room().members_size(), 102);
  EXPECT_EQ(all[0]->room().spectators(), 130);
  EXPECT_EQ(all[129]->room().members_size(), 103);
  EXPECT_EQ(all[129]->member("n130").queue_place(), 128);
  EXPECT_EQ(in_json.room().members(102).queue_place(), 129);
  EXPECT_TRUE(in_json.member("Json").ready());
  EXPECT_EQ(watcher.member("Watcher").role(), pb::ROLE_SPECTATOR);
}

TEST_F(LargeRoom, AChangeThatOthersCannotSeeIsNotSentToThem) {
  const auto all = crowd(130);
  const std::size_t states = all[0]->all(Kind::kRoomState).size();
  all[129]->ask("{'setReady': {'ready': true}}");
  world.run(1s);
  EXPECT_TRUE(all[129]->member("n130").ready());
  EXPECT_EQ(all[0]->all(Kind::kRoomState).size(), states);
}

TEST_F(LargeRoom, ChangesAddUpToTheWholeState) {
  std::vector<ScriptClient*> all = crowd(110, ", 'features': ['room_changes']");
  const RealClient& real = player(person("Real"));
  constexpr std::array requests{"{'stand': {}}", "{'sit': {}}", "{'setReady': {'ready': true}}",
                                "{'setReady': {}}", "{'leave': {}}"};
  for (int step = 0; step < 60; ++step) {
    all[world.dice().between(0, 109)]->ask(requests[world.dice().between(0, 4)]);
    world.run(world.dice().time(0ms, 300ms));
  }
  world.run(1s);
  std::erase_if(all, [](ScriptClient* client) { return !client->all(Kind::kLeft).empty(); });
  for (ScriptClient* client : {all.front(), all[50], all[all.size() - 2], all.back()}) {
    EXPECT_LE(client->all(Kind::kRoomState).size(), 2);
    const std::string sum = known_by(*client).DebugString();
    EXPECT_EQ(client->ask(join()).room().DebugString(), sum);
  }
  EXPECT_EQ(real.session().room()->spectators(), all.front()->room().spectators());
  EXPECT_TRUE(real.session().member(real.session().id())->ready());
}

TEST_F(LargeRoom, EveryoneGetsTheStateAndTheChatWithinASecond) {
  const auto all = crowd(450);
  all[0]->ask("{'setReady': {'ready': true}}").ask("{'say': {'text': 'hello all'}}");
  world.run(700ms);
  for (const ScriptClient* client : all) {
    ASSERT_TRUE(client->member("n1").ready());
    ASSERT_EQ(last_chat(*client), "hello all");
  }
  for (ScriptClient* client : all) {
    client->put(R"({"say": {"text": "hi"}})", Encoding::json);
  }
  world.run(100ms);
  EXPECT_THAT(all.back()->last(Kind::kError).error(),
              Refused(pb::ERROR_CODE_TOO_FAST, "very busy"));
}

class SmallLimits : public Club {
protected:
  SmallLimits() : Club{{.connections_per_address = 3, .members_per_room = 4}} {}
};

TEST_F(SmallLimits, DroppedSpectatorsCannotFillARoomOrTheServer) {
  ScriptClient& host = guest("Host");
  for (int count = 0; count < 10; ++count) {
    spectator("Gone").hang_up(server::Disconnect::dropped);
  }
  EXPECT_THAT(visitor("Al", "", "10.0.0.2").refusal(join()), Accepted());
  world.run(1s);
  EXPECT_EQ(host.room().members_size(), 4);
  EXPECT_EQ(std::ranges::distance(world.lobby().players()), 2 + 3);
}

} // namespace
} // namespace linefall::test
