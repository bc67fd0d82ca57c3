// Tournaments in the real rooms, on a real database.
#include "club/whole_club.hpp"
#include "store/results.hpp"

namespace linefall::test {
namespace {

using testing::HasSubstr;

const std::string modern = "'features': ['tournaments', 'devices']";

class Cups : public WholeClub {
protected:
  static std::string command(const std::string& action, const std::string& more = {}) {
    return fmt::format("'tournament': {{'id': 1, 'action': '{}'{}{}}}", action,
                       more.empty() ? "" : ", ", more);
  }

  void create(const std::string& more = "'firstTo': 2") {
    done(organiser,
         "'createTournament': {'name': 'Cup', 'format': 'single', 'noShowSeconds': 20, " + more +
             "}");
    done(al, command("enter"));
    done(bo, command("enter"));
  }

  static pb::TournamentStatus status(const ScriptClient& client) {
    return client.last(Kind::kTournamentStatus).tournament_status();
  }

  static void go_to_seat(ScriptClient& client) {
    client.ask("{'join': {'existingOnly': true, 'room': '" + status(client).room() + "'}}");
  }

  void start_and_sit() {
    create();
    done(organiser, command("start"));
    go_to_seat(al);
    go_to_seat(bo);
  }

  json cup() { return parsed(server::history::one_tournament(database, {.id = 1})); }

  /// Lets the rooms' clock run, with the database keeping up.
  void pass(Millis time) {
    for (const Millis end = world.now() + time; world.now() < end;) {
      world.run(1s);
      done(organiser, "'get': '/api/tournaments'");
    }
  }

  ScriptClient& organiser = owner("Olga");
  ScriptClient& al = owner("Al", modern);
  ScriptClient& bo = owner("Bo", modern);
};

TEST_P(Cups, RunThemselvesFromTheStartToTheProfiles) {
  start_and_sit();
  EXPECT_EQ(status(al).opponent(), "Bo");
  EXPECT_EQ(al.room().tournament().title(), "Final");
  EXPECT_EQ(al.room().host_id(), 0);
  organiser.ask("{'join': {'room': 'CUP-1-1'}}");
  EXPECT_THAT(organiser.refusal("{'sit': {}}"), Refused(pb::ERROR_CODE_FORBIDDEN, "for Al and Bo"));

  const std::int64_t first = beat(al, bo).match_id();
  pass(1s);
  const std::int64_t second = beat(al, bo).match_id();
  await([&] { return status(bo).done(); });
  EXPECT_EQ(status(bo).place(), 2);
  EXPECT_EQ(cup()["state"], "finished");
  EXPECT_EQ(cup()["series"][0]["matchIds"], json::array({first, second}));
  EXPECT_EQ(profile("Al")["tournaments"][0]["place"], 1);
  EXPECT_FALSE(server::results::expire_replays(database, 1'000'000 * 24h));
  const std::string replay = fmt::format("'get': '/api/replays/{}'", first);
  EXPECT_FALSE(done(bo, replay).replay().empty());
  for (int twice = 0; twice < 2; ++twice) { // Both arrive before the first is answered.
    bo.put(encode(request_of("{'club': {" + replay + "}}"), Encoding::json), Encoding::json);
  }
  await([&] { return bo.last(Kind::kClubAnswer).club_answer().id() == 0; });
  EXPECT_EQ(bo.last(Kind::kError).error().code(), pb::ERROR_CODE_TOO_FAST);
  EXPECT_FALSE(done(bo, replay).replay().empty());
  pass(21s);
  EXPECT_EQ(al.last(Kind::kLeft).left().reason(), "the series is over");
}

TEST_P(Cups, ANoShowLosesAfterTheStatedTimeWhichAPauseStops) {
  create();
  done(organiser, command("start"));
  go_to_seat(bo);
  ready({&bo});
  pass(15s);
  done(organiser, command("pause"));
  pass(25s);
  EXPECT_FALSE(bo.room().tournament().has_no_show_at());
  done(organiser, command("resume"));
  pass(15s);
  EXPECT_EQ(cup()["state"], "running");
  pass(7s);
  await([&] { return status(bo).done(); });
  EXPECT_EQ(cup()["series"][0]["state"], "no-show");
  EXPECT_EQ(cup()["winner"], "Bo");
}

TEST_P(Cups, TheRoomFollowsTheOrganisersCorrections) {
  start_and_sit();
  ready({&al, &bo});
  await_start(al);
  done(organiser, command("score", "'series': 1, 'wins': [0, 1]"));
  world.run(1s);
  EXPECT_TRUE(al.last(Kind::kRoundEnded).round_ended().aborted());
  EXPECT_EQ(al.member("Bo").wins(), 1);
  done(organiser, command("award", "'series': 1, 'names': ['al']"));
  EXPECT_EQ(status(al).place(), 1);
  done(organiser, command("undo", "'series': 1"));
  EXPECT_EQ(status(al).room(), "cup-1-1");
  beat(bo, al);
  await([&] { return status(bo).done(); });
  EXPECT_EQ(cup()["series"][0]["wins"], json::array({0, 2}));
  EXPECT_EQ(done(the_operator(), moderate("log")).items(0).by(), "Olga");
}

TEST_P(Cups, OnlyTheOrganiserOrAModeratorCommandsOne) {
  create();
  const std::string before = cup().dump();
  for (const char* action : {"start", "seed", "pause", "resume", "cancel", "disqualify", "score",
                             "award", "replay", "undo", "feature"}) {
    EXPECT_THAT(refused(al, command(action, "'series': 1, 'wins': [2, 0], 'names': ['Al']")),
                Refused(pb::ERROR_CODE_FORBIDDEN, "organiser"))
        << action;
  }
  ScriptClient& stranger = welcomed("Cy");
  EXPECT_THAT(refused(stranger, command("enter")),
              Refused(pb::ERROR_CODE_FORBIDDEN, "claimed name"));
  EXPECT_EQ(cup().dump(), before);
  done(moderator("Mo"), command("disqualify", "'names': ['Bo']"));
  EXPECT_THAT(refused(bo, command("enter")), Refused(pb::ERROR_CODE_FORBIDDEN, "disqualified"));
}

TEST_P(Cups, TheOperatorSaysWhoMayCreateOne) {
  const std::string creation = "'createTournament': {'name': 'Cup', 'format': 'swiss'}";
  for (int count = 0; count < 3; ++count) {
    done(al, creation);
  }
  EXPECT_THAT(refused(al, creation), Refused(pb::ERROR_CODE_FULL, "3 tournaments"));
  world.perform([](server::Lobby& lobby) {
    lobby.services().club_settings.creators = server::Creators::organisers;
  });
  EXPECT_THAT(refused(bo, creation), Refused(pb::ERROR_CODE_FORBIDDEN, "organisers"));
  done(the_operator(), moderate("role", "Bo", "'text': 'organiser'"));
  EXPECT_EQ(done(bo, creation).tournament_id(), 4);
  EXPECT_THAT(refused(bo, "'createTournament': {'name': 'Cup', 'format': 'ladder'}"),
              Refused(pb::ERROR_CODE_INVALID, "round-robin"));
  EXPECT_THAT(
      refused(bo, "'createTournament': {'name': 'Cup', 'format': 'single', 'firstTo': 100}"),
      Refused(pb::ERROR_CODE_INVALID, "first_to"));
}

TEST_P(Cups, OneStartsAtItsSetTimeAndMayBeARace) {
  create("'startsInMinutes': 1, 'rules': {'mode': 'sprint'}");
  pass(55s);
  EXPECT_EQ(cup()["state"], "open");
  pass(6s);
  await([&] { return !status(al).room().empty(); });
  go_to_seat(al);
  EXPECT_TRUE(al.room().settings().race());
}

TEST_P(Cups, ANameOnTwoDevicesIsTakenToItsSeatOnOne) {
  create();
  ScriptClient& phone = welcomed("Guest", modern);
  EXPECT_EQ(answer_to(phone, "{'signIn': {'secret': '" + secret_of(al) + "'}}").account().name(),
            "Al");
  done(organiser, command("start"));
  EXPECT_TRUE(status(al).elsewhere());
  EXPECT_FALSE(status(phone).elsewhere());
  go_to_seat(phone);
  go_to_seat(al);
  EXPECT_EQ(al.room().spectators(), 1);
  al.ask("{'sit': {}}");
  EXPECT_THAT(phone.last(Kind::kLeft).left().reason(), HasSubstr("another device"));
  EXPECT_EQ(al.member("Al").role(), pb::ROLE_SEATED);
}

TEST_P(Cups, WhenThePlayingDeviceGoesAnotherIsCalled) {
  create();
  ScriptClient& phone = welcomed("Guest", modern);
  answer_to(phone, "{'signIn': {'secret': '" + secret_of(al) + "'}}");
  done(organiser, command("start"));
  pass(1s);
  ASSERT_TRUE(status(al).elsewhere());
  phone.hang_up(server::Disconnect::goodbye);
  pass(1s);
  EXPECT_FALSE(status(al).elsewhere());
}

TEST_P(Cups, ADeletedNameLeavesTheBracket) {
  start_and_sit();
  done(the_operator(), moderate("delete", "Bo"));
  EXPECT_TRUE(bo.is_closed());
  EXPECT_EQ(cup()["winner"], "Al");
  EXPECT_THAT(cup().dump(), testing::Not(HasSubstr("Bo")));
}

TEST_P(Cups, ARoomThatHasTheNameOfASeriesGivesWay) {
  create();
  ScriptClient& squatter = welcomed("Cy").ask("{'join': {'room': 'cup-1-1', 'password': 'x'}}");
  done(organiser, command("start"));
  EXPECT_THAT(squatter.last(Kind::kLeft).left().reason(), HasSubstr("a tournament needs"));
  go_to_seat(al);
  EXPECT_TRUE(al.room().has_tournament());
}

TEST_P(Cups, TheListOfRoomsNamesThePlayersOfEachSeries) {
  start_and_sit();
  const pb::RoomList list = organiser.ask("{'listRooms': {}}").last(Kind::kRoomList).room_list();
  ASSERT_EQ(list.rooms_size(), 1);
  EXPECT_EQ(list.rooms(0).title(), "Al – Bo · Cup: Final");
}

TEST_P(Cups, CreatingOneGoesIntoTheLog) {
  create();
  const pb::ModerationItem entry = done(the_operator(), moderate("log")).items(0);
  EXPECT_EQ(entry.kind(), "create");
  EXPECT_EQ(entry.subject(), "Cup (tournament 1)");
  EXPECT_EQ(entry.by(), "Olga");
}

TEST_P(Cups, TheRoomOfASeriesCannotBeMadeAStandingRoom) {
  start_and_sit();
  for (const char* name : {"cup-1-1", "CUP-7-12"}) {
    EXPECT_THAT(refused(the_operator(), moderate("make_standing", name)),
                Refused(pb::ERROR_CODE_INVALID, "a tournament's room"));
  }
  done(the_operator(), moderate("make_standing", "cup-of-tea"));
}

TEST_P(Cups, ABanWithdrawsAnEntrantAndAMuteDoesNot) {
  start_and_sit();
  done(the_operator(), moderate("mute", "Al"));
  EXPECT_EQ(cup()["state"], "running");
  done(the_operator(), moderate("ban", "Bo", "'minutes': 10"));
  EXPECT_EQ(cup()["winner"], "Al");
  EXPECT_THAT(cup().dump(), HasSubstr("withdrew"));
}

TEST_P(Cups, ABanThatEndsBeforeTheSetStartLeavesTheEntry) {
  create("'startsInMinutes': 60");
  done(the_operator(), moderate("ban", "Al", "'minutes': 10"));
  done(the_operator(), moderate("ban", "Bo", "'minutes': 90"));
  ASSERT_EQ(cup()["entrants"].size(), 1U);
  EXPECT_EQ(cup()["entrants"][0]["name"], "Al");
}

ON_BOTH_DATABASES(Cups);

} // namespace
} // namespace linefall::test
