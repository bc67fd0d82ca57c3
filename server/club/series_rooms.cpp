#include "club/series_rooms.hpp"

#include "tournament/results.hpp"

namespace linefall::server {
namespace {

/// A room that is on another node is looked for again, in case that node has died.
constexpr Millis locating_interval = 2s;

} // namespace

SeriesPolicy* SeriesRooms::policy_of(const std::string& name) {
  Room* room = lobby_.rooms().find(name);
  return room != nullptr ? dynamic_cast<SeriesPolicy*>(&room->policy()) : nullptr;
}

void SeriesRooms::replace(std::int64_t tournament,
                          const std::map<std::string, LiveSeries>& series) {
  std::erase_if(wanted_, [&](const auto& entry) {
    return entry.second.series.tournament == tournament && !series.contains(entry.first);
  });
  for (const auto& [name, each] : series) {
    wanted_[name].series = each;
    update_room(name, each);
  }
  for (const std::string& name : open_) {
    if (SeriesPolicy* policy = wanted_.contains(name) ? nullptr : policy_of(name)) {
      policy->follow(*lobby_.rooms().find(name), nullptr);
    }
  }
}

void SeriesRooms::update_room(const std::string& name, const LiveSeries& series) {
  Room* room = lobby_.rooms().find(name);
  if (room == nullptr) {
    return;
  }
  SeriesPolicy* policy = policy_of(name);
  const auto players = [](const LiveSeries& of) {
    return std::pair{of.seats[0].account, of.seats[1].account};
  };
  if (policy == nullptr) {
    lobby_.rooms().close(name, sentence("room_taken_by_tournament"));
  } else if (players(policy->series()) != players(series)) {
    lobby_.rooms().close(name, sentence("earlier_result_changed"));
  } else {
    policy->follow(*room, &series);
  }
}

RoomSpec SeriesRooms::plan_of(const std::string& folded_name, pb::Booking booking) {
  const LiveSeries& series = wanted_.at(folded_name).series;
  const auto policy = std::make_shared<SeriesPolicy>(series);
  *booking.mutable_series() = policy->score();
  open_.insert(folded_name);
  return {.name = folded_name,
          .settings = series.settings,
          .booking = std::move(booking),
          .policy = policy};
}

void SeriesRooms::tick() {
  for (auto& [name, wanted] : wanted_) {
    if (lobby_.rooms().find(name) == nullptr && !lobby_.services().draining) {
      open_somewhere(name, wanted);
    }
  }
  std::erase_if(open_, [this](const std::string& name) { return policy_of(name) == nullptr; });
  for (const std::string& name : open_) {
    run_room(name, *policy_of(name));
  }
}

void SeriesRooms::open_somewhere(const std::string& name, Wanted& wanted) {
  Cluster* cluster = lobby_.nodes().cluster();
  if (cluster == nullptr) {
    lobby_.rooms().open_planned(name, {});
    return;
  }
  if (wanted.locating || lobby_.services().now < wanted.locate_at ||
      !lobby_.nodes().database_reachable()) {
    return;
  }
  wanted.locating = true;
  cluster->locate(name, Creation::allowed,
                  [this, name](const Result<std::optional<RoomLocation>>& location) {
                    const auto still = wanted_.find(name);
                    if (still == wanted_.end()) {
                      return;
                    }
                    still->second.locating = false;
                    still->second.locate_at = lobby_.services().now + locating_interval;
                    if (location && *location && (*location)->url.empty() &&
                        lobby_.rooms().find(name) == nullptr) {
                      lobby_.rooms().open_planned(name, (*location)->booking);
                    }
                  });
}

void SeriesRooms::run_room(const std::string& name, SeriesPolicy& policy) {
  const Services& services = lobby_.services();
  if (const auto ended_at = policy.ended_at();
      ended_at && services.now - *ended_at >= series_room_kept_for) {
    return lobby_.rooms().close(name, sentence("series_over"));
  }
  const bool in_order = lobby_.nodes().database_reachable() && !store_.backlog().failing();
  // After a stall the clock neither runs out nor starts again.
  const auto absent = services.catching_up ? std::nullopt
                                           : policy.tick(*lobby_.rooms().find(name), in_order,
                                                         store_.unsaved() == 0);
  if (!absent) {
    return;
  }
  const LiveSeries& series = policy.series();
  // If this fails, the clock starts again.
  store_.write_unawaited([id = series.tournament, index = series.index, step = series.step,
                          absent = *absent, date = services.date()](Database& database) {
    auto stored = tournaments::load_to_change(database, id);
    if (stored && count_no_show(stored->value, index, step, absent)) {
      tournaments::save(database, *stored, date);
    }
  });
}

} // namespace linefall::server
