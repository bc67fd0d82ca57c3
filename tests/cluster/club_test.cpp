// Tournaments and moderation on several nodes.
#include "cluster/nodes.hpp"
#include "support/bot_cup.hpp"

namespace linefall::test {
namespace {

class ClubOnNodes : public Nodes {
protected:
  void as_operator(int number, Arguments words) {
    words.insert(words.end(), {"--server", door(number), "--token", "x"});
    Process& cli = run("linefall-cli", words);
    EXPECT_EQ(cli.wait(), 0) << cli.err();
  }
};

TEST_F(ClubOnNodes, SixteenBotsFinishADoubleEliminationThroughTheDeathOfANode) {
  BotCup cup{door(front_door), "x", [&](const std::string& target) { return get(1, target); }};
  cup.await_results(5);
  node(2).kill();
  cup.expect_a_whole_end();
}

TEST_F(ClubOnNodes, WhatAModeratorDoesAtOneNodeHoldsAtAll) {
  Guest& al = owner("Al", 2).ask("{'join': {'room': 'club'}}");
  await([&] { return al.company() == 1; });
  const int elsewhere = node_of(al) % 3 + 1;
  as_operator(elsewhere, {"admin", "rename", "Al", "Alf"});
  as_operator(elsewhere, {"admin", "make-standing", "club", "--owner", "Alf", "--settings",
                          R"({"seats": 4})"});
  await([&] {
    return al.session().account().name() == "Alf" && al.session().room()->settings().seats() == 4;
  });
  as_operator(elsewhere, {"admin", "close", "club"});
  await([&] { return al.company() == 0; });
  await([&] {
    return get(elsewhere, "/api/rooms").size() == 1 &&
           get(elsewhere, "/api/rooms")[0]["players"] == 0;
  });
  Guest& bo = member("Bo", elsewhere, "club");
  EXPECT_TRUE(bo.session().room()->standing());
}

} // namespace
} // namespace linefall::test
