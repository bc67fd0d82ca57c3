// The codes that come with the server's text, and what a session in another language makes of them.
#include "fake/club.hpp"
#include "fake/real_client.hpp"
#include "support/made_up_language.hpp"

namespace linefall::test {
namespace {

class Codes : public Club {
protected:
  static std::string parts_of(const pb::Sentence& sentence) {
    std::string parts = sentence.code();
    for (const std::string& value : sentence.values()) {
      parts += "|" + value;
    }
    return parts;
  }

  pb::Chat last_line() const { return host.last(pb::ServerMessage::kChat).chat(); }

  ScriptClient& host = guest("Host");
};

TEST_F(Codes, ComeWithAnnouncementsRefusalsAndReasonsForLeaving) {
  ScriptClient& bob = guest("Bob");
  EXPECT_EQ(last_line().text(), "Bob is here");
  EXPECT_EQ(parts_of(last_line().sentence()), "player_joined|Bob");
  EXPECT_EQ(parts_of(bob.refusal("{'startRound': {}}").sentence()), "host_only");
  EXPECT_EQ(parts_of(bob.refusal("{'join': {'room': 'x', 'existingOnly': true}}").sentence()),
            "no_such_room|x");
  host.ask(about("kick", bob));
  EXPECT_EQ(parts_of(bob.last(pb::ServerMessage::kLeft).left().sentence()), "kicked_from_room");
  EXPECT_EQ(parts_of(last_line().sentence()), "player_kicked|Bob");
}

TEST_F(Codes, ComeWithTheRefusalOfAValue) {
  const auto code_for = [&](const std::string& request) {
    return parts_of(host.refusal(request).sentence());
  };
  EXPECT_EQ(code_for("{'say': {'text': '" + std::string(201, 'a') + "'}}"),
            "text_wrong_length|chat message|201|1|200");
  EXPECT_EQ(code_for("{'configure': {'firstTo': 100}}"), "out_of_range|first_to|100|1|99");
  EXPECT_EQ(code_for("{'configure': {'reserved': {'names': ['']}}}"),
            "text_wrong_length|name for a reserved seat|0|1|24");
  EXPECT_EQ(code_for("{'configure': {'seats': 2, 'reserved': {'names': ['A', 'B', 'C']}}}"),
            "too_many_reserved|3|2");
  EXPECT_EQ(code_for("{'configure': {'race': true}}"), "race_without_goal");
}

TEST_F(Codes, DoNotComeWithWhatAPersonSays) {
  host.ask("{'say': {'text': 'Bob is here'}}");
  EXPECT_EQ(last_line().name(), "Host");
  EXPECT_FALSE(last_line().has_sentence());
}

TEST(SessionLanguage, TranslatesWhatTheRoomSaysAndNotWhatPeopleSay) {
  const MadeUpLanguage language{Translations{{"{} is here", "enter {}"},
                                             {"every seat is taken", "full"},
                                             {"The host changed the rules: {}", "new: {}"},
                                             {"first to {}", "{} to win"},
                                             {"this room needs a password", "locked"}}};
  World world;
  auto& al = world.add<RealClient>(person("Al"), Route{});
  auto& bo = world.add<RealClient>(person("Bo"), Route{});
  al.ask("{'join': {'room': 'den'}}");
  world.run(1s);
  bo.ask("{'join': {'room': 'den'}}");
  world.run(1s);
  bo.ask("{'say': {'text': 'every seat is taken'}}");
  world.run(1s);
  al.ask("{'configure': {'firstTo': 7, 'password': 'pw'}}");
  world.run(2s);
  std::vector<std::string> lines;
  std::ranges::transform(al.heard<pb::Chat>(), std::back_inserter(lines),
                         [](const pb::Chat& line) { return line.text(); });
  EXPECT_THAT(lines, testing::IsSupersetOf(
                         {"enter Bo", "every seat is taken", "new: 7 to win, a new password"}));

  auto& cy = world.add<RealClient>(person("Cy"), Route{});
  cy.ask("{'join': {'room': 'den'}}");
  world.run(1s);
  ASSERT_EQ(cy.heard<pb::Error>().size(), 1U);
  EXPECT_EQ(cy.heard<pb::Error>()[0].message(), "locked");
}

} // namespace
} // namespace linefall::test
