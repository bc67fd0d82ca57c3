// The database of a server that is many nodes. It connects again by itself, between transactions.
#pragma once

#include "store/database.hpp"
#include "store/postgres_link.hpp"

namespace linefall::server {

struct PostgresOptions {
  std::string url;
  Millis patience = 30s;  ///< For an answer. After that the connection counts as lost.
  std::string on_connect; ///< SQL that each new connection runs.
};

class Postgres final : public Database {
public:
  /// Creates or migrates the tables if need be. A database of a newer format is refused untouched.
  explicit Postgres(PostgresOptions options);

  void run_script(const std::string& sql) override { link().run_script(sql); }
  Dialect dialect() const override;
  void lock_schema() override;

  /// The present connection, which is made if need be.
  PostgresLink& link();

  /// Rises with each new connection. In between, notifications may have been missed.
  int connections() const { return connections_; }

private:
  ResultRows execute(std::string_view sql, Arguments arguments) override;
  void begin(Access access) override;
  void roll_back() noexcept override;
  void connect();

  PostgresOptions options_;
  std::optional<PostgresLink> link_;
  int connections_ = 0;
  bool in_transaction_ = false;
  std::string failure_;
  std::chrono::steady_clock::time_point retry_at_;
};

} // namespace linefall::server
