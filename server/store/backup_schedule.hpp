// Backs a SQLite database up at intervals, and deletes the oldest of those backups.
#pragma once

#include "interfaces/log.hpp"
#include "store/sqlite.hpp"

#include <atomic>

namespace linefall::server {

struct BackupOptions {
  int hours = 24; ///< 0 for none.
  int keep = 7;
};

/// Such as "linefall-20261225-080000.sqlite", in UTC.
std::string backup_name(std::string_view prefix, Millis date);

class BackupSchedule {
public:
  /// The backups that are in the data folder tell when the next is due, so a restart changes
  /// nothing, but that the first waits a few minutes.
  BackupSchedule(const BackupOptions& options, std::filesystem::path data_folder, Log log)
      : options_{options}, data_folder_{std::move(data_folder)}, log_{std::move(log)} {}

  void run_if_due(Sqlite& database, Millis date);
  // How the last try went. Any thread may ask.
  bool failing() const { return failing_; }
  bool met_damage() const { return met_damage_; }

private:
  /// The names of the scheduled backups up to that date, the oldest first.
  std::vector<std::string> names_until(Millis date) const;
  void back_up(Sqlite& database, Millis date) const;

  BackupOptions options_;
  std::filesystem::path data_folder_;
  Log log_;
  std::optional<Millis> look_at_;
  std::atomic<bool> failing_ = false;
  std::atomic<bool> met_damage_ = false;
};

} // namespace linefall::server
