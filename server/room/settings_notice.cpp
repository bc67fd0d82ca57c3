#include "room/settings_notice.hpp"

#include "wire/rules_text.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace linefall::server {
namespace {

constexpr Millis notice_interval = 1s;

std::vector<std::string> phrases_for(const Settings& settings) {
  constexpr std::array starts{translatable("rounds start when all are ready"),
                              translatable("rounds start on a timer"),
                              translatable("the host starts each round")};
  return {fmt::format(translatable("first to {}"), settings.first_to),
          fmt::format(translatable("win by {}"), settings.win_by),
          settings.winner_stays ? translatable("winner stays on") : translatable("seats are kept"),
          settings.teams == 0 ? translatable("no teams")
                              : fmt::format(translatable_counted("{} teams"), settings.teams),
          fmt::format(translatable_counted("{} seats"), settings.seats),
          fmt::format("{}{}", name_of(settings.rules.mode), settings.race ? " race" : ""),
          starts[index_of(settings.auto_start)],
          settings.allow_auto_mode ? translatable("auto mode allowed")
                                   : translatable("auto mode forbidden"),
          fmt::format(
              translatable("spectator delay {} s"),
              fmt::format("{:g}", static_cast<double>(settings.spectator_delay.count()) / 1000)),
          settings.unlisted ? translatable("unlisted") : translatable("listed"),
          settings.reserved.empty()
              ? translatable("no reserved seats")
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
    changes.emplace_back(after.start ? translatable("a new starting board")
                                     : translatable("an empty starting board"));
  }
  if (after.password != before.password) {
    changes.emplace_back(after.password.empty() ? translatable("no password")
                                                : translatable("a new password"));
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
    announcer.announce(sentence_of({"rules_changed", changes}));
  }
}

} // namespace linefall::server
