// One connection to a database, for one thread at a time. The queries on it are SQL that both
// SQLite and PostgreSQL run.
#pragma once

#include "store/rows.hpp"
#include "store/schema.hpp"

#include <functional>

namespace linefall::server {

/// The highest that this version can use. See migrations.hpp.
inline constexpr int database_format = 1;

/// Throws if this version cannot read that format.
void check_format(std::int64_t format);

using Arguments = std::initializer_list<Argument>;

/// Every failure is a std::exception whose text names the cause.
class Database {
public:
  virtual ~Database() = default;

  ResultRows run(std::string_view sql, Arguments arguments = {}) { return execute(sql, arguments); }

  /// The first row, if there is one.
  std::optional<ResultRow> find(std::string_view sql, Arguments arguments = {});

  /// All that `work` does is on the disk when this returns, and none of it if this throws. The one
  /// doubt is a connection that is lost during the commit.
  void transact(const std::function<void()>& work) { within(Access::write, work); }

  /// All the queries of `work` see the database as it was at one moment.
  void inspect(const std::function<void()>& work) { within(Access::read, work); }

  /// Several statements, with no parameters.
  virtual void run_script(const std::string& sql) = 0;

  virtual Dialect dialect() const = 0;

  /// In a transaction: keeps other servers from changing the tables until it ends.
  virtual void lock_schema() = 0;

protected:
  enum class Access : std::uint8_t { read, write };

private:
  void within(Access access, const std::function<void()>& work);

  virtual ResultRows execute(std::string_view sql, Arguments arguments) = 0;
  virtual void begin(Access access) = 0;
  virtual void roll_back() noexcept = 0;
};

} // namespace linefall::server
