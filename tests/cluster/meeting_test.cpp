// Three nodes that are one server to their players and their host.
#include "cluster/nodes.hpp"
#include "support/source_file.hpp"

#include <fmt/core.h>

#include <csignal>

namespace linefall::test {
namespace {

using nlohmann::json;

TEST_F(Nodes, ProgramsThatEnterByDifferentNodesMeetByRoomName) {
  Guest& al = member("Al", 1, "Club");
  Process& watcher = start(
      "linefall-cli", {"watch", "--server", door(2), "--room", "club", "--matches", "1", "--json"});
  await([&] { return al.company() == 2; });
  Process& bot = start("linefall-bot",
                       {"play", "--server", door(3), "--room", "CLUB", "--matches", "1", "--json"});
  Process script{{"node", source_file("examples/thin-bot.js"), door(node_of(al) % 3 + 1), "club"}};
  await([&] { return al.company() == 4; });
  script.signal(SIGKILL);
  await([&] {
    return get(1, "/api/rooms").size() == 1 && get(2, "/api/rooms") == get(1, "/api/rooms") &&
           get(3, "/api/rooms") == get(1, "/api/rooms");
  });
  al.ask("{'kick': {'playerId': " +
         std::to_string(
             std::ranges::find(al.session().room()->members(), "thin bot", &pb::Member::name)
                 ->player_id()) +
         "}}");
  al.drops = true;
  al.ask("{'setReady': {'ready': true}}");
  await([&] { return !bot.running() && !watcher.running() && !al.heard<pb::Saved>().empty(); });
  EXPECT_EQ(json::parse(bot.out())["place"], 1);
  EXPECT_THAT(watcher.out(), testing::HasSubstr(R"("name":"Al")"));
  for (int number = 1; number <= 3; ++number) {
    EXPECT_EQ(get(number, "/api/matches").at(0)["id"], al.heard<pb::Saved>()[0].match_id());
  }
}

TEST_F(Nodes, PlayersWhoAskForASetAtDifferentNodesGetOneAndSeeEachOtherOnline) {
  Guest& bo = owner("Bo", 2);
  Guest& al = owner("Al", 1).ask("{'quickMatch': {'rankedSet': true}}");
  await([&] { return al.session().online() == 2; });
  bo.ask("{'quickMatch': {'rankedSet': true}}");
  await([&] { return al.session().round() != nullptr; });
  EXPECT_TRUE(al.session().room()->ranked_set());
  EXPECT_EQ(al.session().round()->rules(), rules_for(Mode::league));
}

TEST_F(Nodes, PlayersWhoQueueAtDifferentNodesPlayARatedMatch) {
  Guest& robot = guest("Robot", 3, pb::CLIENT_KIND_BOT).ask("{'quickMatch': {}}");
  Guest& al = owner("Al", 1).ask("{'quickMatch': {}}");
  Guest& bo = owner("Bo", 2).ask("{'quickMatch': {}}");
  bo.drops = true;
  await([&] { return !al.heard<pb::Saved>().empty(); });
  EXPECT_NEAR(al.heard<pb::Saved>()[0].rating_change(), 162.3, 0.1);
  EXPECT_EQ(get(3, "/api/leaderboard/versus").at(1)["name"], "Bo");
  EXPECT_TRUE(robot.session().queued());
  EXPECT_EQ(count("queue"), 1);
}

TEST_F(Nodes, SomeoneWhoseOpponentNeverArrivesIsQueuedAgain) {
  Guest& al = guest("Al", 1).ask("{'quickMatch': {}}");
  server::Postgres{{postgres.url()}}.run(
      "INSERT INTO queue SELECT 'ghost', min(id), 1500, 0, now() FROM nodes WHERE id <> $1",
      {al.node()});
  await([&] { return al.company() == 1; });
  await([&] { return al.session().queued(); });
  EXPECT_EQ(al.heard<client::QueuedAgain>().size(), 1);
  EXPECT_EQ(count("matches"), 0);
}

TEST_F(Nodes, ANameThatThreeNodesCreateAtOnceHasOneRoom) {
  std::vector<Guest*> crowd(45);
  for (int index = 0; Guest * &each : crowd) {
    each = &guest("Guest", index++ % 3 + 1);
  }
  for (int index = 0; Guest * each : crowd) {
    each->ask(fmt::format("{{'join': {{'room': 'room {}'}}}}", index++ / 3));
  }
  await([&] { return std::ranges::count(crowd, 3, &Guest::company) == 45; });
  await([&] { return count("rooms WHERE size = 3") == 15; });
  EXPECT_EQ(get(front_door, "/api/rooms").size(), 15);
  EXPECT_EQ(get(front_door, "/api/rooms?offset=13").at(1)["name"], "room 9");
}

class UnevenNodes : public Nodes {
protected:
  UnevenNodes() : Nodes{{500, 1000, 500}} {}
};

TEST_F(UnevenNodes, NewRoomsGoToTheOneWithMostSpace) {
  EXPECT_EQ(node_of(member("Al", 1, "club")), 2);
  EXPECT_EQ(node_of(member("Bo", 3, "")), 2);
}

TEST_F(UnevenNodes, PrivateRoomsAreInNoListAndAskForTheirPasswordByAnyNode) {
  member("Al", 1, "hidden", ", 'settings': {'unlisted': true}");
  member("Bo", 1, "locked", ", 'password': 'sesame'");
  await([&] { return count("rooms WHERE held_until IS NULL") == 2; });
  EXPECT_EQ(get(3, "/api/rooms"), json::array());
  Guest& cy = guest("Cy", 3).ask("{'join': {'room': 'locked'}}");
  await([&] { return !cy.heard<pb::Error>().empty(); });
  EXPECT_EQ(cy.heard<pb::Error>()[0].code(), pb::ERROR_CODE_WRONG_PASSWORD);
}

TEST_F(UnevenNodes, ADroppedPlayerWhoComesBackByAnotherNodeKeepsTheSeat) {
  Guest& al = member("Al", 1, "club");
  Guest& bo = member("Bo", 3, "club");
  await_play({&al, &bo});
  // The second loss is of the try at the room's node, so the next try is at the first address.
  al.session().closed("cut", client::steady_now());
  al.session().closed("cut", client::steady_now());
  await([&] { return al.session().status() == client::Status::online; });
  EXPECT_TRUE(al.session().welcome().resumed());
  EXPECT_TRUE(al.playing());
}

TEST_F(Nodes, TheHostsCommandsReachEveryNode) {
  const auto admin = [&](Arguments words) -> Process& {
    words.insert(words.begin(), {"admin", "--token", "x", "--server", node(1).address()});
    return run("linefall-cli", words);
  };
  Guest& al = guest("Al", 1);
  Guest& bo = guest("Bo", 2);
  Guest& cy = owner("Cy", 3);
  EXPECT_THAT(admin({"list"}).out(), testing::MatchesRegex("Al .*\nBo .*\nCy .*claimed\n"));
  EXPECT_THAT(admin({"announce", "Tea"}).out(), testing::HasSubstr("Told 3"));
  await([&] { return al.was_told("Tea") && bo.was_told("Tea") && cy.was_told("Tea"); });
  EXPECT_EQ(admin({"kick", "bo"}).out(), "Kicked Bo\n");
  EXPECT_EQ(admin({"ban", "cy"}).out(), "Banned the name Cy\n");
  await([&] { return !bo.session().failure().empty() && !cy.session().failure().empty(); });
  EXPECT_EQ(al.session().status(), client::Status::online);
  EXPECT_THAT(admin({"backup"}).err(), testing::HasSubstr("pg_dump"));
}

TEST_F(Nodes, ASecondNodeAtOneUrlIsRefused) {
  EXPECT_THAT(run("linefall-server",
                  {"--listen", "127.0.0.1:0", "--database", postgres.url(), "--node-url", door(1)})
                  .err(),
              testing::HasSubstr("Give each its own node_url"));
}

} // namespace
} // namespace linefall::test
