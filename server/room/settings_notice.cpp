#include "room/settings_notice.hpp"

#include "wire/rules_text.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace linefall::server {
namespace {

constexpr Millis notice_interval = 1s;

std::vector<std::string> phrases_for(const Settings& settings) {
  constexpr std::array starts{"rounds start when all are ready", "rounds start on a timer",
                              "the host starts each round"};
  return {fmt::format("first to {}", settings.first_to),
          fmt::format("win by {}", settings.win_by),
          settings.winner_stays ? "winner stays on" : "seats are kept",
          settings.teams == 0 ? "no teams" : fmt::format("{} teams", settings.teams),
          fmt::format("{} seats", settings.seats),
          fmt::format("{}{}", name_of(settings.rules.mode), settings.race ? " race" : ""),
          starts[index_of(settings.auto_start)],
          settings.allow_auto_mode ? "auto mode allowed" : "auto mode forbidden",
          fmt::format("spectator delay {:g} s",
                      static_cast<double>(settings.spectator_delay.count()) / 1000),
          settings.unlisted ? "unlisted" : "listed",
          settings.reserved.empty()
              ? "no reserved seats"
              : fmt::format("seats reserved for {}", fmt::join(settings.reserved, " and "))};
}

} // namespace

std::vector<std::string> changes_in_words(const Settings& before, const Settings& after) {
  const std::vector<std::string> old_phrases = phrases_for(before);
  std::vector<std::string> changes;
  for (std::size_t index = 0; const std::string& phrase : phrases_for(after)) {
    if (phrase != old_phrases[index++]) {
      changes.push_back(phrase);
    }
  }
  const bool same_mode = before.rules.mode == after.rules.mode;
  std::ranges::move(
      differences(same_mode ? before.rules : rules_for(after.rules.mode), after.rules),
      std::back_inserter(changes));
  if (!same_start(before.start, after.start)) {
    changes.emplace_back(after.start ? "a new starting board" : "an empty starting board");
  }
  if (after.password != before.password) {
    changes.emplace_back(after.password.empty() ? "no password" : "a new password");
  }
  return changes;
}

void SettingsNotice::changed(const Settings& before) {
  if (!last_announced_) {
    last_announced_ = std::make_unique<Settings>(before);
  }
}

void SettingsNotice::announce_if_due(const Settings& settings, Announcer& announcer, Millis now) {
  if (!last_announced_ || now < next_from_) {
    return;
  }
  const auto changes = changes_in_words(*std::exchange(last_announced_, nullptr), settings);
  if (!changes.empty()) {
    next_from_ = now + notice_interval;
    announcer.announce(fmt::format("The host changed the rules: {}", fmt::join(changes, ", ")));
  }
}

} // namespace linefall::server
