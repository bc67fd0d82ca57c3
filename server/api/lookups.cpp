#include "api/lookups.hpp"

#include "players/services.hpp"
#include "wire/replay_file.hpp"
#include "wire/rules_wire.hpp"
#include "wire/text.hpp"

#include <fmt/format.h>

namespace linefall::server {
namespace {

using Plan = LookupPlan;

Sentence nobody_called(std::string_view name) {
  return sentence("name_unclaimed", quotable(name));
}

/// 0, which no match or series has, for what is not a number.
std::int64_t parse_id(std::string_view text) {
  return parse_whole<std::int64_t>(text).value_or(0);
}

std::chrono::sys_days day_of(Millis date) {
  return std::chrono::sys_days{std::chrono::floor<std::chrono::days>(date)};
}

/// Weeks start on Monday, in UTC.
Millis start_of_week(Millis date) {
  const std::chrono::sys_days day = day_of(date);
  return (day - (std::chrono::weekday{day} - std::chrono::Monday)).time_since_epoch();
}

/// Seasons count from January, in UTC.
Millis start_of_season(Millis date, int months) {
  const std::chrono::year_month_day day{day_of(date)};
  const auto gone = static_cast<int>((day.month() - std::chrono::January).count());
  const std::chrono::month first = std::chrono::January + std::chrono::months{gone - gone % months};
  return std::chrono::sys_days{day.year() / first / 1}.time_since_epoch();
}

Plan plan_leaderboard(const Request& request, const std::string& name, const Services& services) {
  const auto mode = parse_mode(case_folded(name));
  const auto paging = paging_of(request);
  const auto bots = request.number("bots", 0, 1, 0);
  if (!mode) {
    return failure(status::not_found, mode.why());
  }
  if (!paging || !bots) {
    return failure(status::bad_request, !paging ? paging.why() : bots.why());
  }
  history::LeaderboardPage page{*mode, *bots == 1, paging->offset, paging->limit};
  if (const std::string period = case_folded(request.text("period")); period == "week") {
    page.since = start_of_week(services.date());
  } else if (period == "season") {
    page.since = start_of_season(services.date(), services.club_settings.season_months);
  } else if (!period.empty() && period != "all") {
    return failure(status::bad_request,
                   "period must be week, season or all, not " + in_quotes(period));
  }
  return Lookup{"leaderboard",
                [page](Database& database) { return history::leaderboard(database, page); }};
}

Plan plan_matches(const Request& request) {
  history::MatchesPage page{.player = request.text("player"),
                            .opponent = request.text("opponent"),
                            .mode = mode_from_name(case_folded(request.text("mode"))),
                            .room = printable(trimmed(request.text("room")))};
  const auto paging = paging_of(request);
  const auto before = request.number("before", 1, page.before, page.before);
  if (!paging || !before) {
    return failure(status::bad_request, !paging ? paging.why() : before.why());
  }
  if (paging->offset != 0) {
    return failure(status::bad_request, "matches are paged with before=ID, and take no offset");
  }
  if (!page.opponent.empty() && (page.player.empty() || page.mode || !page.room.empty())) {
    return failure(status::bad_request, "opponent goes with player, and with no other filter");
  }
  if (!page.mode && !request.text("mode").empty()) {
    return failure(status::bad_request, parse_mode(request.text("mode")).why());
  }
  page.before = *before;
  page.limit = paging->limit;
  return Lookup{"matches", [page](Database& database) { return history::matches(database, page); },
                nobody_called(page.player)};
}

Plan plan_series(const Request& request) {
  history::SeriesPage page{.room = printable(trimmed(request.text("room")))};
  const auto paging = paging_of(request);
  const auto before = request.number("before", 1, page.before, page.before);
  if (!paging || !before) {
    return failure(status::bad_request, !paging ? paging.why() : before.why());
  }
  if (paging->offset != 0) {
    return failure(status::bad_request, "series are paged with before=ID, and take no offset");
  }
  page.before = *before;
  page.limit = paging->limit;
  return Lookup{"", [page](Database& database) { return history::series_list(database, page); }};
}

Plan plan_players(const Request& request) {
  const auto paging = paging_of(request);
  if (!paging) {
    return failure(status::bad_request, paging.why());
  }
  return Lookup{"", [text = printable(trimmed(request.text("search"))), limit = paging->limit](
                        Database& database) { return history::players(database, text, limit); }};
}

Plan plan_replay(std::string_view text) {
  const std::int64_t id = parse_id(text);
  const auto download = [id](std::string file) {
    return Reply{
        .content_type = "application/octet-stream",
        .body = std::move(file),
        .headers = {{"Content-Disposition",
                     fmt::format("attachment; filename=\"linefall-{}{}\"", id, replay_extension)}}};
  };
  return Lookup{"replay", [id](Database& database) { return history::replay(database, id); },
                sentence("replay_not_found", quotable(text)), download};
}

Plan plan_head_to_head(const Request& request) {
  const std::string player = request.text("player");
  const std::string opponent = request.text("opponent");
  return Lookup{"headToHead",
                [player, opponent](Database& database) {
                  return history::head_to_head(database, player, opponent);
                },
                sentence("names_unclaimed", quotable(player), quotable(opponent))};
}

Plan plan_tournaments(const Request& request) {
  const auto paging = paging_of(request);
  if (!paging) {
    return failure(status::bad_request, paging.why());
  }
  return Lookup{"tournaments", [page = *paging](Database& database) {
                  return history::tournament_list(database, page.offset, page.limit);
                }};
}

Plan plan_tournament(const Request& request, std::string_view id) {
  constexpr std::int64_t any = std::numeric_limits<int>::max();
  const auto revision = request.number("revision", 0, any, 0);
  const auto series = request.number("series", 0, any, any);
  if (!revision || !series) {
    return failure(status::bad_request, !revision ? revision.why() : series.why());
  }
  const history::TournamentView view{parse_id(id), *revision, static_cast<std::size_t>(*series)};
  return Lookup{"tournament",
                [view](Database& database) { return history::one_tournament(database, view); },
                sentence("tournament_not_found", quotable(id))};
}

} // namespace

std::optional<LookupPlan> plan_lookup(const Request& request, const Services& services) {
  if (request.path == "/api/tournaments") {
    return plan_tournaments(request);
  }
  if (const auto id = request.after("/api/tournaments/")) {
    return plan_tournament(request, *id);
  }
  if (request.path == "/api/head-to-head") {
    return plan_head_to_head(request);
  }
  if (request.path == "/api/matches") {
    return plan_matches(request);
  }
  if (request.path == "/api/players") {
    return plan_players(request);
  }
  if (request.path == "/api/series") {
    return plan_series(request);
  }
  if (const auto id = request.after("/api/series/")) {
    return Lookup{
        "", [id = parse_id(*id)](Database& database) { return history::one_series(database, id); },
        sentence("series_not_found", quotable(*id))};
  }
  if (const auto mode = request.after("/api/leaderboard/")) {
    return plan_leaderboard(request, *mode, services);
  }
  if (const auto id = request.after("/api/matches/")) {
    return Lookup{"",
                  [id = parse_id(*id)](Database& database) { return history::match(database, id); },
                  sentence("match_not_found", quotable(*id))};
  }
  if (const auto name = request.after("/api/players/")) {
    return Lookup{"profile",
                  [name = *name](Database& database) { return history::profile(database, name); },
                  nobody_called(*name)};
  }
  const auto id = request.after("/api/replays/");
  return id ? std::optional{plan_replay(*id)} : std::nullopt;
}

} // namespace linefall::server
