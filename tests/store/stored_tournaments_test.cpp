// Finished tournaments in the database, and what happens to them later.
#include "store/accounts.hpp"
#include "store/history.hpp"
#include "store/storage.hpp"
#include "store/tournaments.hpp"
#include "tournament/entries.hpp"
#include "tournament/results.hpp"

#include <nlohmann/json.hpp>

namespace linefall::test {
namespace {

class FinishedTournament : public testing::TestWithParam<Backend> {
protected:
  /// A round robin of Al and Bo. Its one series ends by no-show.
  std::int64_t add_finished(std::array<bool, 2> absent) {
    pb::TournamentSpec spec;
    spec.set_name("Cup");
    spec.set_format("round-robin");
    server::tournament::Tournament cup = *server::tournament::create(spec, 0ms);
    const std::int64_t id = server::tournaments::add(database, cup, std::nullopt, 0ms);
    EXPECT_FALSE(server::tournament::enter(cup, al, 0ms));
    EXPECT_FALSE(server::tournament::enter(cup, bo, 0ms));
    EXPECT_FALSE(server::tournament::start(cup, 0ms));
    EXPECT_TRUE(server::tournament::count_no_show(cup, 0, cup.series.at(0).step, absent));
    server::tournaments::save(database, {.id = id, .value = cup}, 0ms);
    return id;
  }

  void delete_bo() { EXPECT_TRUE(server::accounts::erase(database, bo.id, bo.fingerprint, 0ms)); }

  nlohmann::json winner_of(std::int64_t id) {
    return nlohmann::json::parse(server::history::one_tournament(database, {.id = id}).value())
        .at("winner");
  }

  Storage storage{GetParam()};
  std::unique_ptr<server::Database> connection = storage.connect();
  server::Database& database = *connection;
  server::Account al = server::accounts::claim(database, {.name = "Al"}, "a", 0ms).value();
  server::Account bo = server::accounts::claim(database, {.name = "Bo"}, "b", 0ms).value();
};

TEST_P(FinishedTournament, ASharedFirstPlaceStaysSharedWhenOneOfItsNamesIsDeleted) {
  const std::int64_t shared = add_finished({true, true});
  const std::int64_t won = add_finished({false, true});
  delete_bo();
  EXPECT_EQ(winner_of(shared), nullptr);
  EXPECT_EQ(winner_of(won), "Al");
}

TEST_P(FinishedTournament, IsNotPostedAgainWithTheSamePlacesAfterANameIsDeleted) {
  const std::int64_t id = add_finished({false, true});
  EXPECT_EQ(server::tournaments::take_unposted(database, 0ms).size(), 1U);
  delete_bo();
  server::tournaments::save(database, server::tournaments::load(database, id).value(), 0ms);
  EXPECT_TRUE(server::tournaments::take_unposted(database, 0ms).empty());
}

TEST_P(FinishedTournament, OneThatCannotBeReadLeavesTheOthersInTheList) {
  const std::int64_t sound = add_finished({false, true});
  database.run("UPDATE tournaments SET file = $2 WHERE id = $1",
               {add_finished({false, true}), server::Blob{"\xff"}});
  const auto list =
      nlohmann::json::parse(server::history::tournament_list(database, 0, 50).value());
  ASSERT_EQ(list.size(), 1U);
  EXPECT_EQ(list.at(0).at("id"), sound);
}

ON_BOTH_DATABASES(FinishedTournament);

} // namespace
} // namespace linefall::test
