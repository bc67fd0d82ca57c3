// The server's sentences: English from a code, and a client's language from the same code.
#include "support/made_up_language.hpp"
#include "support/source_file.hpp"
#include "wire/sentence_wire.hpp"

#include <gmock/gmock.h>

#include <fstream>
#include <set>

namespace linefall::test {
namespace {

std::string refusal_shown(pb::ErrorCode code, const Sentence& said) {
  pb::ServerMessage message;
  message.mutable_error()->set_code(code);
  message.mutable_error()->set_message(said.text);
  set_sentence(*message.mutable_error(), said.parts);
  translate_server_text(message);
  return message.error().message();
}

TEST(Sentences, EveryCodeOfVersion02IsStillThere) {
  std::ifstream codes{source_file("tests/formats/2/sentence_codes.txt")};
  int count = 0;
  for (std::string code; codes >> code; ++count) {
    EXPECT_NE(form_of(code), nullptr) << code;
  }
  EXPECT_EQ(count, 247);
}

TEST(Sentences, EachCodeIsThereOnce) {
  std::set<std::string_view> codes;
  for (const SentenceForm& form : sentence_forms) {
    EXPECT_TRUE(codes.insert(form.code).second) << form.code;
  }
}

TEST(Sentences, TheServersTextIsEnglishWhateverIsChosen) {
  const MadeUpLanguage language{Translations{{"{} is here", "enter {}"}}};
  const Sentence said = sentence("player_joined", "Al");
  EXPECT_EQ(said.text, "Al is here");
  EXPECT_EQ(translated_sentence(said.parts), "enter Al");
}

TEST(Sentences, ASanctionSaysHowLongItLastsAndWhy) {
  EXPECT_EQ(sentence("muted_by_moderator", 0, "").text, "a moderator has muted you");
  EXPECT_EQ(sentence("muted_by_moderator", 1, "").text,
            "a moderator has muted you for another minute");
  EXPECT_EQ(sentence("muted_by_moderator", 119, "spam").text,
            "a moderator has muted you for another 119 minutes: spam");
  const MadeUpLanguage language{Translations{{"a moderator has muted you", "muted"},
                                             {"{1} for another hour|{1} for another {0} hours",
                                              "{0} one: {1}|{0} few: {1}|{0} many: {1}"}}};
  EXPECT_EQ(refusal_shown(pb::ERROR_CODE_FORBIDDEN, sentence("muted_by_moderator", 180, "{}")),
            "3 few: muted: {}");
}

TEST(Sentences, ACountInASentencePicksItsPluralForm) {
  const std::string english = "that is too much chat; wait {} seconds";
  const MadeUpLanguage language{Translations{{english + "|" + english, "{} one|{} few|{} many"}}};
  EXPECT_EQ(refusal_shown(pb::ERROR_CODE_TOO_FAST, sentence("too_much_chat", 2)), "2 few");
  EXPECT_EQ(refusal_shown(pb::ERROR_CODE_TOO_FAST, sentence("too_much_chat", 5)), "5 many");
}

TEST(Sentences, ARefusalWithNoUsableSentenceGetsItsCodesMeaningAndKeepsItsCause) {
  const MadeUpLanguage language{
      Translations{{"that is not allowed", "no"}, {"{} is here", "enter {}"}}};
  for (const SentenceParts& parts :
       {SentenceParts{}, SentenceParts{"of_a_later_version", {"Al"}},
        SentenceParts{"player_joined", {}}, SentenceParts{"too_much_chat", {}}}) {
    EXPECT_EQ(refusal_shown(pb::ERROR_CODE_FORBIDDEN, {"the cause", parts}), "no (the cause)");
  }
  EXPECT_EQ(refusal_shown(static_cast<pb::ErrorCode>(99), "the cause"), "the cause");
}

TEST(Sentences, WhatACommandHasDoneIsTranslatedWithTheNameInIt) {
  const MadeUpLanguage language{Translations{{"{} is disqualified", "out goes {}"}}};
  pb::ServerMessage message;
  const Sentence said = sentence("entrant_disqualified", "Al 2");
  message.mutable_club_answer()->set_done(said.text);
  set_sentence(*message.mutable_club_answer(), said.parts);
  translate_server_text(message);
  EXPECT_EQ(message.club_answer().done(), "out goes Al 2");
}

TEST(Sentences, OnlyTheFirstValueOfARefusalAboutATextIsTranslated) {
  const MadeUpLanguage language{Translations{{"the {} has a control character ({})", "{} has {}"},
                                             {"room name", "title"},
                                             {"U+0007", "bell"}}};
  const Sentence said = sentence("text_has_control", "room name", "U+0007");
  EXPECT_EQ(said.text, "the room name has a control character (U+0007)");
  EXPECT_EQ(refusal_shown(pb::ERROR_CODE_INVALID, said), "title has U+0007");
  EXPECT_EQ(problem_of(said).why, "title has U+0007");
}

TEST(Sentences, ASeriesTitleInTheRoomListIsTranslatedAndTheNamesAreNot) {
  const MadeUpLanguage language{Translations{{"Round {}", "{}. round"}, {"Final", "last"}}};
  pb::ServerMessage message;
  auto& rooms = *message.mutable_room_list()->mutable_rooms();
  rooms.Add()->set_title("Final – Bo · Cup: Final: Round 2");
  rooms.Add()->set_name("Final");
  translate_server_text(message);
  EXPECT_EQ(rooms[0].title(), "Final – Bo · Cup: Final: 2. round");
  EXPECT_EQ(rooms[1].name(), "Final");
  EXPECT_EQ(rooms[1].title(), "");
}

TEST(Sentences, TextWithNoCodeIsFoundWithOrWithoutItsNumbers) {
  const MadeUpLanguage language{Translations{{"Round {}", "{}. round"},
                                             {"spectator delay {} s", "{} late"},
                                             {"the score is 0", "nil"},
                                             {"{} seats|{} seats", "{} one|{} few|{} many"}}};
  EXPECT_EQ(tr_with_numbers("Round 12"), "12. round");
  EXPECT_EQ(tr_with_numbers("spectator delay 0.5 s"), "0.5 late");
  EXPECT_EQ(tr_with_numbers("the score is 0"), "nil");
  EXPECT_EQ(tr_with_numbers("3 seats"), "3 few");
  EXPECT_EQ(tr_with_numbers("{} and 3."), "{} and 3.");
}

} // namespace
} // namespace linefall::test
