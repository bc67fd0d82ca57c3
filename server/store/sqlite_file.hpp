// A SQLite database as a file: checking it, copying it, and keeping its folder to one program.
// Every failure is a std::exception whose text names the cause.
#pragma once

#include <cstdio>
#include <filesystem>
#include <memory>

namespace SQLite {
class Database;
} // namespace SQLite

namespace linefall::server {

inline constexpr int sqlite_application_id = 0x4C'46'44'42; // "LFDB"
inline constexpr std::string_view backups_folder_name = "backups";

/// Held until it is destroyed, or the program ends in any way.
class FolderLock {
public:
  explicit FolderLock(const std::filesystem::path& folder);

private:
  std::unique_ptr<std::FILE, int (*)(std::FILE*)> folder_;
};

/// Reads all of the file, and changes nothing. Throws DamagedDatabase if it is empty or damaged,
/// and another error if it is unreadable, is not Linefall's, or is of a newer format.
void check_sqlite_file(const std::filesystem::path& file);

/// These write a consistent copy, and check it. If they fail, there is no file at `to`.
void copy_sqlite_file(SQLite::Database& from, const std::filesystem::path& to);
void copy_sqlite_file(const std::filesystem::path& from, const std::filesystem::path& to);

/// Renames the file, which is then on the disk under its new name.
void move_durably(const std::filesystem::path& from, const std::filesystem::path& to);

} // namespace linefall::server
