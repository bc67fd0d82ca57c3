// What moderators can do, and that nobody else can.
#include "club/whole_club.hpp"
#include "store/accounts.hpp"
#include "store/results.hpp"
#include "wire/text.hpp"

namespace linefall::test {
namespace {

class Moderators : public WholeClub {
protected:
  std::int64_t sprint(const std::string& name, int time, Millis date = 20'000 * 24h,
                      bool held = false) {
    server::MatchRecord record{.key = std::to_string(time),
                               .date = date,
                               .listed = true,
                               .mode = Mode::sprint,
                               .counts = true,
                               .lines = {{server::accounts::owner_of(database, name)}},
                               .suspect = held,
                               .held = held};
    record.lines[0].standing.set_name(name);
    record.lines[0].standing.set_time(time);
    std::int64_t id = 0;
    database.transact([&] { id = server::results::save(database, record).match; });
    return id;
  }

  std::vector<int> times(const std::string& period = "all") {
    std::vector<int> all;
    const pb::ClubAnswer answer =
        done(al, "'get': '/api/leaderboard/sprint?period=" + period + "'");
    std::ranges::transform(answer.leaderboard(), std::back_inserter(all),
                           &pb::LeaderboardLine::time);
    return all;
  }

  static std::string on_match(const std::string& action, std::int64_t id) {
    return moderate(action, "", fmt::format("'id': {}", id));
  }

  ScriptClient& mo = moderator("Mo");
  ScriptClient& al = owner("Al");
};

using Times = std::vector<int>;

TEST_P(Moderators, NobodyElseMayDoOrSeeAnyOfIt) {
  ScriptClient& namesake = welcomed("Mo");
  for (const char* action : {"reports", "log",       "sanctions",      "players",
                             "roles",   "forbidden", "standing_rooms", "records",
                             "strike",  "unstrike",  "dismiss",        "forbid",
                             "allow",   "close",     "make_standing",  "end_standing",
                             "message", "ban",       "mute",           "unban",
                             "unmute",  "rename",    "delete",         "recover",
                             "role"}) {
    for (ScriptClient* client : {&al, &namesake}) {
      EXPECT_THAT(refused(*client, moderate(action, "Al", "'id': 1, 'text': 'moderator'")),
                  Refused(pb::ERROR_CODE_FORBIDDEN, "only a moderator"))
          << action;
    }
  }
  EXPECT_TRUE(visitor("Di", "'adminToken': 'guess'").is_closed());
}

TEST_P(Moderators, OnlyTheOperatorTouchesOneAndTheRoleGoesWithTheAccount) {
  ScriptClient& other = moderator("Nia");
  for (const char* action : {"recover", "rename", "delete", "ban", "mute", "role"}) {
    EXPECT_THAT(refused(other, moderate(action, "Mo", "'text': 'none'")),
                Refused(pb::ERROR_CODE_FORBIDDEN, "only the operator"))
        << action;
  }
  done(the_operator(), moderate("rename", "Mo", "'text': 'Moe'"));
  EXPECT_EQ(mo.last(Kind::kAccount).account().name(), "Moe");
  EXPECT_THAT(refused(owner("Mo"), moderate("log")),
              Refused(pb::ERROR_CODE_FORBIDDEN, "only a moderator"));
  done(mo, moderate("log"));
  database.run("UPDATE players SET role = 0"); // No node has heard of this yet.
  EXPECT_THAT(refused(mo, moderate("log")), Refused(pb::ERROR_CODE_FORBIDDEN, "only a moderator"));
}

TEST_P(Moderators, NoneLiftsTheMuteOfAnotherOrBansThemByTheirAddress) {
  done(the_operator(), moderate("mute", "Mo"));
  EXPECT_THAT(refused(mo, moderate("unmute", "Mo")),
              Refused(pb::ERROR_CODE_FORBIDDEN, "only the operator"));
  EXPECT_THAT(refused(moderator("Nia"), moderate("ban", "10.0.0.1", "'confirmed': true")),
              Refused(pb::ERROR_CODE_FORBIDDEN, "a moderator is at that address"));
}

TEST_P(Moderators, AMuteStaysWithItsAccountWhenAnotherTakesTheName) {
  done(mo, moderate("mute", "Al"));
  done(mo, moderate("rename", "Al", "'text': 'Alf'"));
  owner("Al");
  done(mo, moderate("mute", "Al", "'minutes': 10"));
  done(mo, moderate("unmute", "Al"));
  const pb::ClubAnswer left = done(mo, moderate("sanctions"));
  ASSERT_EQ(left.items_size(), 1);
  EXPECT_EQ(left.items(0).subject(), "Alf");
}

TEST_P(Moderators, AStrikeBringsBackTheBestBeforeItAndCanBeUndone) {
  sprint("Al", 50'000);
  sprint("Al", 60'000);
  const std::int64_t cheated = sprint("Al", 1700);
  const pb::ModerationItem record = done(mo, moderate("records", "al")).items(0);
  EXPECT_EQ(std::pair(record.match_id(), record.text()),
            std::pair(cheated, std::string{"1.700 s"}));
  done(mo, on_match("strike", cheated));
  EXPECT_EQ(times(), Times{50'000});
  EXPECT_EQ(times("week"), Times{50'000});
  EXPECT_THAT(refused(mo, on_match("strike", cheated)),
              Refused(pb::ERROR_CODE_INVALID, "struck already"));
  done(mo, on_match("unstrike", cheated));
  EXPECT_EQ(times(), Times{1700});
  const pb::ClubAnswer log = done(mo, moderate("log"));
  EXPECT_EQ(log.items(1).kind() + log.items(1).by(), "strikeMo");
}

TEST_P(Moderators, AStrikeTakesBackARatingChange) {
  ScriptClient& bo = owner("Bo");
  pair(al, bo);
  const double first = beat(al, bo).rating().rating();
  const pb::Saved second = beat(al, bo);
  done(mo, on_match("strike", second.match_id()));
  EXPECT_NEAR(al.last(Kind::kAccount).account().rating().rating(), first, 1e-6);
  EXPECT_EQ(profile("Bo")["rating"]["matches"], 1);
  EXPECT_EQ(done(al, "'get': '/api/head-to-head?player=al&opponent=Bo'").head_to_head().wins(0), 1);
  EXPECT_EQ(done(al, "'get': '/api/matches?player=Bo&opponent=al'").matches_size(), 1);
  done(mo, on_match("unstrike", second.match_id()));
  EXPECT_NEAR(profile("Al")["rating"]["rating"].get<double>(), second.rating().rating(), 1e-6);
}

TEST_P(Moderators, APeriodHasOnlyItsOwnGames) {
  // Day 20,000 is Friday 4 October 2024, and its season began on the Tuesday before.
  sprint("Al", 30'000, 19'995 * 24h);
  sprint("Al", 40'000, 19'996 * 24h);
  sprint("Al", 50'000, 19'997 * 24h);
  EXPECT_EQ(times(), Times{30'000});
  EXPECT_EQ(times("week"), Times{40'000});
  EXPECT_EQ(times("season"), Times{50'000});
  EXPECT_THAT(refused(al, "'get': '/api/leaderboard/sprint?period=day'"),
              Refused(pb::ERROR_CODE_INVALID, "week, season or all"));
}

TEST_P(Moderators, ARecordAtAnInhumanPaceIsReportedAndCanBeHeld) {
  world.perform([](server::Lobby& lobby) { lobby.services().club_settings.inhuman_pace = 1; });
  al.ask("{'join': {'room': 'solo', 'settings': {'rules': {'mode': 'marathon'}}}}");
  ready({&al});
  await_start(al);
  for (int turn = 0; turn < 6; ++turn) {
    al.ask("{'act': {'actions': ['left', 'left', 'left', 'left', 'stopDas', 'hardDrop', 'right', "
           "'right', 'right', 'right', 'stopDas', 'hardDrop']}}");
  }
  top_out(al);
  EXPECT_EQ(await(al, Kind::kSaved).saved().rank(), 1);
  sprint("Al", 1700, 20'000 * 24h, true);
  EXPECT_EQ(times(), Times{});
  const pb::ClubAnswer reports = done(mo, moderate("reports"));
  ASSERT_EQ(reports.items_size(), 2);
  EXPECT_EQ(reports.items(0).kind(), "pace");
  done(mo, on_match("dismiss", reports.items(1).id()));
  EXPECT_EQ(times(), Times{1700});
}

TEST_P(Moderators, ABanOfAnAddressFirstSaysWhomItHitsAndCanSpareClaimedNames) {
  ScriptClient& troll = welcomed_from("10.0.0.9", "Troll").ask(join());
  ScriptClient& member = welcomed_from("10.0.0.9", "Cy");
  const std::string secret = answer_to(member, "{'claim': {'name': 'Cy'}}").account().secret();
  const pb::ClubAnswer warning = done(mo, moderate("ban", "troll"));
  EXPECT_TRUE(warning.unconfirmed());
  EXPECT_EQ(std::pair(warning.guests_hit(), warning.claimed_hit()), std::pair(1, 1));
  EXPECT_FALSE(troll.is_closed());

  done(mo, moderate("ban", "troll",
                    "'confirmed': true, 'spareClaimed': true, 'minutes': 10, 'text': 'spam'"));
  EXPECT_THAT(troll.last(Kind::kError).error(), Refused(pb::ERROR_CODE_BANNED, "10 minutes: spam"));
  EXPECT_FALSE(member.is_closed());
  member.hang_up(server::Disconnect::goodbye);
  ScriptClient& again = welcomed_from("10.0.0.9", "Again");
  EXPECT_THAT(again.refusal(join()), Refused(pb::ERROR_CODE_BANNED, "spam"));
  EXPECT_THAT(again.refusal("{'claim': {'name': 'Again'}}"),
              Refused(pb::ERROR_CODE_BANNED, "spam"));
  answer_to(again, "{'signIn': {'secret': '" + secret + "'}}");
  EXPECT_THAT(again.refusal(join()), Accepted());
  world.leap(10min);
  EXPECT_THAT(welcomed_from("10.0.0.9", "Later").refusal(join()), Accepted());
}

TEST_P(Moderators, ASanctionIsConfirmedWithWhomItHitsAndForHowLong) {
  for (const auto& [action, verb] : {std::pair{"mute", "Muted"}, {"ban", "Banned"}}) {
    for (const auto& [minutes, length] : {std::pair{0, "until it is lifted"}, {5, "for 5 min"}}) {
      for (const auto& [subject, spares, whom] : {std::tuple{"Al", false, "Al"},
                                                  {"10.0.0.9", true, "guests at 10.0.0.9"},
                                                  {"10.0.0.9", false, "everyone at 10.0.0.9"}}) {
        const std::string terms =
            fmt::format("'confirmed': true, 'spareClaimed': {}, 'minutes': {}", spares, minutes);
        EXPECT_EQ(done(mo, moderate(action, subject, terms)).done(),
                  fmt::format("{} {} {}", verb, whom, length));
      }
    }
  }
}

TEST_P(Moderators, AMuteHoldsInEveryRoomUntilItIsLifted) {
  done(mo, moderate("mute", "Al", "'text': 'language'"));
  EXPECT_THAT(al.ask(join()).refusal("{'say': {'text': 'hi'}}"),
              Refused(pb::ERROR_CODE_FORBIDDEN, "muted you: language"));
  EXPECT_EQ(done(mo, moderate("sanctions")).items(0).subject(), "Al");
  done(mo, moderate("unmute", "al"));
  EXPECT_THAT(al.refusal("{'say': {'text': 'hi'}}"), Accepted());
}

TEST_P(Moderators, AForbiddenNameCannotBeClaimedOrWorn) {
  ScriptClient& rude = welcomed("Big Rude One");
  done(mo, moderate("forbid", "*RUDE*"));
  EXPECT_EQ(rude.last(Kind::kAccount).account().name(), "Guest#2");
  EXPECT_EQ(welcomed("r u d e").last(Kind::kWelcome).welcome().name(), "Guest");
  EXPECT_THAT(answer_to(al, "{'rename': {'name': 'Rudest'}}").error(),
              Refused(pb::ERROR_CODE_INVALID, "not allowed"));
  EXPECT_THAT(refused(mo, moderate("forbid", "*")), Refused(pb::ERROR_CODE_INVALID, "every name"));
  done(mo, moderate("allow", "*rude*"));
  EXPECT_EQ(answer_to(al, "{'rename': {'name': 'Rudest'}}").account().name(), "Rudest");
}

TEST_P(Moderators, ARecoveryCodeWorksOnceExpiresAndRevokesTheOldSecret) {
  const std::string code = done(mo, moderate("recover", "Al")).code();
  EXPECT_FALSE(server::accounts::recover(database, code, "print", 20'002 * 24h));
  const std::string request = "{'recover': {'code': '" + case_folded(code) + "'}}";
  const pb::Account account = answer_to(welcomed("Guest"), request).account();
  EXPECT_EQ(account.name(), "Al");
  EXPECT_FALSE(account.secret().empty());
  EXPECT_TRUE(al.is_closed());
  ScriptClient& thief = welcomed("Cy");
  EXPECT_THAT(answer_to(thief, request).error(),
              Refused(pb::ERROR_CODE_WRONG_SECRET, "has been used"));
  EXPECT_THAT(answer_to(thief, "{'signIn': {'secret': '" + secret_of(al) + "'}}").error(),
              Refused(pb::ERROR_CODE_WRONG_SECRET, ""));
}

TEST_P(Moderators, APlayerReportsOnlyWhatThereIs) {
  ScriptClient& cy = welcomed("Cy").ask(join()).ask("{'say': {'text': '<b>boo</b>'}}");
  al.ask(join());
  EXPECT_THAT(refused(al, "'report': {'name': 'Cy', 'chat': 'made up'}"),
              Refused(pb::ERROR_CODE_INVALID, "has not lately said"));
  EXPECT_THAT(refused(al, "'report': {'name': 'Nobody'}"),
              Refused(pb::ERROR_CODE_INVALID, "nobody here"));
  EXPECT_THAT(refused(al, "'report': {'matchId': 7}"),
              Refused(pb::ERROR_CODE_INVALID, "no match 7"));
  const std::string complaint = "'report': {'name': 'Cy', 'chat': '<b>boo</b>', 'reason': 'rude'}";
  done(al, complaint);
  done(cy, fmt::format("'report': {{'matchId': {}}}", sprint("Al", 1700)));
  cy.hang_up(server::Disconnect::goodbye);
  welcomed_from("10.0.0.9", "Cy");
  done(al, complaint); // It is the same report, with the same address.
  const pb::ClubAnswer reports = done(mo, moderate("reports"));
  ASSERT_EQ(reports.items_size(), 2);
  EXPECT_EQ(reports.items(0).text(), "“<b>boo</b>” rude (a guest at 10.0.0.1)");
  EXPECT_EQ(reports.items(1).subject() + reports.items(1).by(), "AlCy");
}

TEST_P(Moderators, ClosingARoomPutsEveryoneOut) {
  EXPECT_THAT(refused(mo, moderate("close", "club")),
              Refused(pb::ERROR_CODE_NO_SUCH_ROOM, "nobody is in"));
  al.ask(join());
  done(mo, moderate("close", "Club"));
  EXPECT_EQ(al.last(Kind::kLeft).left().reason(), "a moderator has closed the room");
}

ON_BOTH_DATABASES(Moderators);

} // namespace
} // namespace linefall::test
