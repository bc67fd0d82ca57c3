// A Club with a real Store, in a temporary folder.
#pragma once

#include "fake/club.hpp"
#include "store/history.hpp"
#include "store/storage.hpp"
#include "store/store.hpp"
#include "support/mailbox.hpp"

#include <nlohmann/json.hpp>

namespace linefall::test {

using nlohmann::json;

class StoredClub : public Club, public testing::WithParamInterface<Backend> {
protected:
  explicit StoredClub(const server::Limits& limits = {}) : Club{limits} {
    world.perform([&](server::Lobby& lobby) { lobby.attach(*store); });
  }

  /// Delivers the store's answers, and lets the world move, until the condition holds.
  void await(const std::function<bool()>& condition) {
    ASSERT_TRUE(eventually([&] {
      deliver_answers();
      world.step();
      return condition();
    }));
  }

  /// After one step, the world stands still until the store has answered every player.
  void await_database() {
    world.step();
    ASSERT_TRUE(eventually([&] {
      deliver_answers();
      return std::ranges::none_of(world.lobby().players(),
                                  [](const auto& entry) { return entry.second.awaiting; });
    }));
  }

  pb::ServerMessage await(const ScriptClient& client, Kind::MessageCase kind,
                          std::size_t count = 1) {
    await([&] { return client.all(kind).size() >= count; });
    return client.last(kind);
  }

  ScriptClient& welcomed(const std::string& name, const std::string& more = {}) {
    ScriptClient& client = visitor(name, more);
    await(client, Kind::kWelcome);
    return client;
  }

  /// The Account or the Error that answers a request about a name.
  pb::ServerMessage answer_to(ScriptClient& client, const std::string& request) {
    const auto answers = [&] {
      return client.all(Kind::kAccount).size() + client.all(Kind::kError).size();
    };
    const std::size_t errors = client.all(Kind::kError).size();
    const std::size_t before = answers();
    client.ask(request);
    await([&] { return answers() > before; });
    return client.last(client.all(Kind::kError).size() > errors ? Kind::kError : Kind::kAccount);
  }

  ScriptClient& owner(const std::string& name, const std::string& more = {}) {
    ScriptClient& client = welcomed(name, more);
    EXPECT_TRUE(answer_to(client, "{'claim': {'name': '" + name + "'}}").account().claimed());
    return client;
  }

  static std::string secret_of(const ScriptClient& client) {
    return client.all(Kind::kAccount).at(0).account().secret();
  }

  void await_start(const ScriptClient& client) {
    ASSERT_TRUE(world.run_until(
        [&] {
          return !client.all(Kind::kRoomState).empty() &&
                 client.room().phase() == pb::ROOM_PHASE_PLAYING;
        },
        30s));
  }

  /// Plays a round in their room, and returns what the winner is told once it is stored.
  pb::Saved beat(ScriptClient& winner, ScriptClient& loser) {
    const std::size_t before = winner.all(Kind::kSaved).size();
    ready({&winner, &loser});
    await_start(winner);
    top_out(loser);
    return await(winner, Kind::kSaved, before + 1).saved();
  }

  void pair(ScriptClient& one, ScriptClient& other) {
    one.ask("{'quickMatch': {}}");
    other.ask("{'quickMatch': {}}");
    world.run(1s);
  }

  /// A marathon that ends at once. `more` is further fields of the Join.
  pb::Saved play_alone(ScriptClient& client, const std::string& more) {
    const std::size_t before = client.all(Kind::kSaved).size();
    client.ask("{'join': {" + more + "}}");
    ready({&client});
    await_start(client);
    top_out(client);
    return await(client, Kind::kSaved, before + 1).saved();
  }

  static json parsed(const server::history::Answer& answer) {
    return answer ? json::parse(*answer) : json{};
  }
  json matches(const std::string& player = {}) {
    return parsed(server::history::matches(database, {.player = player, .limit = 50}));
  }
  json ladder(Mode mode, bool bots = false) {
    return parsed(server::history::leaderboard(database, {mode, bots, 0, 50}));
  }
  json profile(const std::string& name) { return parsed(server::history::profile(database, name)); }

  bool logged(const std::string& words) {
    const std::scoped_lock lock{mutex_};
    return log_.find(words) != std::string::npos;
  }

private:
  void deliver_answers() {
    for (const auto& answer : answers_.take()) {
      world.perform([&](server::Lobby&) { answer(); });
    }
  }

  server::StoreOptions options() {
    return {.folder = storage.folder(),
            .postgres_url = storage.url(),
            .post = answers_.poster(),
            .date = [] { return Millis{}; },
            .log = server::Log{[this](server::Severity, std::string_view message, auto) {
              const std::scoped_lock lock{mutex_};
              log_.append(message).append("\n");
            }}};
  }

  Mailbox answers_;
  std::mutex mutex_;
  std::string log_;

protected:
  Storage storage{GetParam()};
  std::unique_ptr<server::Store> store = std::move(*server::Store::open(options()));
  std::unique_ptr<server::Database> connection = storage.connect();
  server::Database& database = *connection;
};

} // namespace linefall::test
