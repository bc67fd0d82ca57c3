#include "wire/address.hpp"
#include "wire/invitation.hpp"
#include "wire/text.hpp"

#include <gmock/gmock.h>

namespace linefall::test {
namespace {

using testing::HasSubstr;

std::string name_problem(const std::string& name) {
  return check_text(name, player_name_limit).value_or(Problem{}).why;
}

TEST(Text, NamesInAnyScriptAreAcceptedAndCountedInCharacters) {
  for (const char* name : {"Zoë", "Ольга", "<b>Al</b>", "李", "ääääääääääääääääääääääää"}) {
    EXPECT_EQ(name_problem(name), "");
  }
}

TEST(Text, ABadNameIsRefusedWithItsCause) {
  EXPECT_THAT(name_problem("a\nb"), HasSubstr("control character (U+000A)"));
  EXPECT_THAT(name_problem("\x1b[31m"), HasSubstr("control character (U+001B)"));
  EXPECT_THAT(name_problem("a\xC2\x9B"), HasSubstr("control character (U+009B)"));
  EXPECT_THAT(name_problem({'a', '\xE2', '\x80', '\xAE'}), HasSubstr("(U+202E)"));
  EXPECT_THAT(name_problem("a\xFF"), HasSubstr("not valid UTF-8"));
  EXPECT_THAT(name_problem("\xED\xA0\x80"), HasSubstr("not valid UTF-8"));
  EXPECT_THAT(name_problem(std::string(10'000, 'a')), HasSubstr("must have 1 to 24"));
  EXPECT_THAT(name_problem(" \xE2\x80\x8B"), HasSubstr("no visible character"));
}

TEST(Text, FoldingIgnoresCaseAndHowAnAccentIsEncoded) {
  EXPECT_EQ(case_folded("ОЛЬГА"), case_folded("ольга"));
  EXPECT_EQ(case_folded("ZOË"), case_folded("zoe\xCC\x88"));
  EXPECT_NE(case_folded("Zoë"), case_folded("Zoe"));
}

TEST(Text, WhatIsPrintedCannotSteerATerminal) {
  EXPECT_EQ(printable("a\x1b[2J\xFF\n"), "a�[2J��");
  EXPECT_EQ(fitted("Zoë", 5), "Zoë  ");
  EXPECT_EQ(fitted("李李李", 5), "李李 ");
}

TEST(Address, TakesAHostAPortOrAUrl) {
  EXPECT_EQ(*parse_address("example.org"), (Address{"example.org", 7420}));
  EXPECT_EQ(*parse_address(" example.org:80\r\n"), (Address{"example.org", 80}));
  EXPECT_EQ(*parse_address("WS://example.org"), (Address{"example.org", 7420}));
  EXPECT_EQ(*parse_address("http://example.org:9/"), (Address{"example.org", 9}));
  EXPECT_EQ(*parse_address("https://example.org/lf"), (Address{"example.org", 443, true, "/lf"}));
  EXPECT_EQ(*parse_address("[::1]:9"), (Address{"::1", 9}));
  EXPECT_EQ(*parse_address("::1"), (Address{"::1", 7420}));
}

TEST(Address, ALinkToARoomReadsBack) {
  for (const char* room : {"club", "Ольга's a/b 100%"}) {
    const Address address{.host = "::1", .port = 9, .room = room};
    EXPECT_EQ(*parse_address(link_to(address)), address);
  }
  EXPECT_EQ(link_to({.host = "example.org", .room = "a b"}), "example.org:7420/room/a%20b");
}

TEST(Invitation, HasAnAddressThatOthersReachAndReadsBack) {
  const Address local{.host = "127.0.0.1", .room = "Ольга's a/b #1"};
  const Invitation shared = invitation_to(local, "https://example.org");
  EXPECT_FALSE(shared.this_computer_only);
  EXPECT_EQ(*parse_address(shared.link + "?name=Al#password=x"),
            (Address{"example.org", 443, true, "/", local.room}));
  EXPECT_TRUE(invitation_to(local, "").this_computer_only);
  EXPECT_EQ(invitation_to({.host = "127.example.org", .port = 80}, "http://other").link,
            "http://127.example.org/play");
}

TEST(Text, AGraphemeIsAWholeEmojiOrALetterWithItsAccents) {
  EXPECT_EQ(first_grapheme("👩‍👩‍👧x"), "👩‍👩‍👧");
  EXPECT_EQ(first_grapheme("e\u0301x"), "e\u0301");
  EXPECT_EQ(first_grapheme("\xFFx"), "\xFF");
}

TEST(Address, ABadOneIsRefusedWithItsCause) {
  EXPECT_THAT(parse_address("").why(), HasSubstr("needs a host"));
  EXPECT_THAT(parse_address("a b").why(), HasSubstr("needs a host"));
  EXPECT_THAT(parse_address("a:70000").why(), HasSubstr("port"));
  EXPECT_THAT(parse_address("a:").why(), HasSubstr("port"));
  EXPECT_THAT(parse_address("ftp://a").why(), HasSubstr("must start with"));
}

} // namespace
} // namespace linefall::test
