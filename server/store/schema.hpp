// The tables of format 1.
#pragma once

#include <string>

namespace linefall::server {

/// The few words of the schema that differ between databases.
struct Dialect {
  std::string_view serial; ///< A primary key that counts up, and never gives a number twice.
  std::string_view key;    ///< A primary key that is a given number.
  std::string_view bytes;
  std::string_view clustered; ///< Keeps a table's rows in the order of its key.
};

std::string schema(const Dialect& dialect);

/// What only PostgreSQL has: the nodes' dealings with each other. None of it outlasts them.
std::string_view cluster_schema();

} // namespace linefall::server
