#include "club/club.hpp"

#include "club/tournament_commands.hpp"
#include "store/accounts.hpp"
#include "store/history.hpp"

#include <fmt/format.h>

namespace linefall::server {
namespace {

/// While there is a tournament, the news is read at each tick.
constexpr Millis quiet_news_interval = 1s;
constexpr Millis retry_of_due_tournament = 5s;
/// A webhook that is new is not told of all that has ever been played.
constexpr Millis oldest_result_posted = 1h;

} // namespace

Club::Club(Lobby& lobby, Store& store, Node* node, const ClubOptions& options)
    : lobby_{lobby}, store_{store},
      usual_message_{lobby.services().club_settings.message_of_the_day},
      requests_{lobby, store, node, std::bind_front(&Club::catch_up, this),
                [this](const Player& player, pb::ClubAnswer& answer) {
                  if (answer.has_status()) {
                    statuses_.complete(player, *answer.mutable_status());
                  }
                }} {
  if (options.webhook) {
    webhook_.emplace(*options.webhook, lobby.services().log);
  }
}

Result<std::unique_ptr<Club>> Club::open(Lobby& lobby, Store& store, Node* node,
                                         const ClubOptions& options) {
  const Services& services = lobby.services();
  News news;
  try {
    store.prepare([&](Database& database) {
      standing_rooms::follow_settings_file(database, options.rooms);
      news = all_news(database, {}, {});
      if (services.host_names.empty() && !accounts::with_roles(database).empty()) {
        services.log(Severity::warning, roles_need_host_names);
      }
    });
  } catch (const std::exception& failure) {
    return Problem{std::string{"cannot read the database: "} + failure.what()};
  }
  for (const StandingRoom& room : news.moderated.value().rooms) {
    for (const StandingRoom::Owner& owner : room.owners) {
      if (!owner.account) {
        services.log(Severity::warning,
                     "nobody had claimed an owner's name when it was put in the settings, so it "
                     "owns nothing; once it is claimed, start once without it and put it back",
                     {{"name", owner.name}});
      }
    }
  }
  std::unique_ptr<Club> club{new Club{lobby, store, node, options}};
  club->apply(news);
  lobby.attach(*club);
  return club;
}

RoomSpec Club::plan_of(const std::string& folded_name, const pb::Booking& booking) {
  return series_.has(folded_name) ? series_.plan_of(folded_name, booking)
                                  : standing_.plan_of(folded_name, booking);
}

void Club::tick() {
  const Millis now = lobby_.services().now;
  if (!reading_ && (now >= next_read_ || !due_.empty()) && lobby_.nodes().database_reachable()) {
    next_read_ = now + quiet_news_interval;
    read_news();
  }
  series_.tick();
  statuses_.tick();
  act_on_due_tournaments();
  if (webhook_) {
    post_results();
    webhook_->tick(now);
  }
}

void Club::catch_up(std::function<void()> then) {
  waiting_.push_back(std::move(then));
  if (!reading_) {
    read_news();
  }
}

void Club::read_news() {
  reading_ = true;
  store_.read_in_turn<News>(
      next_query(), [this, waiting = std::exchange(waiting_, {})](const Result<News>& news) {
        if (news) {
          apply(*news);
        }
        for (const auto& then : waiting) {
          then();
        }
        reading_ = false;
        if (!waiting_.empty()) {
          read_news();
        }
      });
}

Query<News> Club::next_query() const {
  if (seen_) {
    return [number = *seen_](Database& database) { return news_after(database, number); };
  }
  std::vector<std::int64_t> tournament_ids;
  tournament_ids.reserve(due_.size());
  for (const auto& entry : due_) {
    tournament_ids.push_back(entry.first);
  }
  std::vector<AccountId> account_ids;
  for (const auto& [token, player] : lobby_.players()) {
    if (player.account) {
      account_ids.push_back(player.account->id);
    }
  }
  return [tournament_ids, account_ids](Database& database) {
    return all_news(database, tournament_ids, account_ids);
  };
}

void Club::apply(const News& news) {
  seen_ = news.number;
  if (news.moderated) {
    apply(*news.moderated);
  }
  for (const auto& [id, account] : news.accounts) {
    lobby_.accounts().refresh(id, account);
  }
  for (const std::string& name : news.closed_rooms) {
    lobby_.rooms().close(name, sentence("room_closed"));
  }
  for (const auto& [id, tournament] : news.tournaments) {
    series_.replace(id, tournament.series);
    statuses_.replace(id, tournament);
    if (tournament.over) {
      due_.erase(id);
      may_have_results_ = true;
    } else {
      due_[id] = tournament.due;
    }
  }
}

void Club::apply(const ModeratedState& moderated) {
  Services& services = lobby_.services();
  services.mutes = moderated.mutes;
  lobby_.set_bans(moderated.bans);
  standing_.replace(moderated.rooms);
  services.club_settings.message_of_the_day =
      moderated.message_of_the_day.empty() ? usual_message_ : moderated.message_of_the_day;
  const std::set<std::string> known{services.forbidden_names.begin(),
                                    services.forbidden_names.end()};
  services.forbidden_names = moderated.forbidden_names;
  std::vector<std::string> added = moderated.forbidden_names;
  std::erase_if(added, [&](const std::string& pattern) { return known.contains(pattern); });
  for (auto& [token, player] : lobby_.players()) {
    if (!player.account &&
        is_forbidden(player.name.substr(0, player.name.rfind(suffix_mark)), added)) {
      lobby_.players().rename(player, "Guest");
      lobby_.players().add_suffix(player);
      Accounts::tell(player);
    }
  }
}

void Club::act_on_due_tournaments() {
  const Millis date = lobby_.services().date();
  for (auto& [id, due] : due_) {
    if (date >= due && lobby_.nodes().database_reachable()) {
      due = date + retry_of_due_tournament;
      store_.write_unawaited(
          [id = id, date](Database& database) { act_when_due(database, id, date); });
    }
  }
}

void Club::post_results() {
  if (!std::exchange(may_have_results_, false)) {
    return;
  }
  using Bodies = std::vector<std::string>;
  const Services& services = lobby_.services();
  store_.write<Bodies>(
      [since = services.date() - oldest_result_posted,
       origin = services.public_url_for("127.0.0.1")](Database& database) {
        Bodies bodies;
        for (const std::int64_t id : tournaments::take_unposted(database, since)) {
          bodies.push_back(
              webhook_body(history::one_tournament(database, {.id = id, .most_series = 0}).value(),
                           origin.empty() ? "" : fmt::format("{}/tournament/{}", origin, id)));
        }
        return bodies;
      },
      [this](const Result<Bodies>& bodies) {
        for (const std::string& body : bodies ? *bodies : Bodies{}) {
          webhook_->add(body);
        }
      });
}

} // namespace linefall::server
