#include "store/stored_club.hpp"
#include "wire/replay_file.hpp"
#include "wire/secret.hpp"

#include <fstream>

namespace linefall::test {
namespace {

using Names = StoredClub;

std::string signing_in(const std::string& secret) {
  return "{'signIn': {'secret': '" + secret + "'}}";
}

TEST_P(Names, AClaimedNameIsNobodyElsesInAnyLetterCase) {
  owner("Zoë").hang_up(server::Disconnect::goodbye);
  ScriptClient& other = welcomed("ZOË");
  EXPECT_EQ(other.last(Kind::kWelcome).welcome().name(), "ZOË#2");
  EXPECT_THAT(answer_to(other, "{'claim': {'name': 'zoë'}}").error(),
              Refused(pb::ERROR_CODE_NAME_TAKEN, "someone else's"));
  EXPECT_THAT(answer_to(owner("Bo"), "{'rename': {'name': 'zOË'}}").error(),
              Refused(pb::ERROR_CODE_NAME_TAKEN, "someone else's"));
}

TEST_P(Names, ANameThatLooksLikeAClaimedOneIsTaken) {
  owner("Top Pace").hang_up(server::Disconnect::goodbye);
  owner("Ivan").hang_up(server::Disconnect::goodbye);
  ScriptClient& guest = welcomed("Someone");
  ScriptClient& bo = owner("Bo");
  for (const std::string name : {"Top P\u0430ce", "Top  Pace", "Top Pace\u2800", "Top\u00A0Pace",
                                 "Top\u200B Pace", "\u0422\u043E\u0440 \u0420\u0430\u0441\u0435",
                                 "T0p Pace", "lvan", "iv\u0430n", "Gu\u0435st"}) {
    EXPECT_THAT(answer_to(guest, "{'claim': {'name': '" + name + "'}}").error(),
                Refused(pb::ERROR_CODE_NAME_TAKEN, "looks like"))
        << name;
    EXPECT_THAT(answer_to(bo, "{'rename': {'name': '" + name + "'}}").error(),
                Refused(pb::ERROR_CODE_NAME_TAKEN, "looks like"))
        << name;
  }
  EXPECT_EQ(welcomed("Top P\u0430ce").last(Kind::kWelcome).welcome().name(), "Top P\u0430ce#2");
  EXPECT_TRUE(answer_to(guest, "{'claim': {'name': 'Top Place'}}").account().claimed());
}

TEST_P(Names, BlankNamesAndTheServersOwnAreRefused) {
  ScriptClient& guest = welcomed("Someone");
  for (const std::string name :
       {"\u2800", "\u3164\u2800", "\u0301", "Deleted player", "deleted  PLAYER"}) {
    EXPECT_EQ(answer_to(guest, "{'claim': {'name': '" + name + "'}}").error().code(),
              pb::ERROR_CODE_INVALID)
        << name;
    EXPECT_EQ(visitor(name).last(Kind::kError).error().code(), pb::ERROR_CODE_INVALID) << name;
  }
  EXPECT_THAT(answer_to(guest, "{'claim': {'name': 'Guest'}}").error(),
              Refused(pb::ERROR_CODE_INVALID, "the server uses"));
}

TEST_P(Names, ThoseThatAnOlderServerStoredStayAndAreGuardedToo) {
  const std::string secret = make_secret(store->server_id(), 1, 2);
  for (const auto& [name, print] :
       {std::pair<std::string, std::string>{"pace", "x"}, {"p\u0430ce", fingerprint_of(secret)}}) {
    database.run("INSERT INTO players (name, folded_name, fingerprint, bot, since) VALUES ($1, $1, "
                 "$2, 0, 0)",
                 {name, print});
  }
  ScriptClient& twin = welcomed("Someone");
  EXPECT_EQ(answer_to(twin, "{'claim': {'name': 'pac\u0435'}}").error().code(),
            pb::ERROR_CODE_NAME_TAKEN);
  EXPECT_EQ(answer_to(twin, signing_in(secret)).account().name(), "p\u0430ce");
  EXPECT_EQ(answer_to(twin, "{'rename': {'name': 'P\u0430ce'}}").account().name(), "P\u0430ce");
}

TEST_P(Names, TheSecretSignsInElsewhereHoweverItIsPasted) {
  ScriptClient& first = owner("Zoë");
  std::string secret = secret_of(first);
  first.hang_up(server::Disconnect::goodbye);
  std::ranges::transform(secret, secret.begin(), toupper);
  const pb::Account account =
      answer_to(welcomed("Guest"), signing_in("  " + secret + " ")).account();
  EXPECT_EQ(account.name(), "Zoë");
  EXPECT_TRUE(account.claimed());
  EXPECT_EQ(account.secret(), "");
}

TEST_P(Names, AWrongSecretIsRefused) {
  std::string secret = secret_of(owner("Zoë"));
  secret.back() = secret.back() == '0' ? '1' : '0';
  ScriptClient& thief = welcomed("Thief");
  EXPECT_THAT(answer_to(thief, signing_in(secret)).error(),
              Refused(pb::ERROR_CODE_WRONG_SECRET, "no name"));
  EXPECT_THAT(answer_to(thief, signing_in("hunter2")).error(),
              Refused(pb::ERROR_CODE_INVALID, "secret"));
}

TEST_P(Names, ARequestThatDoesNotFitIsRefusedWithTheReason) {
  ScriptClient& guest = welcomed("Visitor");
  ScriptClient& zoe = owner("Zoë");
  const auto refusal = [&](ScriptClient& client, const std::string& request) {
    return answer_to(client, request).error().message();
  };
  using testing::HasSubstr;
  EXPECT_THAT(refusal(guest, "{'rename': {'name': 'Al'}}"), HasSubstr("you are a guest"));
  EXPECT_THAT(refusal(guest, "{'claim': {'name': 'Al#2'}}"), HasSubstr("cannot have a #"));
  EXPECT_THAT(refusal(guest, signing_in(secret_of(zoe))), HasSubstr("on another connection"));
  EXPECT_THAT(refusal(zoe, "{'claim': {'name': 'Al'}}"), HasSubstr("signed in already"));
  EXPECT_THAT(refusal(zoe, "{'rename': {'name': 'visitor'}}"), HasSubstr("someone else's"));
  EXPECT_THAT(refusal(zoe, "{'deleteAccount': {'secret': 'x'}}"), HasSubstr("secret"));
  zoe.ask("{'quickMatch': {}}");
  EXPECT_THAT(refusal(zoe, "{'rename': {'name': 'Al'}}"), HasSubstr("in the queue"));
}

TEST_P(Names, AProofIsGoodForOneConnectionOnly) {
  const std::string secret = make_secret("0123456789abcdef", 1, 2);
  EXPECT_EQ(check_proof(prove(secret, "one token", "host"), "one token"), fingerprint_of(secret));
  EXPECT_EQ(check_proof(prove(secret, "one token", "host"), "another"), std::nullopt);
}

TEST(Proof, IsGoodForTheHostThatItNamesOnly) {
  pb::Proof proof = prove(make_secret("0123456789abcdef", 1, 2), "token", "false.example");
  proof.set_host("real.example");
  EXPECT_EQ(check_proof(proof, "token"), std::nullopt);
}

TEST_P(Names, TheSecretIsNowhereOnTheDiskOrInTheLog) {
  const std::string secret = secret_of(owner("Zoë"));
  const std::string random_part = secret.substr(secret.rfind('-') + 1);
  std::string everything;
  for (const auto& file : std::filesystem::recursive_directory_iterator{storage.folder()}) {
    everything += (std::ostringstream{} << std::ifstream{file.path()}.rdbuf()).str();
  }
  EXPECT_NE(everything.find("Zoë"), std::string::npos);
  EXPECT_EQ(everything.find(random_part), std::string::npos);
  EXPECT_FALSE(logged(random_part));
}

TEST_P(Names, ASessionSignsInByItselfBeforeItJoins) {
  ScriptClient& first = owner("Zoë");
  first.hang_up(server::Disconnect::goodbye);
  client::SessionOptions options = person("Zoë");
  options.secret_for = [&](std::string_view server_id) {
    EXPECT_EQ(server_id, store->server_id());
    return secret_of(first);
  };
  const RealClient& zoe = world.add<RealClient>(options).ask(join());
  await([&] { return zoe.session().room().has_value(); });
  EXPECT_EQ(zoe.session().room()->members(0).name(), "Zoë");
  EXPECT_TRUE(zoe.session().room()->members(0).claimed());
  EXPECT_EQ(zoe.session().secret(), secret_of(first));
}

TEST_P(Names, ASessionSignsInAgainWhenTheServerHasForgottenIt) {
  RealClient& zoe = world.add<RealClient>(person("Zoë")).ask("{'claim': {'name': 'Zoë'}}");
  await([&] { return zoe.session().account().claimed(); });
  const PlayerId before = zoe.session().id();
  zoe.route.down_until = world.now() + resume_window + 2s;
  zoe.cut(Wire::Cut::noticed);
  world.run(resume_window + 4s);
  await([&] { return zoe.session().id() != before && zoe.session().account().claimed(); });
  EXPECT_EQ(zoe.session().account().name(), "Zoë");
}

TEST_P(Names, ASessionShowsNoProofToAnotherServer) {
  RealClient& zoe = world.add<RealClient>(person("Zoë"));
  zoe.tamper = [](pb::ClientMessage& message) {
    EXPECT_FALSE(message.has_sign_in());
    return true;
  };
  zoe.session().sign_in(make_secret("0123456789abcdef", 1, 2));
  await([&] { return !zoe.heard<pb::Error>().empty(); });
  EXPECT_THAT(zoe.heard<pb::Error>()[0], Refused(pb::ERROR_CODE_INVALID, "another server"));
}

TEST_P(Names, ABotCannotSignInAsAPerson) {
  ScriptClient& zoe = owner("Zoë");
  zoe.hang_up(server::Disconnect::goodbye);
  EXPECT_THAT(
      answer_to(welcomed("Tin", "'kind': 'CLIENT_KIND_BOT'"), signing_in(secret_of(zoe))).error(),
      Refused(pb::ERROR_CODE_FORBIDDEN, "a person's"));
}

TEST_P(Names, ARenameTakesTheHistoryAlongAndFreesTheOldName) {
  ScriptClient& al = owner("Al").ask(join());
  const std::int64_t match = beat(al, welcomed("Bo").ask(join())).match_id();
  EXPECT_EQ(answer_to(al, "{'rename': {'name': 'Alice'}}").account().name(), "Alice");
  EXPECT_EQ(matches("alice")[0]["players"][0]["name"], "Alice");
  EXPECT_EQ(decode_replay(server::history::replay(database, match).value())->boards[0].name,
            "Alice");
  EXPECT_EQ(profile("Al"), nullptr);
  EXPECT_EQ(owner("Al").last(Kind::kAccount).account().name(), "Al");
}

TEST_P(Names, DeletingLeavesNothingOfThePlayerAndKeepsOthersMatches) {
  ScriptClient& al = owner("Al");
  ScriptClient& bo = owner("Bo");
  play_alone(al, "'settings': {'rules': {'mode': 'marathon'}}");
  pair(al, bo);
  const std::int64_t match = beat(al, bo).match_id();
  EXPECT_THAT(answer_to(al, "{'deleteAccount': {'secret': '" + secret_of(bo) + "'}}").error(),
              Refused(pb::ERROR_CODE_WRONG_SECRET, ""));
  EXPECT_FALSE(
      answer_to(al, "{'deleteAccount': {'secret': '" + secret_of(al) + "'}}").account().claimed());
  EXPECT_EQ(profile("Al"), nullptr);
  EXPECT_EQ(ladder(Mode::marathon).size(), 0);
  EXPECT_EQ(ladder(Mode::versus).size(), 1);
  ASSERT_EQ(matches().size(), 1);
  EXPECT_EQ(matches()[0]["players"][0]["name"], nullptr);
  EXPECT_EQ(matches()[0]["players"][1]["name"], "Bo");
  const Replay replay = *decode_replay(server::history::replay(database, match).value());
  EXPECT_THAT((std::array{replay.boards[0].name, replay.boards[1].name}),
              testing::UnorderedElementsAre("Deleted player", "Bo"));
}

TEST_P(Names, ABannedNameCannotSignInFromAnyAddress) {
  ScriptClient& al = owner("Al");
  world.perform([](server::Lobby& lobby) {
    lobby.set_bans({{.name = "Al", .account = server::AccountId{1}}});
  });
  EXPECT_THAT(await(al, Kind::kError).error(), Refused(pb::ERROR_CODE_BANNED, "banned"));
  EXPECT_THAT(answer_to(welcomed("Other"), signing_in(secret_of(al))).error(),
              Refused(pb::ERROR_CODE_BANNED, "that name"));
}

class FewNames : public StoredClub {
protected:
  FewNames() : StoredClub{{.new_names_per_hour = 2}} {}
};

TEST_P(FewNames, AnAddressClaimsOnlySoManyInAnHour) {
  owner("Al");
  owner("Bo");
  EXPECT_THAT(answer_to(welcomed("Cy"), "{'claim': {'name': 'Cy'}}").error(),
              Refused(pb::ERROR_CODE_TOO_FAST, "2 new names an hour"));
}

ON_BOTH_DATABASES(Names);
ON_BOTH_DATABASES(FewNames);

} // namespace
} // namespace linefall::test
