#include "store/backup_schedule.hpp"

#include "store/sqlite_file.hpp"

#include <fmt/chrono.h>

namespace linefall::server {
namespace {

constexpr std::string_view scheduled_prefix = "scheduled";
constexpr Millis looking_interval = 5min;
constexpr Millis backup_retry_interval = 1h;

/// The operator may have put files of their own in the folder.
bool is_scheduled(std::string name) {
  std::string pattern = backup_name(scheduled_prefix, 0ms);
  for (std::string* text : {&name, &pattern}) {
    std::ranges::replace_if(
        *text, [](char each) { return each >= '0' && each <= '9'; }, '0');
  }
  return name == pattern;
}

} // namespace

std::string backup_name(std::string_view prefix, Millis date) {
  return fmt::format("{}-{:%Y%m%d-%H%M%S}.sqlite", prefix, fmt::gmtime(std::time_t{date / 1s}));
}

void BackupSchedule::run_if_due(Sqlite& database, Millis date) {
  // The clock may have been set back.
  if (!look_at_ || *look_at_ > date + backup_retry_interval) {
    look_at_ = date + looking_interval;
  }
  if (options_.hours == 0 || date < *look_at_) {
    return;
  }
  look_at_ = date + looking_interval;
  try {
    const std::vector<std::string> names = names_until(date);
    if (names.empty() ||
        names.back() <= backup_name(scheduled_prefix, date - options_.hours * 1h)) {
      back_up(database, date);
    }
    failing_ = met_damage_ = false;
  } catch (const std::exception& error) {
    failing_ = true;
    met_damage_ = dynamic_cast<const DamagedDatabase*>(&error) != nullptr;
    look_at_ = date + backup_retry_interval;
    log_(Severity::error, "the scheduled backup has failed, and is tried again in an hour",
         {{"why", error.what()}});
  }
}

std::vector<std::string> BackupSchedule::names_until(Millis date) const {
  const std::filesystem::path folder = data_folder_ / backups_folder_name;
  std::vector<std::string> names;
  if (!std::filesystem::exists(folder)) {
    return names;
  }
  const std::string latest = backup_name(scheduled_prefix, date);
  for (const auto& entry : std::filesystem::directory_iterator{folder}) {
    if (std::string name = entry.path().filename(); is_scheduled(name) && name <= latest) {
      names.push_back(std::move(name));
    }
  }
  std::ranges::sort(names);
  return names;
}

void BackupSchedule::back_up(Sqlite& database, Millis date) const {
  const std::filesystem::path folder = data_folder_ / backups_folder_name;
  std::filesystem::create_directories(folder);
  if (std::filesystem::space(folder).available <
      2 * std::filesystem::file_size(data_folder_ / sqlite_file_name)) {
    throw std::runtime_error{"it would leave the disk too full. Free some, or lower keep_backups"};
  }
  check_sqlite_file(data_folder_ / sqlite_file_name);
  const std::filesystem::path file = database.back_up(backup_name(scheduled_prefix, date));
  log_(Severity::info, "backed up", {{"file", file.string()}});
  const std::vector<std::string> names = names_until(date);
  for (std::size_t index = 0; index + options_.keep < names.size(); ++index) {
    std::filesystem::remove(folder / names[index]);
  }
}

} // namespace linefall::server
