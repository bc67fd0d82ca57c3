#include "net/client_address.hpp"
#include "net/http.hpp"
#include "support/table.hpp"
#include "wire/address.hpp"

#include <gmock/gmock.h>

namespace linefall::test {
namespace {

using namespace server;

TEST(Http, ATargetIsSplitAndDecoded) {
  const Request request = make_request(
      "HEAD", "/api/players/Zo%C3%AB%2F+/?player=a+b%26c&bare&limit=7", "bearer  s3cret");
  EXPECT_EQ(request.method, "GET");
  EXPECT_EQ(request.after("/api/players/"), "Zoë/+");
  EXPECT_EQ(request.text("player"), "a b&c");
  EXPECT_TRUE(request.query.contains("bare"));
  EXPECT_EQ(paging_of(request)->limit, 7);
  EXPECT_EQ(request.bearer, "s3cret");
}

TEST(Http, AQueryThatWasNotEncodedIsTakenAsItWasTyped) {
  EXPECT_EQ(make_request("GET", "/?player=Zoë[1]&limit=7", "").text("player"), "Zoë[1]");
  EXPECT_EQ(make_request("GET", "/?text=100%&who=Al", "").text("text"), "100%");
  EXPECT_EQ(make_request("GET", "/?text=a=b&&", "").text("text"), "a=b");
  EXPECT_EQ(make_request("GET", "/", "").text("text"), "");
}

TEST(Http, AnyQueryIsReadAndWhatIsEncodedInItReadsBack) {
  constexpr std::string_view awkward = "a=&&%%41+#?/[ \xC3\xFF";
  Dice dice{1};
  for (int attempt = 0; attempt < 5000; ++attempt) {
    std::string text;
    for (int length = dice.between(0, 8); length > 0; --length) {
      text += awkward[dice.between(0, awkward.size() - 1)];
    }
    EXPECT_EQ(make_request("GET", "/?" + text + "&last=1", "").text("last"), "1") << text;
    EXPECT_EQ(make_request("GET", "/?last=1&" + text, "").text("last"), "1") << text;
    EXPECT_EQ(make_request("GET", "/?text=" + percent_encoded(text), "").text("text"), text);
  }
}

TEST(Http, ABadPageIsNamed) {
  for (const std::string bad :
       {"limit=0", "limit=101", "limit=1x", "offset=-1", "offset=99999999999999999999"}) {
    EXPECT_THAT(paging_of(make_request("GET", "/?" + bad, "")).why(),
                testing::StartsWith(bad.substr(0, 5)));
  }
}

TEST(Http, AFailureIsJsonWhateverItRepeats) {
  EXPECT_EQ(failure(status::not_found, "a\"b\\c\n\xFF").body, "{\"error\":\"a\\\"b\\\\c��\"}\n");
}

std::string origin(const std::string& peer, const std::string& forwarded_for) {
  const std::array trusted{*parse_subnet("10.1.0.0/16"), *parse_subnet("::1")};
  return name_of(origin_of(parse_ip(peer).value(), forwarded_for, trusted));
}

TEST(Origin, OnlyATrustedProxyIsBelieved) {
  EXPECT_EQ(origin("10.2.0.1", "192.0.2.7"), "10.2.0.1");
  EXPECT_EQ(origin("10.1.255.1", "192.0.2.7"), "192.0.2.7");
  EXPECT_EQ(origin("::ffff:10.1.0.1", "192.0.2.7"), "192.0.2.7");
  EXPECT_EQ(origin("::1", "192.0.2.7, 10.1.0.9"), "192.0.2.7");
}

TEST(Origin, WhatTheClientItselfPutInTheHeaderIsIgnored) {
  EXPECT_EQ(origin("10.1.0.1", "198.51.100.1, 192.0.2.7"), "192.0.2.7");
  EXPECT_EQ(origin("10.1.0.1", "rubbish"), "10.1.0.1");
}

TEST(Origin, AnIpv6SubscriberIsOneAddress) {
  EXPECT_EQ(origin("2001:db8:1:2:aaaa::1", ""), "2001:db8:1:2::/64");
}

TEST(Origin, ABlockReadsBackAsItsNetwork) {
  EXPECT_EQ(text_of(*parse_subnet("10.1.2.3/16")), "10.1.0.0/16");
  EXPECT_EQ(text_of(*parse_subnet("127.0.0.1")), "127.0.0.1/32");
  EXPECT_EQ(text_of(*parse_subnet("2001:db8::1/32")), "2001:db8::/32");
}

TEST(Origin, ABadBlockIsRefused) {
  for (const char* bad : {"", "proxy", "10.0.0.0/33", "10.0.0.0/", "::/129", "10.0.0.0/8x",
                          "10.0.0.0/008x", "::/-1"}) {
    EXPECT_FALSE(parse_subnet(bad)) << bad;
  }
}

} // namespace
} // namespace linefall::test
