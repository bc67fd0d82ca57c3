// Nodes that die, drain and freeze, and a database that goes down.
#include "cluster/nodes.hpp"

#include <fmt/core.h>

#include <csignal>

namespace linefall::test {
namespace {

/// New rooms go to the first node, and without it to the second.
class FailingNodes : public Nodes {
protected:
  FailingNodes() : Nodes{{3000, 2000, 1000}} {}

  void restart(int number) {
    node(number).process().signal(SIGTERM);
    await([&] { return !node(number).process().running(); });
    start_node(number);
  }

  /// Each round that the guest saw end is stored once, and they were told so.
  static void expect_all_saved(const Guest& guest, std::set<std::int64_t>& matches) {
    const auto results = guest.heard<pb::RoundEnded>();
    EXPECT_EQ(std::ranges::count(results, true, &pb::RoundEnded::aborted), 0);
    EXPECT_EQ(guest.heard<pb::Saved>().size(), results.size());
    for (const pb::Saved& saved : guest.heard<pb::Saved>()) {
      EXPECT_TRUE(matches.insert(saved.match_id()).second);
    }
    EXPECT_THAT(guest.heard<pb::Error>(), testing::IsEmpty());
  }
};

TEST_F(FailingNodes, ANodeThatIsKilledLosesOnlyItsRunningRounds) {
  node(1).process().signal(SIGINT);
  await([&] { return count("nodes") == 2; });
  Guest& safe = member("Safe", 2, "other");
  Guest& sound = member("Sound", 3, "other");
  start_node(1);
  Guest& al = member("Al", 2, "club", ", 'password': 'sesame', 'settings': {'firstTo': 3}");
  Guest& bo = member("Bo", front_door, "club", ", 'password': 'sesame'");
  Guest& cy = owner("Cy", 2).ask("{'quickMatch': {}}");
  Guest& di = owner("Di", 3).ask("{'quickMatch': {}}");
  di.drops = true;
  await([&] { return !cy.heard<pb::Saved>().empty(); });
  di.drops = false;
  await_play({&safe, &sound, &al, &bo, &cy, &di});
  ASSERT_EQ(node_of(al) * node_of(cy), 1);
  const std::string void_room = cy.session().room()->name();

  node(1).kill();
  for (const Guest* each : {&al, &bo, &cy, &di}) {
    await([&] { return each->was_told("void") && each->company() == 2; });
    EXPECT_NE(node_of(*each), 1);
  }
  EXPECT_TRUE(al.session().room()->has_password());
  EXPECT_EQ(al.session().room()->settings().first_to(), 3);
  EXPECT_NE(cy.session().room()->name(), void_room);
  EXPECT_EQ(cy.session().account().rating().matches(), 1);
  EXPECT_EQ(count("matches"), 1);

  EXPECT_TRUE(safe.playing());
  sound.drops = true;
  await([&] { return !safe.heard<pb::Saved>().empty(); });
  EXPECT_EQ(count("matches WHERE room = 'other'"), 1);
}

TEST_F(FailingNodes, NoNodeAnswersInTheNameOfAnother) {
  node(2).kill();
  EXPECT_THAT(response(front_door, "/node/1/healthz"), testing::EndsWith("ok\n"));
  EXPECT_THAT(response(front_door, "/node/2/healthz"), testing::HasSubstr(" 503 "));
  EXPECT_THAT(response(front_door, "/node/9/healthz"), testing::HasSubstr(" 503 "));
}

TEST_F(FailingNodes, ANodeThatDrainsIsStillReachedByItsName) {
  Guest& al = member("Al", 1, "club");
  Guest& bo = member("Bo", 2, "club");
  await_play({&al, &bo});
  const int number = node_of(al);
  node(number).process().signal(SIGTERM);
  await([&] { return al.was_told("the room stays"); });
  EXPECT_THAT(response(front_door, "/node/" + std::to_string(number) + "/healthz"),
              testing::EndsWith("draining\n"));
}

TEST_F(FailingNodes, ARoomThatIsHandedOverKeepsItsSeriesItsHoldAndItsBans) {
  Guest& al = member("Al", 1, "club", ", 'settings': {'firstTo': 2}");
  Guest& bo = member("Bo", 2, "club");
  Guest& eve = member("Eve", 1, "club");
  al.ask(fmt::format("{{'kick': {{'playerId': {}, 'ban': true}}}}", to_wire(eve.session().id())));
  await_play({&al, &bo});
  al.ask("{'setOnHold': {'on': true}}");
  await([&] { return al.session().room()->on_hold(); });
  bo.drops = true;
  await([&] { return !al.heard<pb::Saved>().empty(); });
  const std::string before = al.node();
  restart(node_of(al));
  await([&] { return al.node() != before && al.company() == 2; });
  EXPECT_TRUE(al.session().room()->on_hold());
  await([&] { return eve.session().status() == client::Status::online && eve.node() != before; });
  eve.ask("{'join': {'room': 'club'}}");
  await([&] { return !eve.heard<pb::Error>().empty(); });
  EXPECT_EQ(eve.heard<pb::Error>()[0].code(), pb::ERROR_CODE_BANNED);

  al.ask("{'startRound': {}}");
  await([&] { return al.heard<pb::Saved>().size() == 2; });
  const nlohmann::json series = get(front_door, "/api/series/1");
  EXPECT_EQ(series["rounds"].size(), 2);
  EXPECT_EQ(series["sides"][series["winner"].get<int>()]["players"][0]["name"], "Al");
}

TEST_F(FailingNodes, ANodeThatIsKilledAndStartedAgainAtOnceTakesItsPredecessorsPlace) {
  Guest& al = member("Al", front_door, "club");
  const std::string before = al.node();
  node(1).kill();
  start_node(1);
  await([&] { return al.node() != before && al.company() == 1; });
  EXPECT_EQ(count("nodes"), 3);
}

TEST_F(FailingNodes, ARollingRestartCutsNoRoundShortAndLosesNoResult) {
  const auto bot = [&](const std::string& name, int number) -> Guest& {
    return guest(name, number, pb::CLIENT_KIND_BOT).ask("{'join': {'room': 'club'}}");
  };
  Guest& al = bot("Al", 1);
  Guest& bo = bot("Bo", 2);
  Guest& idler = owner("Idler", 3);
  for (int number = 1; number <= 3; ++number) {
    await([&] { return al.playing() && bo.playing(); });
    const std::size_t results = al.heard<pb::Saved>().size();
    const bool here = node_of(al) == number;
    node(number).process().signal(SIGTERM);
    await([&] { return count("nodes WHERE draining = 0") == 2; });
    bo.drops = true;
    await([&] { return al.heard<pb::Saved>().size() > results; });
    bo.drops = false;
    await([&] { return !node(number).process().running(); });
    EXPECT_TRUE(!here || al.was_told("the room stays"));
    start_node(number);
  }
  await([&] { return al.playing() && bo.playing() && idler.session().account().claimed(); });
  std::set<std::int64_t> matches;
  expect_all_saved(al, matches);
  EXPECT_EQ(matches.size(), 3);
  EXPECT_EQ(count("matches"), 3);
  EXPECT_EQ(idler.session().status(), client::Status::online);
}

TEST_F(FailingNodes, ARoomThatIsHandedOnKeepsItsHostItsScoreAndItsBots) {
  Guest& al = member("Al", 2, "club",
                     ", 'settings': {'firstTo': 3, 'teams': 3, 'autoStart': 'AUTO_START_OFF'}");
  Guest& bo = member("Bo", 3, "club").ask("{'setTeam': {'team': 3}}");
  await([&] { return bo.session().member(bo.session().id())->team() == 3; });
  Guest& queuer = guest("Queuer", 1).ask("{'quickMatch': {}}");
  al.drops = true;
  al.ask("{'startRound': {}}");
  await([&] { return !al.heard<pb::Saved>().empty(); });
  al.ask("{'configure': {'password': 'sesame'}}").ask("{'addBot': {'autoPlayer': 'easy'}}");
  al.ask("{'passHost': {'playerId': " + std::to_string(to_wire(bo.session().id())) + "}}");
  await([&] { return bo.session().room()->host_id() == to_wire(bo.session().id()); });

  restart(1);
  await([&] { return al.company() == 3 && bo.company() == 3 && queuer.session().queued(); });
  EXPECT_EQ(node_of(bo), 2);
  EXPECT_TRUE(bo.heard<client::EnteredRoom>().back().again);
  EXPECT_EQ(bo.session().room()->host_id(), to_wire(bo.session().id()));
  EXPECT_EQ(bo.session().member(bo.session().id())->wins(), 1);
  EXPECT_EQ(bo.session().member(bo.session().id())->team(), 3);
  EXPECT_TRUE(bo.session().room()->has_password());
  EXPECT_NE(node_of(queuer), 1);
}

TEST_F(FailingNodes, WhileTheDatabaseIsDownRoundsGoOnAndAreSavedOnceAfterwards) {
  Guest& al = owner("Al", 2).ask("{'quickMatch': {}}");
  Guest& bo = owner("Bo", 3).ask("{'quickMatch': {}}");
  await([&] { return al.playing() && bo.playing(); });
  const std::string room = al.session().room()->name();
  const std::string home = al.node();

  postgres.crash();
  bo.drops = true;
  for (std::size_t rounds = 1; rounds <= 2; ++rounds) { // Longer than a silent node is given.
    await([&] { return al.heard<pb::RoundEnded>().size() == rounds; });
    if (rounds == 1) {
      al.ask("{'setReady': {'ready': true}}");
      bo.ask("{'setReady': {'ready': true}}");
    }
  }
  EXPECT_EQ(member("Viewer", 1, room).company(), 3);
  await([&] { return node(2).get("/readyz").ends_with("no database\n"); });
  Guest& cy = guest("Cy", 2);
  guest("Anyone", front_door);
  for (const char* request : {"{'join': {'room': 'new'}}", "{'quickMatch': {}}",
                              "{'listRooms': {}}", "{'claim': {'name': 'Cy'}}"}) {
    const std::size_t before = cy.heard<pb::Error>().size();
    cy.ask(request);
    await([&] { return cy.heard<pb::Error>().size() > before; });
    EXPECT_THAT(cy.heard<pb::Error>().back().message(), testing::HasSubstr("database")) << request;
  }
  EXPECT_THAT(get(2, "/api/matches")["error"].get<std::string>(), testing::HasSubstr("database"));
  EXPECT_THAT(al.heard<pb::Saved>(), testing::IsEmpty());

  postgres.start();
  await([&] { return al.heard<pb::Saved>().size() == 2; });
  std::set<std::int64_t> matches;
  expect_all_saved(al, matches);
  EXPECT_EQ(count("matches"), 2);
  EXPECT_EQ(count("ratings WHERE games = 2"), 2);
  await([&] { return count("nodes WHERE seen > pg_postmaster_start_time()") == 3; });
  EXPECT_EQ(member("Di", 3, room).node(), home);
  for (int number = 1; number <= 3; ++number) {
    EXPECT_THAT(node(number).process().err(), testing::Not(testing::HasSubstr("has died")));
  }
}

TEST_F(FailingNodes, ARoundThatWasDeclaredVoidIsNotRatedWhenItsNodeWakes) {
  Guest& al = owner("Al", 2).ask("{'quickMatch': {}}");
  Guest& bo = owner("Bo", 3).ask("{'quickMatch': {}}");
  await([&] { return al.playing() && bo.playing(); });
  node(1).process().signal(SIGSTOP);
  await([&] { return al.was_told("void") && bo.was_told("void"); });
  node(1).process().signal(SIGCONT);
  await([&] { return count("nodes") == 3; });
  node(1).process().signal(SIGTERM);
  await([&] { return !node(1).process().running(); });
  EXPECT_THAT(node(1).process().err(), testing::Not(testing::HasSubstr("round ended")));
  EXPECT_EQ(count("ratings"), 0);
}

TEST_F(FailingNodes, ANodeThatWasTakenForDeadGivesUpTheNamesThatOthersHaveTaken) {
  Process& bot = start("linefall-bot", {"play", "--server", node(1).address(), "--room", "club"});
  await([&] { return count("rooms WHERE size = 1") == 1; });
  bot.signal(SIGSTOP); // It would go looking for another node.
  node(1).process().signal(SIGSTOP);
  await([&] { return count("nodes") == 2; });
  Guest& al = member("Al", 2, "club");
  node(1).process().signal(SIGCONT);
  bot.signal(SIGCONT);
  await([&] { return al.company() == 2 && count("nodes") == 3; });
  EXPECT_EQ(node_of(al), 2);
  await([&] { return get(1, "/api/rooms").size() == 1; });
}

} // namespace
} // namespace linefall::test
