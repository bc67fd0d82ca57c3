#include "store/sqlite_file.hpp"

#include "store/database.hpp"

#include <SQLiteCpp/SQLiteCpp.h>
#include <sqlite3.h>
#include <sys/file.h>
#include <unistd.h>

namespace linefall::server {
namespace {

namespace fs = std::filesystem;
using OpenedFile = std::unique_ptr<std::FILE, int (*)(std::FILE*)>;

constexpr int reading_wait_ms = 1000;

OpenedFile open_to_read(const fs::path& path) {
  OpenedFile file{std::fopen(path.c_str(), "re"), &std::fclose};
  if (!file) {
    throw std::system_error{errno, std::generic_category(), "cannot open " + path.string()};
  }
  return file;
}

void sync_to_disk(const fs::path& path) {
  if (fsync(fileno(open_to_read(path).get())) != 0) {
    throw std::system_error{errno, std::generic_category(), "cannot write " + path.string()};
  }
}

void check_contents(SQLite::Database& database) {
  const auto number = [&](const char* sql) { return database.execAndGet(sql).getInt(); };
  check_format(number("PRAGMA user_version"));
  if (number("PRAGMA application_id") != sqlite_application_id &&
      number("SELECT count(*) FROM sqlite_master") > 0) {
    throw std::runtime_error{"it is another program's database"};
  }
  if (const std::string verdict = database.execAndGet("PRAGMA quick_check(1)"); verdict != "ok") {
    throw DamagedDatabase{"it is damaged (" + verdict.substr(verdict.rfind('\n') + 1) + ")"};
  }
}

} // namespace

FolderLock::FolderLock(const fs::path& folder) : folder_{open_to_read(folder)} {
  // A file system that has no locks must not keep a server from starting.
  if (flock(fileno(folder_.get()), LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
    throw std::runtime_error{"another server is running on that folder, and must stop first"};
  }
}

void check_sqlite_file(const fs::path& file) {
  // Closing a descriptor of our own would drop the locks that SQLite holds on the file.
  if (access(file.c_str(), R_OK) != 0) {
    throw std::system_error{errno, std::generic_category(), "it cannot be read"};
  }
  if (!fs::is_regular_file(file)) {
    throw std::runtime_error{"it is not a file"};
  }
  if (fs::is_empty(file)) {
    throw DamagedDatabase{"it is an empty file"};
  }
  try {
    SQLite::Database database{file.string(), SQLite::OPEN_READONLY, reading_wait_ms};
    check_contents(database);
  } catch (const SQLite::Exception& error) {
    if (error.getErrorCode() == SQLITE_CORRUPT || error.getErrorCode() == SQLITE_NOTADB) {
      throw DamagedDatabase{std::string{"it is damaged ("} + error.what() + ")"};
    }
    throw;
  }
}

void copy_sqlite_file(SQLite::Database& from, const fs::path& to) {
  fs::remove(to);
  try {
    SQLite::Statement copy{from, "VACUUM INTO ?"};
    copy.bind(1, to.string());
    copy.exec();
    check_sqlite_file(to);
  } catch (const std::exception&) {
    fs::remove(to);
    throw;
  }
}

void copy_sqlite_file(const fs::path& from, const fs::path& to) {
  SQLite::Database source{from.string(), SQLite::OPEN_READONLY, reading_wait_ms};
  if (source.execAndGet("PRAGMA application_id").getInt() != sqlite_application_id) {
    throw std::runtime_error{"the backup has no tables"};
  }
  copy_sqlite_file(source, to);
}

void move_durably(const fs::path& from, const fs::path& to) {
  sync_to_disk(from);
  fs::rename(from, to);
  sync_to_disk(fs::absolute(to).parent_path());
}

} // namespace linefall::server
