// One connection to the SQLite file, for one thread at a time. All that is peculiar to SQLite is
// behind this header, and the queries are SQL that PostgreSQL runs too.
#pragma once

#include "store/rows.hpp"

#include <filesystem>
#include <functional>
#include <map>

namespace SQLite {
class Database;
class Statement;
} // namespace SQLite

namespace linefall::server {

inline constexpr int database_format = 1;

/// Every failure is a std::exception whose text names the cause.
class Database {
public:
  /// Creates the file and its tables if need be. A file that is from a newer version, or is not
  /// Linefall's, is refused untouched.
  explicit Database(const std::filesystem::path& file);
  ~Database();

  Rows run(std::string_view sql, std::initializer_list<Argument> arguments = {});

  /// The first row, if there is one.
  std::optional<Row> find(std::string_view sql, std::initializer_list<Argument> arguments = {});

  /// All that `work` does is on the disk when this returns, and none of it if this throws.
  void transact(const std::function<void()>& work);

  /// All the queries of `work` see the database as it was at one moment.
  void inspect(const std::function<void()>& work);

  /// Writes a consistent copy, while other connections go on.
  void copy_to(const std::filesystem::path& file);

private:
  void within(std::string_view begin, const std::function<void()>& work);
  int checked_format();
  void create_tables();

  std::unique_ptr<SQLite::Database> connection_;
  std::map<std::string, std::unique_ptr<SQLite::Statement>, std::less<>> prepared_;
};

} // namespace linefall::server
