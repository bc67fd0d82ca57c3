// The host's role, mutes and bans belong to people, and not to their connections.
#include "fake/named_club.hpp"

namespace linefall::test {
namespace {

using testing::HasSubstr;

constexpr const char* elsewhere = "10.6.6.6";

class Refereed : public NamedClub {
protected:
  ScriptClient& ref = owner("Ref").ask(join("'spectate': true"));
  ScriptClient& ann = guest("Ann");
};

TEST_F(Refereed, WhoeverMadeTheRoomGetsItBackAndCannotBeShutOutMeanwhile) {
  crash(ref);
  world.run(21s);
  ASSERT_EQ(ann.room().host_id(), ann.id());
  EXPECT_THAT(ann.refusal(about("kick", ref, "'ban': true")),
              Refused(pb::ERROR_CODE_FORBIDDEN, "made the room"));
  ann.ask("{'configure': {'password': 'mine'}}");
  ScriptClient& back = again(ref).ask(join("'spectate': true"));
  EXPECT_EQ(ann.room().host_id(), back.id());
  EXPECT_THAT(ann.refusal("{'startRound': {}}"), Refused(pb::ERROR_CODE_NOT_HOST, "host"));
}

TEST_F(Refereed, TheOwnerWhoComesInAsAGuestGetsTheRoleOnSigningIn) {
  ref.hang_up(server::Disconnect::goodbye);
  ScriptClient& back = spectator("Someone").ask(sign_in_as(ref));
  EXPECT_EQ(ann.room().host_id(), back.id());
}

TEST_F(Refereed, ASignInAfterACrashTakesOverTheRoleAtOnce) {
  crash(ref);
  ScriptClient& back = again(ref);
  EXPECT_EQ(ann.room().host_id(), back.id());
  EXPECT_EQ(ann.room().members_size(), 2);
}

TEST_F(Refereed, AnOwnerWhoPassesTheRoleOnGivesTheRoomAway) {
  ref.ask(about("passHost", ann)).ask("{'leave': {}}").ask(join());
  EXPECT_EQ(ref.room().host_id(), ann.id());
}

TEST_F(NamedClub, TheRolePassesToASeatedPersonBeforeAnEarlierSpectator) {
  ScriptClient& host = guest("Host");
  ScriptClient& fan = spectator("Fan");
  ScriptClient& bob = guest("Bob");
  guest("Cy");
  host.ask("{'leave': {}}");
  EXPECT_EQ(fan.room().host_id(), bob.id());
}

TEST_F(Refereed, AMutedGuestIsStillMutedAfterAnyKindOfReconnection) {
  ref.ask(about("mute", ann, "'muted': true"));
  crash(ann);
  ScriptClient& resumed = visitor("Ann", resuming(ann));
  EXPECT_FALSE(can_talk(resumed));
  const std::string token = resumed.last(Kind::kWelcome).welcome().guest_token();
  ScriptClient& reloaded = visitor("Other name", "'resumeToken': '" + token + "'").ask(join());
  EXPECT_FALSE(can_talk(reloaded));
  reloaded.hang_up(server::Disconnect::goodbye);
  ScriptClient& with_no_token = guest("Other name");
  EXPECT_FALSE(can_talk(with_no_token));
  ScriptClient& claimant = visitor("", "'resumeToken': '" + token + "'").ask(join());
  claimant.ask("{'claim': {'name': 'Reformed'}}").hang_up(server::Disconnect::goodbye);
  EXPECT_FALSE(can_talk(again(claimant, elsewhere).ask(join())));
  EXPECT_TRUE(can_talk(guest("Neighbour"))) << "the host shares this address";
}

TEST_F(Refereed, AMuteReachesNewGuestsAtItsAddressButNoOtherClaimedName) {
  ScriptClient& already_here = visitor("Al", "", elsewhere).ask(join());
  ScriptClient& eve = visitor("Eve", "", elsewhere).ask(join());
  ref.ask(about("mute", eve, "'muted': true"));
  ScriptClient& newcomer = visitor("Not Eve", "", elsewhere).ask(join());
  EXPECT_FALSE(can_talk(newcomer));
  EXPECT_TRUE(can_talk(already_here));
  EXPECT_TRUE(can_talk(owner("Honest", elsewhere).ask(join())));
  ref.ask(about("mute", newcomer));
  EXPECT_TRUE(can_talk(newcomer));
  EXPECT_FALSE(can_talk(eve));
}

TEST_F(Refereed, ABannedNameThatComesInAsAGuestIsPutOutWhenItSignsIn) {
  ScriptClient& eve = owner("Eve").ask(join());
  ref.ask(about("kick", eve, "'ban': true"));
  eve.ask("{'rename': {'name': 'Evelyn'}}");
  EXPECT_THAT(eve.refusal(join()), Refused(pb::ERROR_CODE_BANNED, "banned"));
  eve.hang_up(server::Disconnect::goodbye);
  ScriptClient& sneak = guest("Eve").ask(sign_in_as(eve));
  EXPECT_THAT(sneak.last(Kind::kLeft).left().reason(), HasSubstr("banned"));
  EXPECT_EQ(ref.room().members_size(), 2);
}

TEST_F(Refereed, AMuteAndABanFollowAGuestWhoClaimsANameOutsideTheRoom) {
  ScriptClient& eve = guest("Eve");
  ref.ask(about("kick", eve, "'ban': true")).ask(about("mute", ann, "'muted': true"));
  eve.ask("{'claim': {'name': 'Eve'}}").hang_up(server::Disconnect::goodbye);
  ann.ask("{'leave': {}}").ask("{'claim': {'name': 'Ann'}}").hang_up(server::Disconnect::goodbye);
  EXPECT_THAT(again(eve).refusal(join()), Refused(pb::ERROR_CODE_BANNED, "banned"));
  EXPECT_FALSE(can_talk(again(ann).ask(join())));
}

TEST_F(Refereed, AMuteAndABanMeetEachDeviceThatAPersonHasInTheRoom) {
  ScriptClient& eve = owner("Eve").ask(join());
  ScriptClient& phone =
      visitor("", "'features': ['devices']", elsewhere).ask(sign_in_as(eve)).ask(join());
  ASSERT_EQ(ref.room().members_size(), 4);
  ref.ask(about("mute", eve, "'muted': true"));
  EXPECT_FALSE(can_talk(phone));
  ref.ask(about("mute", phone));
  EXPECT_TRUE(can_talk(eve));
  ref.ask(about("kick", eve, "'ban': true"));
  EXPECT_THAT(phone.last(Kind::kLeft).left().reason(), HasSubstr("banned"));
  EXPECT_EQ(ref.room().members_size(), 2);
}

TEST_F(Refereed, ABanByAddressSparesClaimedNamesAndMeetsAGuestWhoResumesFromThere) {
  ref.ask(about("kick", visitor("Eve", "", elsewhere).ask(join()), "'ban': true"));
  EXPECT_THAT(owner("Honest", elsewhere).refusal(join()), Accepted());
  ScriptClient& mover = visitor("Mover", "", "10.7.7.7").ask(join());
  crash(mover);
  EXPECT_THAT(visitor("", resuming(mover), elsewhere).last(Kind::kLeft).left().reason(),
              HasSubstr("banned"));
}

TEST_F(Refereed, LeavingAndJoiningAsANewGuestDoesNotRenewTheChatLimit) {
  const Millis from = world.now();
  for (int visit = 0; visit < 9; ++visit) {
    ScriptClient& pest = visitor(fmt::format("Pest {}", visit), "", elsewhere).ask(join());
    for (int line = 0; line < 5; ++line) {
      pest.ask("{'say': {'text': 'spam'}}");
    }
    pest.hang_up(server::Disconnect::goodbye);
  }
  const auto earned = (world.now() - from) * server::chat_rate.count / server::chat_rate.period;
  EXPECT_EQ(lines_with(ann, "spam"), server::chat_rate.count + earned);
  EXPECT_LE(lines_with(ann, "Pest"), 6) << "arrivals and departures";
  EXPECT_TRUE(can_talk(ann));
}

TEST_F(Refereed, OneWhoHasJustLeftCanBeBannedOrMuted) {
  ScriptClient& pest = visitor("Pest", "", elsewhere).ask(join());
  pest.hang_up(server::Disconnect::goodbye);
  ScriptClient& loud = guest("Loud").ask("{'leave': {}}");
  ASSERT_EQ(ref.room().just_left_size(), 2);
  EXPECT_EQ(ref.room().just_left(1).player_id(), pest.id());
  EXPECT_THAT(ref.refusal(about("kick", pest, "'ban': true")), Accepted());
  EXPECT_THAT(visitor("Pest 2", "", elsewhere).refusal(join()),
              Refused(pb::ERROR_CODE_BANNED, "banned"));
  ref.ask(about("mute", loud, "'muted': true"));
  EXPECT_FALSE(can_talk(loud.ask(join())));
  world.run(server::departure_memory);
  EXPECT_THAT(ref.refusal(about("kick", pest, "'ban': true")),
              Refused(pb::ERROR_CODE_WRONG_STATE, "not in this room"));
}

TEST_F(Refereed, AMutedMemberWhoJoinsAndLeavesAddsNothingToTheChat) {
  ref.ask(about("mute", ann, "'muted': true"));
  const std::size_t before = ref.all(Kind::kChat).size();
  for (int visit = 0; visit < 40; ++visit) {
    ann.ask("{'leave': {}}").ask(join());
  }
  EXPECT_EQ(ref.all(Kind::kChat).size(), before);
}

TEST_F(Refereed, AReloadThatOvertakesItsOwnCloseIsTheSamePersonCountedOnce) {
  const std::string viewer = "'kind': 'CLIENT_KIND_VIEWER'";
  ScriptClient* tab = &visitor("Cy", viewer).ask(join());
  for (int reload = 0; reload < 3; ++reload) {
    const std::string token = tab->last(Kind::kWelcome).welcome().guest_token();
    tab = &visitor("Cy", fmt::format("{}, 'resumeToken': '{}'", viewer, token)).ask(join());
    EXPECT_EQ(tab->last(Kind::kWelcome).welcome().name(), "Cy");
    EXPECT_EQ(ann.room().spectators(), 2);
  }
}

TEST_F(NamedClub, APasswordRoomWithOnlyViewersLeftCanBeOpenedAnew) {
  ScriptClient& ann = guest("Ann", "'password': 'old'");
  ScriptClient& overlay =
      visitor("", "'kind': 'CLIENT_KIND_VIEWER'").ask(join("'password': 'old'"));
  EXPECT_THAT(visitor("Bob").refusal(join("'password': 'new'")),
              Refused(pb::ERROR_CODE_WRONG_PASSWORD, ""));
  ann.ask("{'leave': {}}").ask(join("'password': 'old'")).ask("{'leave': {}}");
  EXPECT_THAT(visitor("Cy").refusal(join("'settings': {'teams': 9}")),
              Refused(pb::ERROR_CODE_INVALID, "teams"));
  EXPECT_THAT(overlay.all(Kind::kLeft), testing::IsEmpty());

  ScriptClient& di = guest("Di", "'password': 'new'");
  EXPECT_EQ(di.room().host_id(), di.id());
  EXPECT_EQ(di.room().members_size(), 1);
  EXPECT_THAT(overlay.last(Kind::kLeft).left().reason(), HasSubstr("opened anew"));
  EXPECT_THAT(ann.refusal(join("'password': 'old'")), Refused(pb::ERROR_CODE_WRONG_PASSWORD, ""));
}

TEST_F(NamedClub, ANameWhoseLinkHasGoneSilentCanSignInAgain) {
  RealClient& ann =
      world.add<RealClient>(person("Ann")).ask("{'claim': {'name': 'Ann'}}").ask(join());
  world.run(1s);
  const std::string sign_in = "{'signIn': {'secret': '" + ann.session().secret() + "'}}";
  ScriptClient& laptop = visitor("Laptop");
  EXPECT_THAT(laptop.refusal(sign_in), Refused(pb::ERROR_CODE_WRONG_STATE, "another connection"));
  ann.frozen_until = world.now() + 1h;
  world.run(6s);
  EXPECT_EQ(laptop.ask(sign_in).room().host_id(), laptop.id());
}

TEST_F(Refereed, ASecondConnectionOfTheSameNameDoesNotTakeAMuteOver) {
  ref.ask(about("mute", ann, "'muted': true"));
  guest("Ann");
  EXPECT_FALSE(can_talk(ann.ask("{'claim': {'name': 'Annie'}}")));
}

TEST_F(Refereed, AMutedNameStaysMutedAfterItsConnectionHasSignedInToAnother) {
  ScriptClient& eve = owner("Eve", elsewhere).ask(join());
  ScriptClient& alias = owner("Alias");
  alias.hang_up(server::Disconnect::goodbye);
  ref.ask(about("mute", eve, "'muted': true"));
  const std::string token = eve.last(Kind::kWelcome).welcome().guest_token();
  visitor("", "'resumeToken': '" + token + "'").ask(sign_in_as(alias)).ask(join());
  EXPECT_FALSE(can_talk(again(eve).ask(join())));
}

TEST_F(Refereed, BanningOneOfTwoGuestsOfOneNameAtTheHostsAddressSparesTheOther) {
  ref.ask(about("kick", guest("Ann"), "'ban': true"));
  EXPECT_THAT(ann.ask("{'leave': {}}").refusal(join()), Accepted());
}

TEST_F(Refereed, AStandInCannotUnmuteThemselvesAndTheirBansEndWhenTheOwnerIsBack) {
  ref.ask(about("mute", ann, "'muted': true")).hang_up(server::Disconnect::goodbye);
  ScriptClient& bob = visitor("Bob", "", elsewhere).ask(join());
  ASSERT_EQ(ann.room().host_id(), ann.id());
  EXPECT_THAT(ann.refusal(about("mute", ann)), Refused(pb::ERROR_CODE_FORBIDDEN, "made the room"));
  ann.ask(about("kick", bob, "'ban': true"));
  EXPECT_THAT(bob.refusal(join()), Refused(pb::ERROR_CODE_BANNED, "banned"));
  again(ref).ask(join());
  EXPECT_THAT(bob.refusal(join()), Accepted());
}

TEST_F(Refereed, TheRolePassesOverAMutedMember) {
  ScriptClient& bob = guest("Bob");
  ref.ask(about("mute", ann, "'muted': true")).hang_up(server::Disconnect::goodbye);
  EXPECT_EQ(bob.room().host_id(), bob.id());
}

TEST_F(Refereed, AMutedGuestWhoTakesOverTheSeatOfANameIsStillMuted) {
  ScriptClient& cy = owner("Cy").ask(join());
  crash(cy);
  ref.ask(about("mute", ann, "'muted': true"));
  EXPECT_FALSE(can_talk(ann.ask("{'leave': {}}").ask(sign_in_as(cy))));
}

TEST_F(NamedClub, WhoeverComesToARoomThatOnlyViewersKeepOpenOwnsItAndCanLockIt) {
  ScriptClient& ann = guest("Ann");
  visitor("", "'kind': 'CLIENT_KIND_VIEWER'").ask(join());
  ann.ask("{'leave': {}}");
  ScriptClient& bob = guest("Bob");
  EXPECT_EQ(ann.ask(join()).room().host_id(), bob.id());
  ann.ask("{'leave': {}}");
  bob.ask("{'leave': {}}");
  EXPECT_TRUE(guest("Cy", "'password': 'new'").room().has_password());
}

} // namespace
} // namespace linefall::test
