// Keeps a result that the database's tables refuse, so that an operator can still read it.
#pragma once

#include "interfaces/archive.hpp"
#include "store/database.hpp"

namespace linefall::server {

void set_aside(Database& database, const MatchRecord& record, std::string_view why);

} // namespace linefall::server
