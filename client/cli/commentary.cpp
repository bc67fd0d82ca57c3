#include "cli/commentary.hpp"

#include "engine/overloaded.hpp"
#include "wire/text.hpp"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

namespace linefall::cli {
namespace {

using Lines = std::vector<std::string>;

std::string name_in(const client::Session& session, std::uint32_t id) {
  const client::Round* round = session.round();
  const client::Entrant* entrant = round != nullptr ? round->find(PlayerId{id}) : nullptr;
  return entrant != nullptr ? printable(entrant->name) : "someone";
}

Lines round_line(const client::Session& session) {
  constexpr std::size_t most_names = 8;
  const client::Round* round = session.round();
  if (round == nullptr) {
    return {};
  }
  std::string names = fmt::format(" {} players", round->entrants().size());
  if (round->entrants().size() <= most_names) {
    names.clear();
    for (const client::Entrant& entrant : round->entrants()) {
      names += (names.empty() ? " " : ", ") + printable(entrant.name);
    }
  }
  return {fmt::format("Round {}, {}:{}", round->number(), name_of(round->rules().mode), names)};
}

Lines clear_line(const client::BoardEvent& board_event, const client::Session& session) {
  const auto* cleared = std::get_if<Cleared>(&board_event.event.what);
  if (cleared == nullptr || cleared->attack == 0) {
    return {};
  }
  return {fmt::format("{}: {}, attack {}", name_in(session, to_wire(board_event.player)),
                      describe(cleared->clear), cleared->attack)};
}

std::string result_heading(const pb::RoundEnded& result) {
  const std::string round = fmt::format("Round {}", result.round());
  if (result.aborted() || result.standings_size() < 2) {
    return round + (result.aborted() ? " was aborted" : " is over");
  }
  const pb::Standing& best = result.standings(0);
  if (!best.won()) {
    return round + " is a tie";
  }
  const std::string winner =
      best.team() > 0 ? fmt::format("team {}", best.team()) : printable(best.name());
  return fmt::format("{} goes to {}{}", round, winner,
                     result.series_over() && best.wins() > 1 ? ", and so does the series" : "");
}

} // namespace

std::string describe(const Clear& clear) {
  constexpr std::array spins{"", "mini spin ", "spin "};
  constexpr std::array counts{"", "single", "double", "triple", "quad"};
  return fmt::format("{}{}{}{}{}", spins[index_of(clear.spin)], counts[clear.lines],
                     clear.back_to_back ? ", back-to-back" : "",
                     clear.combo > 1 ? fmt::format(", combo {}", clear.combo) : "",
                     clear.all_clear ? ", all clear" : "");
}

Lines comment_on(const client::Notice& notice, const client::Session& session) {
  return std::visit(
      Overloaded{
          [&](client::EnteredRoom) {
            return session.room() ? Lines{"Watching " + in_quotes(session.room()->name())}
                                  : Lines{};
          },
          [&](client::RoundStarted) { return round_line(session); },
          [&](const client::BoardEvent& event) { return clear_line(event, session); },
          [&](const pb::KnockedOut& out) {
            const std::string by = out.by_id() != 0 ? ", by " + name_in(session, out.by_id()) : "";
            return Lines{name_in(session, out.player_id()) + " is out" + by};
          },
          [](const pb::Chat& chat) {
            return Lines{printable(chat.player_id() == 0 ? chat.text()
                                                         : "<" + chat.name() + "> " + chat.text())};
          },
          [](const pb::RoundEnded& result) { return result_table(result); },
          [](const auto&) { return Lines{}; },
      },
      notice);
}

Lines result_table(const pb::RoundEnded& result) {
  Lines lines{result_heading(result)};
  if (result.aborted()) {
    return lines;
  }
  constexpr int name_columns = player_name_limit.longest;
  lines.push_back("  # " + fitted("Player", name_columns) +
                  "   Time Pieces Lines   PPS   APM  Sent  Recv KOs");
  for (const pb::Standing& standing : result.standings()) {
    const pb::Stats& stats = standing.stats();
    const double seconds = std::max(standing.time(), 1) / 1000.0;
    lines.push_back(
        fmt::format("{:>3} {} {:>3}:{:02} {:>6} {:>5} {:>5.2f} {:>5.1f} {:>5} {:>5} {:>3}",
                    standing.place(), fitted(standing.name(), name_columns),
                    standing.time() / 60'000, standing.time() / 1000 % 60, stats.pieces(),
                    stats.lines(), stats.pieces() / seconds, stats.attack() * 60.0 / seconds,
                    standing.sent(), standing.received(), standing.knockouts()));
  }
  return lines;
}

std::string result_json(const pb::RoundEnded& result) {
  auto players = nlohmann::ordered_json::array();
  for (const pb::Standing& standing : result.standings()) {
    players.push_back({{"name", standing.name()},
                       {"place", standing.place()},
                       {"pieces", standing.stats().pieces()},
                       {"lines", standing.stats().lines()},
                       {"attack", standing.stats().attack()},
                       {"score", standing.stats().score()},
                       {"time", standing.time()},
                       {"sent", standing.sent()},
                       {"received", standing.received()},
                       {"knockouts", standing.knockouts()},
                       {"team", standing.team()}});
  }
  return nlohmann::ordered_json{{"round", result.round()}, {"players", players}}.dump();
}

} // namespace linefall::cli
