// All that an operator can set. Each setting has one name, which gives its key in the TOML file,
// its environment variable and its flag.
#pragma once

#include "club/club.hpp"
#include "net/server.hpp"
#include "program/terminal.hpp"

#include <filesystem>

namespace linefall::server {

enum class LogFormat : std::uint8_t { text, json };

struct ServerSettings {
  ServerOptions server;
  std::string data_dir;
  std::string database;
  std::string node_url;
  std::string metrics_token;
  ClubOptions club;
  std::optional<Millis> keep_replays = 30 * 24h;
  BackupOptions backups;
  Millis drain_time = 120s;
  Severity log_level = Severity::info;
  LogFormat log_format = LogFormat::text;
};

struct Setting {
  /// The text of `tables` is a JSON array of objects.
  enum class Kind : std::uint8_t { text, path, secret, number, list, tables };

  std::string name;
  Kind kind = Kind::text;
  std::string help;

  /// A list is separated by commas. The problem does not name the setting, or repeat a secret.
  std::function<Outcome(std::string_view)> set;
  std::function<std::string()> get;
  std::string group = "Settings";

  std::string variable() const;
  std::string flag() const;
};

/// They refer to `settings`.
std::vector<Setting> settings_of(ServerSettings& settings);

/// What no single setting shows.
Outcome check_together(const ServerSettings& settings);

} // namespace linefall::server
