#include "cli/admin.hpp"

#include "wire/text.hpp"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

namespace linefall::cli {
namespace {

using Json = nlohmann::ordered_json;

constexpr Millis backup_time = 10min;
constexpr int who_columns = player_name_limit.longest;

std::string text_at(const Json& object, const char* key) {
  return object.contains(key) && object[key].is_string() ? printable(object[key].get<std::string>())
                                                         : "";
}

std::string banned(const Json& ban) {
  const std::string name = text_at(ban, "name");
  const std::string address = text_at(ban, "address");
  return address.empty() ? "the name " + name
                         : "the address " + address + (name.empty() ? "" : ", of " + name);
}

std::string player_line(const Json& player) {
  std::string notes;
  for (const char* note : {"claimed", "bot", "away"}) {
    notes += player.value(note, false) ? std::string{"  "} + note : "";
  }
  return fmt::format("{}  {}  {}{}", fitted(text_at(player, "name"), who_columns),
                     fitted(text_at(player, "room"), who_columns), text_at(player, "address"),
                     notes);
}

std::string answer_line(std::string_view command, const Json& item) {
  if (command == "list") {
    return player_line(item);
  }
  if (command == "kick") {
    return "Kicked " + text_at(item, "name");
  }
  if (command == "announce") {
    return fmt::format("Told {} players and viewers", item.value("told", 0));
  }
  if (command == "backup") {
    return text_at(item, "file");
  }
  return (command == "ban"     ? "Banned "
          : command == "unban" ? "Lifted the ban on "
                               : "") +
         banned(item);
}

} // namespace

Outcome administer(const AdminCommand& command, const Credentials& who, const std::string& argument,
                   Format format) {
  if (who.token.empty()) {
    return Problem{std::string{command.name} +
                   " is for the server's operator. Give --token, or set LINEFALL_ADMIN_TOKEN"};
  }
  const std::string_view name = command.name;
  HttpCall call{.method = command.method,
                .target = std::string{"admin/"} + command.route,
                .bearer = who.token};
  if (command.parameter != nullptr) {
    call.target += fmt::format("?{}={}", command.parameter, percent_encoded(argument));
  }
  call.patience = name == "backup" ? backup_time : call.patience;
  const auto answer = call_route(who.server, call);
  if (!answer) {
    return answer.problem();
  }
  const Json& body = *answer;
  if (body.empty() && format == Format::text) {
    print_line(name == "list" ? "Nobody is on the server." : "There are no bans.");
  }
  for (const Json& item : body.is_array() ? body : Json::array({body})) {
    print_line(format == Format::json ? item.dump() : answer_line(name, item));
  }
  return std::nullopt;
}

} // namespace linefall::cli
