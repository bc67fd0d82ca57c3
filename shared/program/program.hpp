// What the four programs have in common: --help, --version, and one line on stderr when they fail.
#pragma once

#include "program/terminal.hpp"
#include "wire/address.hpp"

#include <CLI/CLI.hpp>

namespace linefall {

/// Adds an option that takes a server's address. A bad one is refused while parsing.
inline CLI::Option* add_address_option(CLI::App& app, const std::string& flag, Address& address,
                                       const std::string& help) {
  const auto read = [&address, flag](const std::string& text) {
    const auto parsed = parse_address(text);
    if (!parsed) {
      throw CLI::ValidationError{flag, parsed.why()};
    }
    address = *parsed;
  };
  return app.add_option_function<std::string>(flag, read, help)->type_name("ADDRESS");
}

inline void add_server_password_option(CLI::App& app, std::string& password) {
  app.add_option("--server-password", password, "For a server that has one")
      ->envname("LINEFALL_SERVER_PASSWORD");
}

inline constexpr int most = std::numeric_limits<int>::max();

/// Refuses anything but a number from `low` to `high`, and says so in those words.
template <typename Number> CLI::Validator number_in(Number low, Number high) {
  std::ostringstream range;
  range << low << " to " << high;
  const auto check = [low, high, range = range.str()](const std::string& text) {
    Number number{};
    const bool good = CLI::detail::lexical_cast(text, number) && number >= low && number <= high;
    return good ? std::string{} : "\"" + text + "\" is not a number from " + range;
  };
  return {check, high < most ? range.str() : ""};
}

/// Adds --json to the program and to each of its subcommands.
inline void add_json_flag(CLI::App& app, bool& json) {
  app.add_flag("--json", json, "Print only JSON, one object a line");
  for (CLI::App* command : app.get_subcommands({})) {
    add_json_flag(*command, json);
  }
}

/// Ends --help with these command lines, and each subcommand's with those that use it. Call it once
/// the subcommands are there.
inline void add_examples(CLI::App& app, std::initializer_list<std::string> examples) {
  const auto those_with = [&](const std::string& words) {
    std::string lines;
    for (const std::string& example : examples) {
      lines += example.find(words) == std::string::npos ? "" : "\n  " + example;
    }
    return lines.empty() ? lines : "Examples:" + lines;
  };
  app.footer(those_with(""));
  for (CLI::App* command : app.get_subcommands({})) {
    command->footer(those_with(app.get_name() + " " + command->get_name()));
  }
}

/// The room that --room names, or else the one in a link that was given as --server.
inline std::string required_room(const std::string& room, const Address& server) {
  if (room.empty() && server.room.empty()) {
    throw CLI::RequiredError{"--room"};
  }
  return room.empty() ? server.room : room;
}

/// Parses the command line, calls `run`, and returns the exit code. `run` returns an Outcome.
template <typename Run> int run_program(CLI::App& app, int argc, char** argv, const Run& run) {
  constexpr int failure = 1;
  constexpr int misuse = 2;
  try {
    app.set_version_flag("--version", app.get_name() + " " LINEFALL_VERSION);
    app.parse(argc, argv);
    if (const Outcome problem = run()) {
      complain(app.get_name(), problem->why);
      return failure;
    }
    return 0;
  } catch (const CLI::Success& request) {
    return app.exit(request);
  } catch (const CLI::ParseError& error) {
    complain(app.get_name(), std::string{error.what()} + ". See " + app.get_name() + " --help");
    return misuse;
  } catch (const std::exception& error) {
    complain(app.get_name(), error.what());
    return failure;
  }
}

} // namespace linefall
