#include "daemon/rooms_setting.hpp"

#include "club/standing_policy.hpp"
#include "wire/frames.hpp"
#include "wire/preset.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <set>

namespace linefall::server {
namespace {

using Json = nlohmann::json;

/// Removes the key. One name needs no brackets.
Result<std::vector<std::string>> take_names(Json& entry, const std::string& key) {
  const Json value = entry.value(key, Json::array());
  entry.erase(key);
  std::vector<std::string> names;
  for (const Json& name : value) {
    if (!name.is_string() || value.is_object()) {
      return Problem{key + " must be a list of names in quotation marks"};
    }
    if (const auto problem =
            check_text(names.emplace_back(trimmed(name.get<std::string>())), player_name_limit)) {
      return Problem{key + ": " + problem->why};
    }
  }
  return names;
}

/// The keys that are left are those of the protocol's RoomSettings.
Result<pb::RoomSettings> room_settings_in(Json entry) {
  const Json rules = entry.value("rules", Json("league"));
  entry.erase("rules");
  const auto preset = rules.is_string() ? parse_mode_or_preset(rules.get<std::string>())
                                        : Problem{"rules must be a mode, or the link of a preset"};
  const auto reserved = take_names(entry, "reserved");
  if (!preset || !reserved) {
    return !preset ? preset.problem() : reserved.problem();
  }
  auto settings = parse_room_settings(entry.dump());
  if (settings) {
    *settings->mutable_rules() = to_wire(preset->rules);
    settings->set_race(!has_attacks(preset->rules));
    settings->mutable_reserved()->mutable_names()->Add(reserved->begin(), reserved->end());
    if (preset->start) {
      *settings->mutable_start() = to_wire(*preset->start);
    }
  }
  return settings;
}

Result<StandingRoom> standing_room_in(Json entry) {
  StandingRoom room{.name = std::string{trimmed(entry["name"].get<std::string>())},
                    .source = entry.dump()};
  entry.erase("name");
  const auto owners = take_names(entry, "owners");
  const auto settings = room_settings_in(entry);
  if (!owners || !settings) {
    return !owners ? owners.problem() : settings.problem();
  }
  room.settings = *settings;
  for (const std::string& name : *owners) {
    room.owners.push_back({.name = name});
  }
  const auto problem = check_standing_room(room);
  return problem ? Result<StandingRoom>{*problem} : room;
}

} // namespace

Result<std::vector<StandingRoom>> parse_standing_rooms(std::string_view json) {
  const Json list =
      json.empty() ? Json::array() : Json::parse(json, nullptr, /*allow_exceptions=*/false);
  if (!list.is_array()) {
    return Problem{R"(it must be [[rooms]] tables, or JSON such as [{"name": "club"}])"};
  }
  std::vector<StandingRoom> rooms;
  std::set<std::string> names;
  for (const Json& entry : list) {
    if (!entry.contains("name") || !entry["name"].is_string()) {
      return Problem{fmt::format("room {} needs a name, in quotation marks", rooms.size() + 1)};
    }
    const auto room = standing_room_in(entry);
    if (!room || !names.insert(case_folded(room->name)).second) {
      return Problem{in_quotes(entry["name"].get<std::string>()) + ": " +
                     (room ? "it is there twice" : room.why())};
    }
    rooms.push_back(*room);
  }
  return rooms;
}

std::string text_of_standing_rooms(const std::vector<StandingRoom>& rooms) {
  std::string text;
  for (const StandingRoom& room : rooms) {
    text += (text.empty() ? "[" : ",") + room.source;
  }
  return text.empty() ? text : text + "]";
}

} // namespace linefall::server
