// Tells a room in words what its host has changed in the settings.
#pragma once

#include "room/announcer.hpp"

namespace linefall::server {

/// A phrase for each setting that differs, such as "first to 5".
std::vector<std::string> changes_in_words(const Settings& before, const Settings& after);

/// A host who drags a slider makes many changes. Those that follow closely are told in one line.
class SettingsNotice {
public:
  /// `before` is what the settings were until now.
  void changed(const Settings& before);

  void announce_if_due(const Settings& settings, Announcer& announcer, Millis now);

private:
  std::unique_ptr<Settings> last_announced_; // Null unless there has been a change since.
  Millis next_from_{};
};

} // namespace linefall::server
