// The host of the simulated room. It only watches, on a perfect link. Now and then it mutes, bans,
// holds or sets a score, and it checks that what it has done holds.
#pragma once

#include "simulation/series_audit.hpp"
#include "simulation/simulation.hpp"

namespace linefall::test {

class Referee {
public:
  Referee(World& world, RealClient& client, SimulationReport& report)
      : world_{world}, client_{client}, report_{report} {}

  /// Call it only while the server is not stalled, so that each request is answered at once.
  void act();

  /// A result as the referee sees it, after any delay.
  void hear(const pb::RoundEnded& result) { (void)seen_.add(result); }

  /// A result as the server has just made it.
  Finding audit(const pb::RoundEnded& result) { return played_.add(result); }

  Finding check_room() const;

  bool has_banned(const std::string& name) const { return banned_.contains(person_called(name)); }

private:
  bool ask(const std::string& request);
  void set_score(const pb::Member& member);

  World& world_;
  RealClient& client_;
  SimulationReport& report_;
  SeriesAudit played_;
  SeriesAudit seen_;
  std::set<std::string> muted_;
  std::set<std::string> banned_;
};

} // namespace linefall::test
