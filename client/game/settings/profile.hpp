// What the game remembers between runs: settings, records, progress and recent servers. Trouble
// with a file is reported, and never stops the game.
#pragma once

#include "game/settings/files.hpp"
#include "game/settings/progress.hpp"
#include "game/settings/records.hpp"
#include "game/settings/settings.hpp"

#include <functional>

#include <utility>

namespace linefall::game {

class Profile {
public:
  explicit Profile(const Folders& folders);

  Settings& settings() { return settings_; }
  const Settings& settings() const { return settings_; }

  /// Writes the settings if they have changed, or if there is no file to edit yet.
  void save_settings();

  const Records& records() const { return records_; }

  /// Keeps the record if it is strictly better, and says whether it was.
  bool offer(Mode mode, const Record& record);

  const Progress& progress() const { return progress_; }
  void change_progress(const std::function<void(Progress&)>& change);

  /// The latest first.
  const std::vector<std::string>& recent_servers() const { return servers_; }
  void remember_server(const std::string& address);

  /// What has gone wrong since the last call, a line each.
  std::vector<std::string> take_problems() { return std::exchange(problems_, {}); }

private:
  std::string_view text_of(const KeptFile& file);
  void report(KeptFile& file, const std::vector<Mistake>& mistakes, std::string_view remedy);
  bool save(KeptFile& file, const std::string& text);
  void read_servers();

  KeptFile settings_file_;
  KeptFile records_file_;
  KeptFile servers_file_;
  KeptFile progress_file_;
  Settings settings_;
  Settings saved_settings_;
  std::optional<Settings> offered_settings_; // The last that were saved, or failed to be.
  Records records_;
  Progress progress_;
  std::vector<std::string> servers_;
  std::vector<std::string> problems_;
};

} // namespace linefall::game
