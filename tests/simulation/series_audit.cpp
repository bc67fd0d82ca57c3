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

/// A delayed spectator may still see the last series, after the member has changed team.
int SeriesAudit::team_in(std::uint32_t series, const pb::Member& member) const {
  const auto people = people_.find(series);
  const std::string person = person_called(member.name());
  return people != people_.end() && people->second.contains(person) ? people->second.at(person)
                                                                    : member.team();
}

Finding SeriesAudit::check_not_ahead(const pb::RoomState& state) const {
  const auto series = wins_.find(state.series());
  for (const pb::Member& member : state.members()) {
    if (member.role() != pb::ROLE_SEATED || member.wins() == 0 ||
        set_by_host_.contains(state.series())) {
      continue;
    }
    const std::string side = side_of(member.name(), team_in(state.series(), member));
    if (series == wins_.end() || !series->second.contains(side) ||
        member.wins() > series->second.at(side)) {
      return member.name() + " is shown with a win that has not been seen";
    }
  }
  return std::nullopt;
}

} // namespace linefall::test
