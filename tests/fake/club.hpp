// A fixture for tests of rooms: a fake World, and short ways to bring people into its room "club".
#pragma once

#include "fake/real_client.hpp"
#include "fake/script_client.hpp"

#include <fmt/core.h>
#include <gmock/gmock.h>

namespace linefall::test {

using Kind = pb::ServerMessage;

/// Matches an error by its code and a part of its sentence.
MATCHER_P2(Refused, code, words, "") {
  *result_listener << arg.ShortDebugString();
  return arg.code() == code && arg.message().find(words) != std::string::npos;
}

MATCHER(Accepted, "") {
  *result_listener << arg.ShortDebugString();
  return arg.code() == pb::ERROR_CODE_UNSPECIFIED;
}

class Club : public testing::Test {
protected:
  explicit Club(const server::Limits& limits = {}, const std::string& password = {})
      : world{1, limits, password} {}

  /// Has said hello. `more` is further fields of the Hello.
  ScriptClient& visitor(const std::string& name, const std::string& more = {},
                        const std::string& address = "10.0.0.1") {
    return world.add<ScriptClient>(address).ask(fmt::format(
        "{{'hello': {{'protocolVersion': 1, 'name': '{}'{}}}}}", name, after_comma(more)));
  }

  /// Is in the room, on a thin seat. `more` is further fields of the Join.
  ScriptClient& guest(const std::string& name, const std::string& more = {}) {
    return visitor(name).ask(join(more));
  }

  ScriptClient& spectator(const std::string& name) { return guest(name, "'spectate': true"); }

  /// The real client, in the room and ready.
  RealClient& player(const client::SessionOptions& options, const Route& route = {},
                     const std::string& more = {}) {
    RealClient& client = world.add<RealClient>(options, route).ask(join(more));
    EXPECT_TRUE(world.run_until([&] { return client.session().room().has_value(); }, 5s));
    return client.ask("{'setReady': {'ready': true}}");
  }

  static std::string join(const std::string& more = {}) {
    return fmt::format("{{'join': {{'room': 'club'{}}}}}", after_comma(more));
  }

  /// A request about another member, such as about("kick", bob, "'ban': true").
  static std::string about(const std::string& request, const ScriptClient& whom,
                           const std::string& more = {}) {
    return fmt::format("{{'{}': {{'playerId': {}{}}}}}", request, whom.id(), after_comma(more));
  }

  static void ready(std::initializer_list<ScriptClient*> clients) {
    for (ScriptClient* client : clients) {
      client->ask("{'setReady': {'ready': true}}");
    }
  }

  const Match& match() const { return *world.match("club"); }
  const Board& board(std::size_t index) const { return match().boards()[index]; }

  void await_play() {
    ASSERT_TRUE(world.run_until(
        [&] { return world.match("club") != nullptr && board(0).game.state().started; }, 30s));
  }

  const pb::RoundEnded& await_result() {
    const std::size_t before = world.finished().size();
    EXPECT_TRUE(world.run_until([&] { return world.finished().size() > before; }));
    world.run(1s);
    return world.finished().at(before).result;
  }

  /// Drops pieces in the middle until the board is over.
  static void top_out(ScriptClient& client) {
    std::string drops = "'hardDrop'";
    for (int count = 0; count < 20; ++count) {
      drops += ", 'hardDrop'";
    }
    client.ask("{'act': {'actions': [" + drops + "]}}");
  }

  static std::string last_chat(const ScriptClient& client) {
    return client.last(Kind::kChat).chat().text();
  }

  World world;

private:
  static std::string after_comma(const std::string& fields) {
    return fields.empty() ? fields : ", " + fields;
  }
};

} // namespace linefall::test
