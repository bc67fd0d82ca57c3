#include "api/api.hpp"
#include "store/history.hpp"
#include "store/store.hpp"
#include "wire/replay_file.hpp"
#include "wire/rules_wire.hpp"
#include "wire/text.hpp"

#include <fmt/format.h>

namespace linefall::server {
namespace {

/// What to look up for a request, and how to answer.
struct Lookup {
  std::function<history::Answer(Database&)> query;
  std::string missing;
  std::function<Reply(std::string)> reply = json_reply;
};

/// A reply needs no lookup.
using Plan = std::variant<Lookup, Reply>;

std::string nobody_called(std::string_view name) {
  return "nobody has claimed the name " + in_quotes(name);
}

/// 0, which no match or series has, for what is not a number.
std::int64_t parse_id(std::string_view text) {
  return parse_whole<std::int64_t>(text).value_or(0);
}

Plan plan_leaderboard(const Request& request, const std::string& name) {
  const auto mode = parse_mode(case_folded(name));
  const auto paging = paging_of(request);
  const auto bots = request.number("bots", 0, 1, 0);
  if (!mode) {
    return failure(status::not_found, mode.why());
  }
  if (!paging || !bots) {
    return failure(status::bad_request, !paging ? paging.why() : bots.why());
  }
  const history::LeaderboardPage page{*mode, *bots == 1, paging->offset, paging->limit};
  return Lookup{[page](Database& database) { return history::leaderboard(database, page); }};
}

Plan plan_matches(const Request& request) {
  history::MatchesPage page{.player = request.text("player"),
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
  if (!page.mode && !request.text("mode").empty()) {
    return failure(status::bad_request, parse_mode(request.text("mode")).why());
  }
  page.before = *before;
  page.limit = paging->limit;
  return Lookup{[page](Database& database) { return history::matches(database, page); },
                nobody_called(page.player)};
}

Plan plan_series(const Request& request) {
  history::SeriesPage page{.room = request.text("room")};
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
  return Lookup{[page](Database& database) { return history::series_list(database, page); }};
}

Plan plan_players(const Request& request) {
  const auto paging = paging_of(request);
  if (!paging) {
    return failure(status::bad_request, paging.why());
  }
  return Lookup{[text = printable(trimmed(request.text("search"))), limit = paging->limit](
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
  return Lookup{[id](Database& database) { return history::replay(database, id); },
                "there is no replay of match " + in_quotes(text), download};
}

std::optional<Plan> plan_for(const Request& request) {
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
        [id = parse_id(*id)](Database& database) { return history::one_series(database, id); },
        "there is no series " + in_quotes(*id)};
  }
  if (const auto mode = request.after("/api/leaderboard/")) {
    return plan_leaderboard(request, *mode);
  }
  if (const auto id = request.after("/api/matches/")) {
    return Lookup{[id = parse_id(*id)](Database& database) { return history::match(database, id); },
                  "there is no match " + in_quotes(*id)};
  }
  if (const auto name = request.after("/api/players/")) {
    return Lookup{[name = *name](Database& database) { return history::profile(database, name); },
                  nobody_called(*name)};
  }
  const auto id = request.after("/api/replays/");
  return id ? std::optional{plan_replay(*id)} : std::nullopt;
}

} // namespace

Route history_routes(Store& store) {
  return [&store](const Request& request, const Respond& respond) {
    const auto plan = plan_for(request);
    if (!plan) {
      return false;
    }
    if (const auto* reply = std::get_if<Reply>(&*plan)) {
      respond(*reply);
      return true;
    }
    const auto& lookup = std::get<Lookup>(*plan);
    store.read<history::Answer>(lookup.query, [lookup, respond](Result<history::Answer> answer) {
      if (!answer) {
        // The store has logged why.
        respond(failure(status::unavailable, "the database cannot be read just now"));
      } else {
        respond(*answer ? lookup.reply(std::move(**answer))
                        : failure(status::not_found, lookup.missing));
      }
    });
    return true;
  };
}

} // namespace linefall::server
