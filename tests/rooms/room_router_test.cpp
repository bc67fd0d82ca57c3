// One node's rooms against a scripted cluster, on the fake clock.
#include "fake/club.hpp"

namespace linefall::test {
namespace {

using server::Then;
using Found = std::optional<server::RoomLocation>;

class Routing : public Club, private server::Cluster {
protected:
  Routing() {
    world.perform([&](server::Lobby& lobby) { lobby.attach(*this); });
  }

  void start_duel() {
    ready({&guest("Al"), &guest("Bo")});
    await_play();
  }

  pb::Booking booking;
  std::string url; ///< Of the node that has any room which is asked for.
  bool database_down = false;
  int heartbeats = 0;

private:
  const std::string& node_id() const override { return id_; }
  std::vector<server::Peer> first_peers() const override { return {}; }
  void report(server::Heartbeat, Then<server::ClusterState> then) override {
    ++heartbeats;
    then(database_down ? Result<server::ClusterState>{Problem{}} : server::ClusterState{});
  }
  void locate(const std::string&, server::Creation, Then<Found> then) override {
    then(Found{{.url = url, .booking = booking}});
  }
  void hand_on(const std::string&, const pb::Booking&, Then<Found> then) override { then(Found{}); }
  void list(std::int64_t, Then<std::vector<pb::RoomSummary>> then) override { then(Problem{}); }

  std::string id_ = "node";
};

TEST_F(Routing, AStrangerWhoReachesAHandedOnRoomFirstCannotOpenItAndATicketCan) {
  booking.mutable_founding()->set_password("sesame");
  booking.add_tickets()->set_code("t");
  EXPECT_THAT(visitor("Eve").refusal(join()), Refused(pb::ERROR_CODE_WRONG_PASSWORD, "password"));
  EXPECT_TRUE(guest("Al", "'ticket': 't'").room().has_password());
  EXPECT_THAT(visitor("Mal").refusal(join("'ticket': 't'")),
              Refused(pb::ERROR_CODE_WRONG_PASSWORD, "password"));
}

TEST_F(Routing, ThoseWhoWereSeatedGetTheirSeatsBackFromSomeoneWhoWaitedAndArrivesFirst) {
  booking.mutable_founding()->mutable_settings()->set_seats(2);
  for (const std::string name : {"Al", "Bo", "Cy"}) {
    pb::Booking::Ticket& ticket = *booking.add_tickets();
    ticket.set_code(name);
    ticket.mutable_member()->set_role(name == "Cy" ? pb::ROLE_WAITING : pb::ROLE_SEATED);
  }
  guest("Cy", "'ticket': 'Cy'");
  guest("Al", "'ticket': 'Al'");
  ScriptClient& bo = guest("Bo", "'ticket': 'Bo'");
  EXPECT_EQ(bo.member("Bo").role(), pb::ROLE_SEATED);
  EXPECT_EQ(bo.member("Cy").role(), pb::ROLE_WAITING);
}

// A node of version 0.1 books no series or identities, only what each ticket's member had.
TEST_F(Routing, ARoomFromANodeOfTheFirstReleaseKeepsItsScoreHostAndMutes) {
  booking.mutable_founding()->mutable_settings()->set_first_to(3);
  for (const auto& [name, wins] : {std::pair{"Al", 2}, {"Bo", 1}}) {
    pb::Booking::Ticket& ticket = *booking.add_tickets();
    ticket.set_code(name);
    ticket.set_host(wins == 2);
    ticket.mutable_member()->set_role(pb::ROLE_SEATED);
    ticket.mutable_member()->set_wins(wins);
    ticket.mutable_member()->set_muted(wins == 1);
  }
  ScriptClient& bo = guest("Bo", "'ticket': 'Bo'");
  ScriptClient& al = guest("Al", "'ticket': 'Al'");
  bo.ask("{'leave': {}}").ask(join());
  al.ask("{'leave': {}}").ask(join());
  EXPECT_EQ(bo.member("Al").wins(), 2);
  EXPECT_EQ(bo.member("Bo").wins(), 1);
  EXPECT_TRUE(bo.member("Bo").muted());
  EXPECT_EQ(bo.room().host_id(), al.id());
}

TEST_F(Routing, GoingToARoomOnAnotherNodeLosesARankedSet) {
  booking.set_quick_match(true);
  booking.set_ranked_set(true);
  booking.add_tickets()->set_code("a");
  booking.add_tickets()->set_code("b");
  ScriptClient& al = guest("Al", "'ticket': 'a'");
  ScriptClient& bo = guest("Bo", "'ticket': 'b'");
  ready({&al, &bo});
  await_play();
  top_out(bo);
  url = "ws://other";
  al.ask("{'join': {'room': 'elsewhere'}}");
  EXPECT_EQ(bo.last(Kind::kRoundEnded).round_ended().series_winner_id(), bo.id());
}

TEST_F(Routing, ANodeThatKeepsStallingKeepsBeating) {
  for (int stall = 0; stall < 10; ++stall) {
    world.leap(500ms);
  }
  EXPECT_GE(heartbeats, 9);
}

TEST_F(Routing, AStallInWhichTheNodeMayHaveBeenTakenForDeadVoidsItsRounds) {
  start_duel();
  world.leap(3s);
  EXPECT_THAT(world.finished(), testing::IsEmpty());
  world.leap(4s);
  world.run(100ms);
  EXPECT_TRUE(world.finished().at(0).result.aborted());
}

TEST_F(Routing, ARoundIsVoidWhenNeitherItsPlayersNorTheDatabaseAreHeardFrom) {
  start_duel();
  world.run(5s);
  EXPECT_THAT(world.finished(), testing::IsEmpty());
  database_down = true;
  world.run(1s);
  EXPECT_TRUE(world.finished().at(0).result.aborted());
}

} // namespace
} // namespace linefall::test
