// linefall-server: the authority on every board in its rooms.
#include "daemon/configuration.hpp"
#include "daemon/logging.hpp"
#include "daemon/run_server.hpp"
#include "program/program.hpp"
#include "storage/files.hpp"
#include "store/import.hpp"
#include "store/restore.hpp"

#include <fmt/core.h>
#include <unistd.h>

using namespace linefall;
using namespace linefall::server;

namespace {

void add_flags(CLI::App& app, std::span<const Setting> settings) {
  constexpr std::array type_names{"TEXT", "PATH", "SECRET", "N", "A,B", "JSON"};
  for (const Setting& setting : settings) {
    const std::string usual = setting.get();
    app.add_option(setting.flag())
        ->description(setting.help + (usual.empty() ? "" : " (" + usual + ")"))
        ->type_name(type_names[static_cast<std::size_t>(setting.kind)])
        ->group(setting.group);
  }
}

void read_flags(const CLI::App& app, std::span<const Setting> settings) {
  for (const Setting& setting : settings) {
    const CLI::Option& flag = *app.get_option(setting.flag());
    if (const auto problem = flag ? setting.set(flag.as<std::string>()) : std::nullopt) {
      throw CLI::ValidationError{setting.flag(), problem->why};
    }
  }
}

std::vector<std::string> environment() {
  std::vector<std::string> variables;
  for (char** variable = environ; *variable != nullptr; ++variable) {
    variables.emplace_back(*variable);
  }
  return variables;
}

Outcome import_into(const std::string& url, const std::string& source) {
  if (url.empty()) {
    return Problem{"--import-from needs a --database to import into"};
  }
  const auto done = import_sqlite(source, url, [](std::int64_t rows, std::int64_t total) {
    show_progress(fmt::format("{} of {} rows", rows, total));
  });
  show_progress({});
  if (!done) {
    return done.problem();
  }
  print_line(fmt::format("Imported players: {}, matches: {}, replays: {}, bans: {}", done->players,
                         done->matches, done->replays, done->bans));
  return std::nullopt;
}

Outcome restore_into(const ServerSettings& settings, const std::string& backup) {
  if (!settings.database.empty()) {
    return Problem{"restore is for a data folder. For PostgreSQL use pg_restore, or --import-from"};
  }
  const auto done = restore(backup, settings.data_dir, date_now());
  if (!done) {
    return done.problem();
  }
  print_line(fmt::format("Restored {} into {}", backup, settings.data_dir));
  if (done->replaced) {
    print_line("The database that was there is kept as " + done->replaced->string());
  }
  return std::nullopt;
}

} // namespace

int main(int argc, char** argv) {
  CLI::App app{"Hosts Linefall rooms for players, spectators and bots.", "linefall-server"};
  app.footer(
      "A setting such as --data-dir is also data_dir in the file, and LINEFALL_DATA_DIR in the\n"
      "environment. A flag overrides a variable, and a variable overrides the file.\n\n"
      "Examples:\n"
      "  linefall-server                               every interface, port 7420\n"
      "  linefall-server --listen 127.0.0.1:0          this machine only, on a free port\n"
      "  linefall-server --listen '[::]:7420'          IPv6 too\n"
      "  linefall-server --print-config > server.toml  a file to start from\n"
      "  linefall-server --config server.toml\n"
      "  linefall-server restore BACKUP.sqlite --data-dir /var/lib/linefall\n"
      "  linefall-server --database postgresql://linefall@db/linefall    one node of several");
  ServerSettings settings{.data_dir = (standard_folders().data / "server").string()};
  const std::vector<Setting> table = settings_of(settings);
  std::string file;
  bool print_config = false;
  app.add_option("--config", file, "A TOML file of settings")
      ->type_name("FILE.toml")
      ->envname("LINEFALL_CONFIG");
  app.add_flag("--print-config", print_config, "Check the settings, print them as TOML, and exit");
  std::string source;
  app.add_option("--import-from", source,
                 "Copy a data folder or a backup into --database, and exit")
      ->type_name("PATH");
  std::string backup;
  CLI::App& restoring = *app.add_subcommand(
      "restore", "Check a backup, put it in place of the data folder's database, and exit");
  restoring.fallthrough()->add_option("FILE", backup, "A backup")->required();
  add_flags(app, table);

  return run_program(app, argc, argv, [&]() -> Outcome {
    if (auto problem = file.empty() ? std::nullopt : read_settings_file(table, file)) {
      return problem;
    }
    const auto unknown = read_environment(table, environment());
    if (!unknown) {
      return unknown.problem();
    }
    read_flags(app, table);
    if (auto problem = check_together(settings)) {
      return problem;
    }
    settings.server.log = log_to_stderr(settings.log_level, settings.log_format);
    for (const std::string& name : *unknown) {
      settings.server.log(Severity::warning, "there is no such setting", {{"variable", name}});
    }
    if (print_config) {
      print_line(as_toml(table));
      return std::nullopt;
    }
    if (restoring.parsed()) {
      return restore_into(settings, backup);
    }
    return app.count("--import-from") > 0 ? import_into(settings.database, source)
                                          : run_server(settings);
  });
}
