// The message of the day that a moderator has set. It takes the place of the operator's setting.
#pragma once

#include "store/database.hpp"

namespace linefall::server::message_of_the_day {

/// Empty if there is none.
std::string load(Database& database);
void save(Database& database, const std::string& text);

} // namespace linefall::server::message_of_the_day
