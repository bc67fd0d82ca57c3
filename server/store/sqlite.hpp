// The database of a server that is one machine: a file in its data folder.
#pragma once

#include "store/database.hpp"

#include <filesystem>
#include <map>

namespace SQLite {
class Database;
class Statement;
} // namespace SQLite

namespace linefall::server {

inline constexpr std::string_view sqlite_file_name = "linefall.sqlite";

class Sqlite final : public Database {
public:
  enum class Upgrade : std::uint8_t { yes, no };

  /// Creates the file and its tables if need be. An older file is backed up, and then migrated. A
  /// file that is of a newer format, or is not Linefall's, is refused untouched.
  explicit Sqlite(const std::filesystem::path& file, Upgrade upgrade = Upgrade::yes);
  ~Sqlite() override;

  void run_script(const std::string& sql) override;
  Dialect dialect() const override;
  void lock_schema() override {} // A transaction has the whole file to itself.

  /// For more rows than fit in memory.
  void for_each(const std::string& sql, const std::function<void(const ResultRow&)>& visit);

  /// Keeps all other programs out until this one closes. Throws if one has the file open.
  void lock();

  /// Writes a checked copy into the folder `backups` beside the database, while other connections
  /// go on, and returns its path. A copy that was cut short never has that name.
  std::filesystem::path back_up(const std::string& name);
  /// False once the file has been deleted, replaced or emptied under this connection.
  bool has_its_file() const;

private:
  ResultRows execute(std::string_view sql, Arguments arguments) override;
  void begin(Access access) override;
  void roll_back() noexcept override;
  int checked_format();
  void create_tables();
  void back_up_before_migrating();

  std::unique_ptr<SQLite::Database> connection_;
  std::map<std::string, std::unique_ptr<SQLite::Statement>, std::less<>> prepared_;
};

} // namespace linefall::server
