// An empty database of either kind, for the tests that run on both.
#pragma once

#include "store/postgres.hpp"
#include "store/sqlite.hpp"
#include "support/postgres_server.hpp"

#include <gtest/gtest.h>

namespace linefall::test {

enum class Backend : std::uint8_t { sqlite, postgres };

inline std::ostream& operator<<(std::ostream& out, Backend backend) {
  return out << (backend == Backend::sqlite ? "SQLite" : "PostgreSQL");
}

#define ON_BOTH_DATABASES(Suite)                                                                   \
  INSTANTIATE_TEST_SUITE_P(Both, Suite, testing::Values(Backend::sqlite, Backend::postgres))

class Storage {
public:
  explicit Storage(Backend backend) {
    if (backend == Backend::postgres) {
      postgres_.emplace();
    }
  }

  /// Where its files are.
  const std::filesystem::path& folder() const {
    return postgres_ ? postgres_->folder() : folder_.path();
  }

  /// Empty for SQLite.
  std::string url() const { return postgres_ ? postgres_->url() : ""; }

  std::unique_ptr<server::Database> connect() const {
    if (postgres_) {
      return std::make_unique<server::Postgres>(server::PostgresOptions{url()});
    }
    return std::make_unique<server::Sqlite>(folder() / server::sqlite_file_name);
  }

private:
  TemporaryFolder folder_;
  std::optional<PostgresServer> postgres_;
};

} // namespace linefall::test
