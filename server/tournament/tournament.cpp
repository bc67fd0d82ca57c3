#include "tournament/tournament.hpp"

#include "wire/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <bit>

namespace linefall::server::tournament {
namespace {

/// Of the winners' bracket.
int rounds_in_bracket(const Tournament& tournament) {
  return std::countr_zero(std::bit_ceil(tournament.entrants.size()));
}

} // namespace

int Tournament::count_remaining() const {
  return static_cast<int>(std::ranges::count(entrants, Exit::none, &Entrant::exit));
}

std::optional<int> Tournament::find(AccountId account) const {
  const auto found = std::ranges::find(entrants, account, &Entrant::account);
  return found == entrants.end() ? std::nullopt
                                 : std::optional{static_cast<int>(found - entrants.begin())};
}

bool Tournament::is_final(const Series& one) const {
  return one.stage == Stage::final ||
         (format == Format::single_elimination && one.round == rounds_in_bracket(*this));
}

int Tournament::first_to(const Series& one) const {
  return is_final(one) ? spec.finals_first_to() : spec.first_to();
}

std::string Tournament::title_of(const Series& one) const {
  const int rounds = rounds_in_bracket(*this);
  if (one.stage == Stage::final) {
    return one.round == 1 ? translatable("Grand final") : translatable("Grand final, again");
  }
  if (one.stage == Stage::losers) {
    return one.round == 2 * (rounds - 1) ? translatable("Losers' final")
                                         : fmt::format(translatable("Losers' round {}"), one.round);
  }
  if (format == Format::double_elimination) {
    return one.round == rounds ? translatable("Winners' final")
                               : fmt::format(translatable("Winners' round {}"), one.round);
  }
  constexpr std::array last_rounds{translatable("Final"), translatable("Semi-finals"),
                                   translatable("Quarter-finals")};
  return is_elimination() && rounds - one.round < std::ssize(last_rounds)
             ? last_rounds.at(rounds - one.round)
             : fmt::format(translatable("Round {}"), one.round);
}

std::string room_name(std::int64_t tournament_id, int series) {
  return fmt::format("cup-{}-{}", tournament_id, series + 1);
}

bool is_room_name(std::string_view name) {
  const std::string key = case_folded(name);
  const std::vector<std::string_view> parts = words_of(key, "-");
  const auto id = parts.size() == 3 ? parse_whole<std::int64_t>(parts[1]) : std::nullopt;
  const auto number = id ? parse_whole<int>(parts[2]) : std::nullopt;
  return id && number && key == room_name(*id, *number - 1);
}

} // namespace linefall::server::tournament
