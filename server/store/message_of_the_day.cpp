#include "store/message_of_the_day.hpp"

#include "store/changes.hpp"

namespace linefall::server::message_of_the_day {

std::string load(Database& database) {
  const auto row = database.find("SELECT value FROM facts WHERE name = 'message_of_the_day'");
  return row ? row->text("value") : "";
}

void save(Database& database, const std::string& text) {
  changes::add(database, {changes::Kind::moderated});
  database.run("INSERT INTO facts (name, value) VALUES ('message_of_the_day', $1) "
               "ON CONFLICT (name) DO UPDATE SET value = excluded.value",
               {text});
}

} // namespace linefall::server::message_of_the_day
