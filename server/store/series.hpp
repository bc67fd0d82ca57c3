// The queries that store a series, and which rounds belong to it.
#pragma once

#include "interfaces/archive.hpp"
#include "store/database.hpp"

namespace linefall::server::series {

/// Call it in a transaction. A revision that is no later than the stored one changes nothing.
/// Returns the id of the series.
std::int64_t save(Database& database, const SeriesRecord& record);

void add_round(Database& database, std::int64_t series, std::int64_t match,
               std::optional<std::size_t> winning_side);

} // namespace linefall::server::series
