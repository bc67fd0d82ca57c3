#include "store/database.hpp"

#include <fmt/format.h>

namespace linefall::server {

std::optional<ResultRow> Database::find(std::string_view sql, Arguments arguments) {
  ResultRows rows = run(sql, arguments);
  return rows.empty() ? std::nullopt : std::optional{std::move(rows.front())};
}

void check_format(std::int64_t format) {
  if (format > database_format) {
    throw std::runtime_error{fmt::format("it is of format {}, from a newer version of Linefall; "
                                         "this one reads up to {}. Update the server",
                                         format, database_format)};
  }
}

void Database::within(Access access, const std::function<void()>& work) {
  begin(access);
  try {
    work();
    run("COMMIT");
  } catch (const std::exception&) {
    roll_back();
    throw;
  }
}

} // namespace linefall::server
