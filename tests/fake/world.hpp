// The real lobby and any number of clients, on a fake clock and a fake network, from a seed.
#pragma once

#include "fake/memory_archive.hpp"
#include "fake/wire.hpp"

#include <list>

namespace linefall::test {

/// A round as the server ended it.
struct Finished {
  std::string room;
  Match match;
  pb::RoundEnded result;
};

class World {
public:
  static constexpr Millis step_time = 10ms;

  explicit World(std::uint64_t seed = 1, const server::Limits& limits = {},
                 const std::string& password = {});

  Millis now() const { return now_; }
  Dice& dice() { return dice_; }
  const server::Lobby& lobby() const { return lobby_; }
  void perform(const std::function<void(server::Lobby&)>& work) {
    lobby_.perform(now_, [&] { work(lobby_); });
  }

  /// From now on names can be claimed.
  void attach_archive() { lobby_.attach(archive_.emplace()); }

  const std::deque<Finished>& finished() const { return finished_; }

  /// The match that is counting down or being played in a room, or null.
  const Match* match(const std::string& room) const;

  template <typename Client, typename... Arguments> Client& add(Arguments&&... arguments) {
    auto client = std::make_unique<Client>(*this, std::forward<Arguments>(arguments)...);
    return static_cast<Client&>(*clients_.emplace_back(std::move(client)));
  }

  std::shared_ptr<Wire> connect(Endpoint& client);

  /// The server does nothing for a while, and then ticks before it reads.
  void stall_server(Millis duration) { stalled_until_ = now_ + duration; }

  void step();

  /// One long step, for a test that needs time to pass and does not care how finely.
  void leap(Millis duration) {
    now_ += duration - step_time;
    step();
  }
  void run(Millis duration);

  /// False if `limit` passes first.
  bool run_until(const std::function<bool()>& condition, Millis limit = 10min);

private:
  server::Services services(const server::Limits& limits, const std::string& password);

  Millis now_ = 1s;
  Millis stalled_until_{};
  Dice dice_;
  std::deque<Finished> finished_;
  std::optional<MemoryArchive> archive_;
  server::Lobby lobby_;
  std::list<std::shared_ptr<Wire>> wires_;
  std::vector<std::unique_ptr<Endpoint>> clients_;
};

} // namespace linefall::test
