#include "simulation/series_audit.hpp"

#include <fmt/core.h>

namespace linefall::test {
namespace {

std::string side_of(const std::string& name, int team) {
  return team > 0 ? fmt::format("team {}", team) : person_called(name);
}

} // namespace

std::string person_called(const std::string& name) {
  return name.substr(0, name.find(" v"));
}

Finding SeriesAudit::add(const pb::RoundEnded& result) {
  if (result.aborted()) {
    return std::nullopt;
  }
  Sides sides;
  for (const pb::Standing& standing : result.standings()) {
    sides[person_called(standing.name())] = standing.team();
  }
  if (Finding finding = check_start(result, sides)) {
    return finding;
  }
  people_[result.series()].insert(sides.begin(), sides.end());
  last_ = result;
  last_sides_ = sides;
  auto& wins = wins_[result.series()];
  if (const pb::Standing& first = result.standings(0); first.won()) {
    ++wins[side_of(first.name(), first.team())];
  }
  for (const pb::Standing& standing : result.standings()) {
    const int won = wins[side_of(standing.name(), standing.team())];
    if (standing.wins() != won && !set_by_host_.contains(result.series())) {
      return fmt::format("{} has {} wins, and has won {} rounds of series {}", standing.name(),
                         standing.wins(), won, result.series());
    }
  }
  return std::nullopt;
}

Finding SeriesAudit::check_start(const pb::RoundEnded& result, const Sides& sides) const {
  if (!last_ || set_by_host_.contains(last_->series()) || set_by_host_.contains(result.series())) {
    return std::nullopt;
  }
  if (result.series() != last_->series()) {
    // The host may also have begun, and so kept, a series in between.
    const bool set_between = set_by_host_.upper_bound(last_->series()) != set_by_host_.end();
    return sides == last_sides_ && !last_->series_over() && !set_between
               ? Finding{"the same sides lost their series"}
               : std::nullopt;
  }
  if (last_->series_over()) {
    return "a series that was over went on";
  }
  const Sides& known = people_.at(result.series());
  for (const auto& [person, team] : sides) {
    const auto found = known.find(person);
    if (found != known.end() && found->second != team) {
      return person + " changed team within a series";
    }
    if (found == known.end() && team == 0 && sides.size() == 2) {
      return person + " is a new opponent in a duel, and joined the old series";
    }
  }
  return std::nullopt;
}

/// A delayed spectator sees the series as it was, and the member may have changed team since. So
/// one who has been in no result yet may have the wins of any team.
int SeriesAudit::most_wins_of(const pb::Member& member, std::uint32_t series) const {
  if (!wins_.contains(series)) {
    return 0;
  }
  const auto& wins = wins_.at(series);
  const Sides& people = people_.at(series);
  if (const auto known = people.find(person_called(member.name())); known != people.end()) {
    return wins.at(side_of(member.name(), known->second));
  }
  int most = 0;
  for (const auto& [side, won] : wins) {
    most = side.starts_with("team ") ? std::max(most, won) : most;
  }
  return most;
}

Finding SeriesAudit::check_not_ahead(const pb::RoomState& state) const {
  for (const pb::Member& member : state.members()) {
    if (member.role() == pb::ROLE_SEATED && member.wins() > 0 &&
        !set_by_host_.contains(state.series()) &&
        member.wins() > most_wins_of(member, state.series())) {
      return member.name() + " is shown with a win that has not been seen";
    }
  }
  return std::nullopt;
}

} // namespace linefall::test
