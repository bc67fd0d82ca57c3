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
    then(Found{{.booking = booking}});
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
