// Brings an older database's tables up to date, one numbered step at a time.
//
// A database has two numbers. Its *schema version* says which steps it has had. Its *format* says
// which servers can use it: each refuses a format above its own. A step that only adds tables,
// indexes and columns with defaults leaves the format alone, so that older nodes keep running
// beside newer ones.
#pragma once

#include "store/database.hpp"

#include <span>

namespace linefall::server {

struct Migration {
  int version = 0; ///< The schema version that it leads to.

  /// Statements in which {serial}, {key}, {bytes} and {clustered} stand for a Dialect's words.
  std::string_view sql;
  std::string_view cluster_sql; ///< More, for a database that nodes share.
};

/// In order. A released one is never edited.
std::span<const Migration> all_migrations();

/// 1 for a database that has had no migration.
int schema_version(Database& database);

/// Applies each step that the database lacks, in a transaction of its own. If one fails, the
/// database stays at the version before it. Servers that start together apply each step once.
void migrate(Database& database, std::span<const Migration> migrations = all_migrations());

/// Applies the step if the database lacks it. The caller has begun a transaction.
void apply_migration(Database& database, const Migration& migration);

} // namespace linefall::server
