// The ClubService on a database. The database is the authority: commands change it in
// transactions, and each node acts on the changes that it reads back.
#pragma once

#include "club/club_requests.hpp"
#include "club/entrant_statuses.hpp"
#include "club/news.hpp"
#include "club/series_rooms.hpp"
#include "club/standing_list.hpp"
#include "club/webhook.hpp"
#include "lobby/club_service.hpp"

namespace linefall::server {

struct ClubOptions {
  std::vector<StandingRoom> rooms; ///< From the settings file.
  std::optional<Address> webhook;
};

class Club final : public ClubService {
public:
  /// Reads the database, and waits for that. `node` is null on a server of one machine.
  static Result<std::unique_ptr<Club>> open(Lobby& lobby, Store& store, Node* node,
                                            const ClubOptions& options);

  std::optional<Refusal> serve(Player& player, const pb::ClubRequest& request) override {
    return requests_.serve(player, request);
  }
  void signed_in(const Player& player) override { statuses_.tell(player.account.value().id); }
  void tick() override;
  bool is_planned(const std::string& folded_name) const override {
    return series_.has(folded_name) || standing_.has(folded_name);
  }
  RoomSpec plan_of(const std::string& folded_name, const pb::Booking& booking) override;
  std::vector<pb::RoomSummary> standing_rooms() const override { return standing_.summaries(); }

private:
  Club(Lobby& lobby, Store& store, Node* node, const ClubOptions& options);

  void catch_up(std::function<void()> then);
  void read_news();
  Query<News> next_query() const;
  void apply(const News& news);
  void apply(const ModeratedState& moderated);
  void act_on_due_tournaments();
  void post_results();

  Lobby& lobby_;
  Store& store_;
  std::string usual_message_; // Of the day, from the settings.
  SeriesRooms series_{lobby_, store_};
  StandingList standing_{lobby_.rooms(), store_};
  EntrantStatuses statuses_{lobby_.players()};
  ClubRequests requests_;
  std::optional<Webhook> webhook_;

  std::optional<std::int64_t> seen_; // The number of the latest change.
  bool reading_ = false;
  Millis next_read_{};
  std::vector<std::function<void()>> waiting_; // For the next read.
  std::map<std::int64_t, Millis> due_;         // For each tournament that is not over.
  bool may_have_results_ = true;               // For the webhook.
};

} // namespace linefall::server
