#include "daemon/settings.hpp"

#include "daemon/rooms_setting.hpp"
#include "store/postgres_link.hpp"
#include "wire/preset.hpp"
#include "wire/text.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace linefall::server {
namespace {

using Kind = Setting::Kind;

constexpr int billion = 1'000'000'000;
constexpr int seconds_in_a_year = 31'536'000;
constexpr int hours_in_a_year = 8'760;
constexpr int most_days = 36'500;
constexpr Millis day = 24h;
constexpr TextLimit secret_limit{"secret", 0, 200};

Result<int> number_from(std::string_view text, int low, int high) {
  const auto number = parse_whole<int>(text);
  if (!number || number < low || number > high) {
    return Problem{
        fmt::format("{} is not a whole number from {} to {}", in_quotes(text), low, high)};
  }
  return *number;
}

/// A setting whose text `parse` turns into a Result.
template <typename Value, typename Parse, typename Show>
Setting parsed(std::string name, Kind kind, std::string help, Value& value, const Parse& parse,
               const Show& show) {
  const auto set = [&value, parse](std::string_view text) -> Outcome {
    const auto result = parse(trimmed(text));
    if (!result) {
      return result.problem();
    }
    value = *result;
    return std::nullopt;
  };
  return {std::move(name), kind, std::move(help), set, [&value, show] { return show(value); }};
}

Setting count(std::string name, int& value, std::string help, int low = 1, int high = billion) {
  return parsed(
      std::move(name), Kind::number, std::move(help), value,
      [low, high](std::string_view text) { return number_from(text, low, high); },
      [](int number) { return std::to_string(number); });
}

Setting seconds(std::string name, Millis& value, std::string help, int low = 1) {
  const auto parse = [low](std::string_view text) -> Result<Millis> {
    const auto number = number_from(text, low, seconds_in_a_year);
    return number ? Result<Millis>{*number * 1s} : number.problem();
  };
  return parsed(std::move(name), Kind::number, std::move(help), value, parse,
                [](Millis time) { return std::to_string(time / 1s); });
}

Setting path(std::string name, std::string& value, std::string help) {
  return parsed(
      std::move(name), Kind::path, std::move(help), value,
      [](std::string_view text) { return Result<std::string>{std::string{text}}; },
      std::identity{});
}

Setting free_text(std::string name, std::string& value, const TextLimit& limit, std::string help,
                  Kind kind = Kind::text) {
  const auto parse = [limit](std::string_view text) -> Result<std::string> {
    const auto problem = check_text(text, limit);
    return problem ? Result<std::string>{*problem} : std::string{text};
  };
  return parsed(std::move(name), kind, std::move(help), value, parse, std::identity{});
}

Setting secret(std::string name, std::string& value, const TextLimit& limit, std::string help) {
  return free_text(std::move(name), value, limit, std::move(help), Kind::secret);
}

template <typename Enum>
Setting choice(std::string name, Enum& value, const std::vector<std::string>& words,
               const std::string& help) {
  const std::string all = fmt::format("{}", fmt::join(words, ", "));
  const auto parse = [words, all](std::string_view text) -> Result<Enum> {
    const auto found = std::ranges::find(words, case_folded(text));
    if (found == words.end()) {
      return Problem{fmt::format("{} is not one of {}", in_quotes(text), all)};
    }
    return static_cast<Enum>(found - words.begin());
  };
  return parsed(std::move(name), Kind::text, help + ": " + all, value, parse,
                [words](Enum chosen) { return words[static_cast<std::size_t>(chosen)]; });
}

/// A setting whose items, between commas, `parse` turns into a Result each.
template <typename Item, typename Parse, typename Show>
Setting list(std::string name, std::string help, std::vector<Item>& items, Parse parse, Show show) {
  const auto parse_all = [parse](std::string_view text) -> Result<std::vector<Item>> {
    std::vector<Item> all;
    while (!text.empty()) {
      const std::size_t comma = std::min(text.find(','), text.size());
      const auto item = parse(trimmed(text.substr(0, comma)));
      if (!item) {
        return item.problem();
      }
      all.push_back(*item);
      text.remove_prefix(std::min(comma + 1, text.size()));
    }
    return all;
  };
  const auto show_all = [show](const std::vector<Item>& all) {
    std::string text;
    for (const Item& item : all) {
      text.append(text.empty() ? "" : ", ").append(show(item));
    }
    return text;
  };
  return parsed(std::move(name), Kind::list, std::move(help), items, parse_all, show_all);
}

Result<std::string> host_name_from(std::string_view text) {
  const auto address = parse_address(text);
  return address ? Result<std::string>{case_folded(address->host)} : address.problem();
}

Result<std::optional<Millis>> days_from(std::string_view text) {
  const auto days = number_from(text, -1, most_days);
  if (!days) {
    return days.problem();
  }
  return *days < 0 ? std::nullopt : std::optional{*days * day};
}

Result<std::string> database_from(std::string_view text) {
  if (!text.empty() && !is_postgres_url(std::string{text})) {
    return Problem{"it is not a URL such as postgresql://USER:PASSWORD@HOST/NAME, with any @ or / "
                   "in the password written %40 or %2F"};
  }
  return std::string{text};
}

Result<std::string> public_url_from(std::string_view text) {
  if (text.empty()) {
    return std::string{};
  }
  const auto address = parse_address(text);
  if (address && (address->path != "/" || !address->room.empty())) {
    return Problem{in_quotes(text) + " has a path, but the page must be at the top of its host"};
  }
  return address ? Result<std::string>{page_origin(fallback_of(*address).value_or(*address))}
                 : address.problem();
}

Result<std::string> node_url_from(std::string_view text) {
  const auto address = parse_address(text);
  if (!text.empty() && !address) {
    return address.problem();
  }
  return text.empty() ? "" : url_of(*address);
}

Result<Rules> set_rules_from(std::string_view text) {
  const Result<Preset> preset = parse_mode_or_preset(text);
  if (preset && (!has_attacks(preset->rules) || preset->start)) {
    return Problem{
        "a ranked set is won by outlasting, from an empty board, as in league and versus"};
  }
  return preset ? Result<Rules>{preset->rules} : preset.problem();
}

std::string set_rules_text(const Rules& rules) {
  return rules == rules_for(rules.mode) ? std::string{name_of(rules.mode)}
                                        : text_of(Preset{"Ranked", rules});
}

Result<std::optional<Address>> webhook_from(std::string_view text) {
  const auto address = parse_webhook(text);
  if (!text.empty() && !address) {
    return address.problem();
  }
  return text.empty() ? std::nullopt : std::optional{*address};
}

std::vector<Setting> club_settings_of(ClubSettings& club, ClubOptions& options) {
  constexpr int months_in_a_year = 12;
  return {
      free_text("server_name", club.name, {"name", 0, 48}, "Shown in the game and on the page"),
      free_text("description", club.description, {"description", 0, 200},
                "A sentence or two under that name"),
      free_text("message_of_the_day", club.message_of_the_day, message_of_the_day_limit,
                "Told to all who connect, unless a moderator has set another"),
      choice("tournament_creators", club.creators, {"anyone", "organisers", "moderators"},
             "Which claimed names may create a tournament"),
      parsed("webhook", Kind::secret, "A URL to which each tournament's result is posted",
             options.webhook, webhook_from,
             [](const std::optional<Address>& address) { return address ? url_of(*address) : ""; }),
      count("season_months", club.season_months,
            "The length of a leaderboard's season, counted from January", 1, months_in_a_year),
      count("inhuman_pieces_per_second", club.inhuman_pace,
            "A person's record at more pieces a second is reported", 1, 1000),
      choice("inhuman_records", club.inhuman_records, {"report", "hold"},
             "Whether such a record counts before a moderator has seen it"),
      parsed("rooms", Kind::tables, "Standing rooms, as [[rooms]] tables or as JSON", options.rooms,
             parse_standing_rooms, text_of_standing_rooms)};
}

std::vector<Setting> limits_of(Limits& limits) {
  constexpr int smallest_message = 4'096;
  constexpr int deepest_message = 5;
  constexpr int protobuf_depth = 100;
  return {
      count("max_connections", limits.connections, "Open connections"),
      count("max_connections_per_address", limits.connections_per_address,
            "Open connections from one address"),
      count("max_rooms", limits.rooms, "Open rooms"),
      count("max_rooms_per_address", limits.rooms_per_address,
            "Open rooms that one address has made"),
      count("max_members_per_room", limits.members_per_room, "Players and spectators in a room", 2),
      count("max_bots", limits.bots, "Bots that the server runs", 0),
      count("max_bots_per_address", limits.bots_per_address, "Such bots that one address has added",
            0),
      count("max_message_bytes", limits.message_bytes, "The size of a client's message",
            smallest_message),
      count("max_nesting", limits.nesting, "The depth of a JSON message", deepest_message,
            protobuf_depth),
      count("max_messages_per_second", limits.messages_per_second, "Messages from one connection"),
      count("max_actions_per_second", limits.actions_per_second, "Actions from one connection"),
      count("max_bytes_per_second", limits.bytes_per_second, "Bytes from one connection",
            smallest_message),
      count("max_new_names_per_hour", limits.new_names_per_hour,
            "Claims and renames from one address"),
      count("max_wrong_passwords_per_minute", limits.wrong_passwords_per_minute,
            "Wrong passwords and secrets from one address"),
      count("max_reports_per_hour", limits.reports_per_hour,
            "Reports to the moderators from one address", 0),
      count("max_requests_per_minute", limits.requests_per_minute,
            "HTTP requests and room lists from one address"),
      count("max_work_percent", limits.work_percent,
            "The share of the rooms' thread for one address, beyond ordinary play", 1, 100),
      seconds("hello_seconds", limits.hello_time,
              "The time for an HTTP request, and then for a hello"),
      seconds("silence_seconds", limits.silence_time, "How long a connection may answer nothing"),
      seconds("idle_seconds", limits.idle_time,
              "How long a connection may be in no room and ask nothing"),
      count("slow_reader_bytes", limits.slow_reader_bytes,
            "With more than this unsent, a viewer's snapshots are skipped"),
      count("max_outbox_bytes", limits.outbox_bytes,
            "With more than this unsent, a connection is dropped", smallest_message)};
}

} // namespace

std::string Setting::variable() const {
  std::string upper = "LINEFALL_" + name;
  std::ranges::transform(upper, upper.begin(), [](unsigned char c) { return std::toupper(c); });
  return upper;
}

std::string Setting::flag() const {
  std::string dashed = "--" + name;
  std::ranges::replace(dashed, '_', '-');
  return dashed;
}

std::vector<Setting> settings_of(ServerSettings& settings) {
  ServerOptions& server = settings.server;
  std::vector<Setting> all{
      parsed("listen", Kind::text, "HOST:PORT to listen on; port 0 picks a free one", server.listen,
             parse_address, authority_of),
      path("data_dir", settings.data_dir, "The folder for the database and its backups"),
      parsed("database", Kind::secret, "A postgresql:// URL, which makes this one node of a server",
             settings.database, database_from, std::identity{}),
      parsed("node_url", Kind::text,
             "By which clients reach this node; by default, where it listens", settings.node_url,
             node_url_from, std::identity{}),
      parsed("public_url", Kind::text,
             "The address in invitations; by default, this machine's on its network",
             server.public_url, public_url_from, std::identity{}),
      secret("server_password", server.password, password_limit,
             "Needed to play, to watch and to read /api"),
      path("certificate", server.certificate,
           "A PEM chain, for wss and https; SIGHUP reads it again"),
      path("certificate_key", server.key, "The certificate's PEM key"),
      list("host_names", "By which players reach the server; no other is signed in at",
           server.host_names, host_name_from, std::identity{}),
      list("trusted_proxies", "Addresses or blocks whose X-Forwarded-For is believed",
           server.trusted_proxies, parse_subnet,
           [](const Subnet& subnet) { return text_of(subnet); }),
      count("ranked_set_first_to", server.set_first_to, "The wins that take a ranked set", 1, 9),
      parsed("ranked_set_rules", Kind::text, "Of a ranked set: a mode, or the link of a preset",
             server.set_rules, set_rules_from, set_rules_text),
      secret("metrics_token", settings.metrics_token, secret_limit, "Turns /metrics on"),
      secret("admin_token", server.admin_token, secret_limit, "Turns linefall-cli admin on"),
      parsed("keep_replays_days", Kind::number,
             "How long replays are kept; 0 keeps none, and -1 all", settings.keep_replays,
             days_from,
             [](std::optional<Millis> time) { return std::to_string(time.value_or(-day) / day); }),
      count("backup_hours", settings.backups.hours,
            "The time between scheduled backups of the data folder; 0 for none", 0,
            hours_in_a_year),
      count("keep_backups", settings.backups.keep, "How many scheduled backups are kept", 1,
            most_days),
      seconds("drain_seconds", settings.drain_time, "How long rounds may go on after SIGTERM", 0),
      choice("log_level", settings.log_level, {"debug", "info", "warning", "error"},
             "The least that is logged"),
      choice("log_format", settings.log_format, {"text", "json"}, "The form of the log on stderr")};
  for (Setting& each : club_settings_of(server.club, settings.club)) {
    each.group = "The club";
    all.push_back(std::move(each));
  }
  for (Setting& limit : limits_of(server.limits)) {
    limit.group = "Limits";
    all.push_back(std::move(limit));
  }
  return all;
}

Outcome check_together(const ServerSettings& settings) {
  const ServerOptions& server = settings.server;
  if (server.certificate.empty() != server.key.empty()) {
    return Problem{"certificate and certificate_key go together; set both or neither"};
  }
  if (server.listen.secure && server.certificate.empty()) {
    return Problem{"listen asks for TLS, so set certificate and certificate_key too"};
  }
  if (!settings.node_url.empty() && settings.database.empty()) {
    return Problem{"node_url is for a node among several, so set database too"};
  }
  if (settings.data_dir.empty()) {
    return Problem{"data_dir is empty; name a folder"};
  }
  return std::nullopt;
}

} // namespace linefall::server
