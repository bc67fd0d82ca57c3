// Standing rooms, reserved seats, the message of the day, and what a webhook is told.
#include "club/whole_club.hpp"
#include "daemon/rooms_setting.hpp"

namespace linefall::test {
namespace {

class Home : public WholeClub {
protected:
  /// As a server that starts with these rooms in its settings file. Nobody may be in a room.
  void restart_with(const std::string& rooms) {
    done(the_operator(), moderate("log"));
    await([&] { return world.lobby().rooms().begin() == world.lobby().rooms().end(); });
    world.perform([&](server::Lobby& lobby) {
      earlier_.push_back(std::exchange(
          service, std::move(*server::Club::open(lobby, *store, nullptr,
                                                 {*server::parse_standing_rooms(rooms)}))));
    });
  }

  ScriptClient& al = owner("Al");
  ScriptClient& bo = owner("Bo");

private:
  std::vector<std::unique_ptr<server::Club>> earlier_; // An answer may still be on its way to one.
};

TEST_P(Home, AStandingRoomKeepsItsRulesAndOwnersWhileEmptyAndOverARestart) {
  const std::string rooms =
      R"([{"name": "Club", "rules": "sprint", "seats": 8, "owners": ["Al", "Cy"]}])";
  restart_with(rooms);
  EXPECT_EQ(bo.ask("{'listRooms': {}}").last(Kind::kRoomList).room_list().rooms(0).name(), "Club");
  EXPECT_EQ(bo.ask(join("'settings': {'seats': 2}")).room().settings().seats(), 8);
  EXPECT_EQ(bo.room().host_id(), 0);
  al.ask(join()).ask("{'configure': {'firstTo': 5}}").ask("{'leave': {}}");
  EXPECT_THAT(bo.refusal("{'configure': {'firstTo': 1}}"), Refused(pb::ERROR_CODE_NOT_HOST, ""));
  bo.ask("{'leave': {}}");
  ScriptClient& cy = owner("Cy");

  restart_with(rooms);
  EXPECT_EQ(cy.ask(join()).room().settings().first_to(), 5);
  EXPECT_TRUE(cy.room().settings().race());
  EXPECT_EQ(cy.room().host_id(), 0) << "a name that was claimed later owns nothing";
  EXPECT_THAT(refused(the_operator(), moderate("end_standing", "club")),
              Refused(pb::ERROR_CODE_FORBIDDEN, "settings file"));
  cy.ask("{'leave': {}}");

  restart_with("");
  EXPECT_FALSE(cy.ask(join()).room().standing());
}

TEST_P(Home, AModeratorMakesARoomStandAsItIs) {
  bo.ask(join("'password': 'x', 'settings': {'firstTo': 3}"));
  done(the_operator(), moderate("make_standing", "club", "'owners': ['Al']"));
  world.run(1s);
  EXPECT_TRUE(bo.room().standing());
  EXPECT_EQ(bo.room().host_id(), 0);
  bo.ask("{'leave': {}}");
  world.run(1s);
  done(the_operator(), moderate("make_standing", "club", "'owners': ['Al', 'Bo']"));
  EXPECT_EQ(bo.ask("{'listRooms': {}}").last(Kind::kRoomList).room_list().rooms_size(), 0);
  EXPECT_THAT(bo.refusal(join()), Refused(pb::ERROR_CODE_WRONG_PASSWORD, ""));
  EXPECT_EQ(al.ask(join("'password': 'x'")).room().host_id(), al.id());
  EXPECT_EQ(al.room().settings().first_to(), 3);
}

TEST_P(Home, AReservedSeatWaitsForItsName) {
  al.ask(join("'settings': {'seats': 2, 'reserved': {'names': ['bo']}}"));
  ScriptClient& cy = welcomed("Cy").ask(join());
  EXPECT_EQ(cy.member("Cy").role(), pb::ROLE_WAITING);
  EXPECT_EQ(bo.ask(join()).member("Bo").role(), pb::ROLE_SEATED);
  EXPECT_THAT(al.refusal("{'configure': {'reserved': {'names': ['a', 'b', 'c']}}}"),
              Refused(pb::ERROR_CODE_INVALID, "3 seats are reserved"));
}

TEST_P(Home, AReservedSeatDoesNotStayWithAGuestWhoHasGone) {
  al.ask(join("'settings': {'seats': 2, 'reserved': {'names': ['Di']}}"));
  welcomed("Di").ask(join()).hang_up(server::Disconnect::goodbye);
  EXPECT_EQ(welcomed("Di").ask(join()).member("Di").role(), pb::ROLE_SEATED);
}

TEST_P(Home, TheMessageOfTheDayGreetsEveryone) {
  done(the_operator(), moderate("message", "", "'text': 'Cup on Friday'"));
  restart_with("");
  EXPECT_EQ(welcomed("Cy").last(Kind::kWelcome).welcome().message_of_the_day(), "Cup on Friday");
}

ON_BOTH_DATABASES(Home);

TEST(RoomsSetting, NamesTheRoomAndTheKeyThatIsWrong) {
  for (const auto& [text, why] :
       std::map<std::string, std::string>{{R"([{"seats": 4}])", "room 1 needs a name"},
                                          {R"([{"name": "a", "seets": 4}])", "seets"},
                                          {R"([{"name": "a", "seats": 400}])", "\"a\": seats"},
                                          {R"([{"name": "a", "rules": "tennis"}])", "tennis"},
                                          {R"([{"name": "a", "owners": [1]}])", "owners must be"},
                                          {R"([{"name": "a"}, {"name": "A"}])", "there twice"},
                                          {"club", "[[rooms]]"}}) {
    EXPECT_THAT(server::parse_standing_rooms(text).why(), testing::HasSubstr(why));
  }
}

TEST(WebhookBody, KeepsNamesAsTextInAChat) {
  const json body = json::parse(server::webhook_body(
      R"({"name": "<!channel> *Cup*", "series": [], "entrants": [{"name": "@everyone", "place": 1}, {"name": "Di", "place": 4}]})",
      ""));
  EXPECT_EQ(body["content"], "\\<!channel\\> \\*Cup\\* has finished.\nPlace 1: \\@everyone");
  EXPECT_EQ(body["text"], "&lt;!channel&gt; *Cup* has finished.\nPlace 1: ＠everyone");
  EXPECT_EQ(body["tournament"]["entrants"][0]["name"], "@everyone");
}

} // namespace
} // namespace linefall::test
