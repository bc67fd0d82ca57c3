// The operator's routes, on a real database.
#include "api/api.hpp"
#include "club/whole_club.hpp"

namespace linefall::test {
namespace {

class AdminRoutes : public WholeClub {
protected:
  server::Reply post(const std::string& target) {
    std::optional<server::Reply> reply;
    world.perform([&](server::Lobby& lobby) {
      const server::Route route = server::admin_routes(lobby, *store, nullptr, "sesame");
      route(server::make_request("POST", target, "Bearer sesame"),
            [&](server::Reply sent) { reply = std::move(sent); });
    });
    await([&] { return reply.has_value(); });
    return reply.value();
  }
};

TEST_P(AdminRoutes, ABanWithdrawsTheNameFromItsTournaments) {
  ScriptClient& al = owner("Al");
  ScriptClient& bo = owner("Bo");
  done(al, "'createTournament': {'name': 'Cup', 'format': 'single'}");
  done(al, "'tournament': {'id': 1, 'action': 'enter'}");
  done(bo, "'tournament': {'id': 1, 'action': 'enter'}");
  EXPECT_EQ(post("/admin/ban?who=Bo").status, server::status::ok);
  json cup = parsed(server::history::one_tournament(database, {.id = 1}));
  ASSERT_EQ(cup["entrants"].size(), 1U);
  EXPECT_EQ(cup["entrants"][0]["name"], "Al");
}

TEST_P(AdminRoutes, ACommandWithNoNameFindsNobody) {
  welcomed_from("192.0.2.1", "Al");
  welcomed_from("192.0.2.2", "Bo");
  EXPECT_EQ(post("/admin/kick").status, server::status::not_found);
  EXPECT_EQ(post("/admin/ban").status, server::status::not_found);
}

ON_BOTH_DATABASES(AdminRoutes);

} // namespace
} // namespace linefall::test
