#include "store/restore.hpp"

#include "store/backup_schedule.hpp"
#include "store/sqlite_file.hpp"

#include <sys/stat.h>
#include <unistd.h>

namespace linefall::server {
namespace {

namespace fs = std::filesystem;

void give_to_owner_of(const fs::path& folder, const fs::path& path) {
  struct stat owner {};
  if (stat(folder.c_str(), &owner) != 0 ||
      (owner.st_uid != geteuid() && lchown(path.c_str(), owner.st_uid, owner.st_gid) != 0)) {
    throw std::system_error{errno, std::generic_category(),
                            "cannot give the file to the folder's owner, as sudo could"};
  }
}

/// It may be damaged, so it is copied byte for byte, with its log.
fs::path keep_database_of(const fs::path& folder, Millis date) {
  const fs::path backups = folder / backups_folder_name;
  fs::create_directories(backups);
  give_to_owner_of(folder, backups);
  while (fs::exists(backups / backup_name("replaced", date))) {
    date += 1s;
  }
  fs::path kept = backups / backup_name("replaced", date);
  const fs::path draft = backups / "unfinished";
  for (const std::string ending : {"-wal", ""}) {
    if (const fs::path file = (folder / sqlite_file_name).concat(ending); fs::exists(file)) {
      fs::remove(draft);
      fs::copy_file(file, draft);
      give_to_owner_of(folder, draft);
      move_durably(draft, fs::path{kept}.concat(ending));
    }
  }
  return kept;
}

Restored put_in_place(const fs::path& draft, const fs::path& folder, Millis date) {
  const fs::path file = folder / sqlite_file_name;
  fs::permissions(draft, fs::perms::owner_read | fs::perms::owner_write);
  give_to_owner_of(folder, draft);
  Restored restored;
  if (fs::exists(file)) {
    restored.replaced = keep_database_of(folder, date);
  }
  fs::remove(fs::path{file}.concat("-wal"));
  fs::remove(fs::path{file}.concat("-shm"));
  move_durably(draft, file);
  return restored;
}

} // namespace

Result<Restored> restore(const fs::path& backup, const fs::path& data_folder, Millis date) {
  const fs::path draft = data_folder / "restoring.sqlite";
  std::string subject = backup.string();
  try {
    check_sqlite_file(backup);
    subject = data_folder.string();
    if (fs::create_directories(data_folder)) {
      fs::permissions(data_folder, fs::perms::owner_all);
    }
    const FolderLock lock{data_folder};
    copy_sqlite_file(backup, draft);
    try {
      return put_in_place(draft, data_folder, date);
    } catch (const std::exception&) {
      fs::remove(draft);
      throw;
    }
  } catch (const std::exception& failure) {
    return Problem{"nothing was restored, because of " + subject + ": " + failure.what()};
  }
}

} // namespace linefall::server
