// The tables that a new database starts with. migrations.hpp has all that was added since.
#pragma once

#include <string>

namespace linefall::server {

/// The few words of the schema that differ between databases.
struct Dialect {
  std::string_view serial; ///< A primary key that counts up, and never gives a number twice.
  std::string_view key;    ///< A primary key that is a given number.
  std::string_view bytes;
  std::string_view clustered; ///< Keeps a table's rows in the order of its key.
  bool has_nodes = false;     ///< The database has the tables of cluster_schema().
};

/// Puts the dialect's words in place of {serial}, {key}, {bytes} and {clustered}.
std::string in_dialect(std::string_view sql, const Dialect& dialect);

std::string first_schema(const Dialect& dialect);

/// What only PostgreSQL has: the nodes' dealings with each other. None of it outlasts them.
std::string_view cluster_schema();

} // namespace linefall::server
