// A fixture with a real server, and short ways to start the other programs against its room "club".
#pragma once

#include "support/process.hpp"

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include <list>

namespace linefall::test {

using nlohmann::json;

/// Rules under which even the classic player's rounds end in seconds.
inline const std::string short_rounds =
    R"({"rules": {"attackPercent": 400, "startingGarbage": 13}})";

class Programs : public testing::Test {
protected:
  explicit Programs(const Arguments& server_flags = {}) : server{server_flags} {}
  Process& start(const std::string& name, Arguments arguments) {
    arguments.insert(arguments.begin(), program(name));
    return processes_.emplace_back(arguments);
  }

  /// Plays one match, and prints its result as JSON.
  Process& start_bot(const std::string& address, Arguments more) {
    more.insert(more.begin(),
                {"play", "--server", address, "--room", "club", "--matches", "1", "--json"});
    return start("linefall-bot", more);
  }

  Process& start_watcher(Arguments more = {"--json"}) {
    more.insert(more.begin(),
                {"watch", "--server", server.address(), "--room", "club", "--matches", "1"});
    return start("linefall-cli", more);
  }

  json get(const std::string& target) const {
    const std::string response = server.get(target);
    return json::parse(response.substr(response.find("\r\n\r\n")));
  }

  void await_room(const std::string& field, const json& value) const {
    ASSERT_TRUE(eventually([&] {
      const json rooms = get("/api/rooms");
      return !rooms.empty() && rooms[0][field] == value;
    })) << field
        << " never became " << value;
  }

  /// The lines of a program that ends well.
  static std::vector<json> output_of(Process& process) {
    EXPECT_EQ(process.wait(), 0) << process.err();
    std::vector<json> lines;
    for (std::string line = process.read_line(); !line.empty(); line = process.read_line()) {
      lines.push_back(json::parse(line));
    }
    return lines;
  }

  /// The one line of a program that fails.
  static std::string complaint_of(Process& process) {
    EXPECT_NE(process.wait(), 0);
    std::string text = process.err();
    EXPECT_EQ(std::ranges::count(text, '\n'), 1) << text;
    EXPECT_EQ(process.out(), "");
    return text;
  }

  ServerProcess server;

private:
  std::list<Process> processes_;
};

} // namespace linefall::test
