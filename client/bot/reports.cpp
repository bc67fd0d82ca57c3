#include "bot/reports.hpp"

#include "ai/elo.hpp"
#include "wire/text.hpp"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <cmath>

namespace linefall::bot {
namespace {

using Object = nlohmann::ordered_json;

/// To three decimals.
double a_piece(double total, std::int64_t pieces) {
  return std::round(1000 * total / static_cast<double>(std::max<std::int64_t>(pieces, 1))) / 1000;
}

double millis_a_piece(ai::Micros time, std::int64_t pieces) {
  return a_piece(std::chrono::duration<double, std::milli>{time}.count(), pieces);
}

double seconds_in(Millis time) {
  return std::chrono::duration<double>{time}.count();
}

ai::Elo elo_of(const Standings& standings) {
  return ai::elo_of(standings.wins[0], standings.wins[1], standings.draws);
}

std::string label_of(const Both<PlayerChoice>& players, std::size_t side) {
  const std::string name = printable(players[side].name());
  return players[0].name() == players[1].name() ? fmt::format("{} {}", name, side + 1) : name;
}

Object shares_of(const ai::AttackSources& rows) {
  return {{"spins", a_piece(rows.spins, rows.total())},
          {"quads", a_piece(rows.quads, rows.total())},
          {"combos", a_piece(rows.combos, rows.total())},
          {"other", a_piece(rows.other, rows.total())}};
}

double mean_height(const Habits& habits, std::int64_t pieces) {
  return a_piece(static_cast<double>(habits.summed_height), pieces);
}

std::string describe(const Habits& habits, std::int64_t pieces) {
  const ai::AttackSources& rows = habits.sources;
  const auto percent = [&](int part) { return 100 * a_piece(part, rows.total()); };
  return fmt::format(
      "{:.0f}% from spins, {:.0f}% from quads, {:.0f}% from combos; a stack of {:.1f} rows",
      percent(rows.spins), percent(rows.quads), percent(rows.combos), mean_height(habits, pieces));
}

template <typename T> Object or_null(const std::optional<T>& value) {
  return value ? Object(*value) : Object{};
}

} // namespace

std::string describe(const SoloResult& result) {
  const Stats& stats = result.stats;
  std::string line = fmt::format("{} pieces, {} lines, {} attack ({:.3f} a piece)", stats.pieces,
                                 stats.lines, stats.attack, a_piece(stats.attack, stats.pieces));
  if (result.length > 0ms) {
    line += fmt::format(", {} points in {:.2f} s", stats.score, seconds_in(result.length));
  }
  return line + (result.topped_out ? ", topped out" : "");
}

std::string to_json(const SoloResult& result) {
  Object object{{"pieces", result.stats.pieces},
                {"lines", result.stats.lines},
                {"attack", result.stats.attack},
                {"toppedOut", result.topped_out},
                {"score", result.stats.score},
                {"time", result.length.count()},
                {"forfeit", or_null(result.forfeit)},
                {"attackShares", shares_of(result.habits.sources)},
                {"meanHeight", mean_height(result.habits, result.stats.pieces)}};
  return object.dump();
}

std::string describe(const Duel& duel, const Both<PlayerChoice>& players) {
  std::string line =
      fmt::format("game {}: {} after {:.1f} s, attack {} to {}", duel.number,
                  duel.winner ? label_of(players, *duel.winner) + " wins" : "a draw",
                  seconds_in(duel.length), duel.stats[0].attack, duel.stats[1].attack);
  for (std::size_t side = 0; side < players.size(); ++side) {
    if (duel.forfeits[side]) {
      line += fmt::format("; {} forfeits: it {}", label_of(players, side), *duel.forfeits[side]);
    }
  }
  return line;
}

std::string to_json(const Duel& duel) {
  return Object{{"game", duel.number},
                {"winner", or_null(duel.winner)},
                {"time", duel.length.count()},
                {"pieces", {duel.stats[0].pieces, duel.stats[1].pieces}},
                {"attack", {duel.stats[0].attack, duel.stats[1].attack}},
                {"forfeit", Object::array({or_null(duel.forfeits[0]), or_null(duel.forfeits[1])})}}
      .dump();
}

std::string score_line(const Standings& standings) {
  const ai::Elo elo = elo_of(standings);
  return fmt::format("{} to {} with {} drawn, Elo {:+} ({:+} to {:+})", standings.wins[0],
                     standings.wins[1], standings.draws, std::lround(elo.estimate),
                     std::lround(elo.low), std::lround(elo.high));
}

std::string describe(const Standings& standings, const Both<PlayerChoice>& players) {
  std::string text;
  for (std::size_t side = 0; side < players.size(); ++side) {
    const std::int64_t pieces = standings.pieces[side];
    text += fmt::format("{}: {:.3f} attack a piece, {:.1f} ms of CPU a move, {} forfeited\n  {}\n",
                        label_of(players, side), a_piece(standings.attack[side], pieces),
                        millis_a_piece(standings.cpu_time[side], pieces), standings.forfeits[side],
                        describe(standings.habits[side], pieces));
  }
  return text + score_line(standings);
}

std::string to_json(const Standings& standings) {
  const ai::Elo elo = elo_of(standings);
  const auto& [wins, draws, forfeits, pieces, attack, cpu_time, habits] = standings;
  return Object{
      {"wins", wins},
      {"draws", draws},
      {"elo", std::lround(elo.estimate)},
      {"eloInterval", {std::lround(elo.low), std::lround(elo.high)}},
      {"forfeits", forfeits},
      {"attackPerPiece", {a_piece(attack[0], pieces[0]), a_piece(attack[1], pieces[1])}},
      {"cpuMsPerMove",
       {millis_a_piece(cpu_time[0], pieces[0]), millis_a_piece(cpu_time[1], pieces[1])}},
      {"attackShares", {shares_of(habits[0].sources), shares_of(habits[1].sources)}},
      {"meanHeight", {mean_height(habits[0], pieces[0]), mean_height(habits[1], pieces[1])}}}
      .dump();
}

} // namespace linefall::bot
