// linefall-bench-network: bytes down to one client at 2 pieces a second, from the real rooms and
// the real client logic on a fake clock. Counts are exact, and do not depend on the machine.
#include "fake/real_client.hpp"

#include <fmt/core.h>

using namespace linefall;
using namespace linefall::test;

namespace {

constexpr Millis measured_time = 60s;

/// What TCP and IPv4 add to a frame, if each is a packet of its own.
constexpr std::size_t packet_header_bytes = 52;

void measure(int players, int starting_garbage) {
  World world;
  const std::string join = fmt::format(
      "{{'join': {{'room': 'bench', 'settings': {{'rules': {{'startingGarbage': {}}}}}}}}}",
      starting_garbage);
  std::vector<RealClient*> clients;
  for (int index = 0; index <= players; ++index) {
    client::SessionOptions options = bot(fmt::format("player {}", index), 2);
    options.kind = index < players ? pb::CLIENT_KIND_BOT : pb::CLIENT_KIND_VIEWER;
    clients.push_back(&world.add<RealClient>(options, Route{30ms, 10ms}).ask(join));
    clients.back()->listener = [](const client::Notice&) {};
  }
  world.run_until([&] { return clients.front()->playing(); });

  std::size_t total = 0;
  std::size_t packets = 0;
  std::size_t busiest = 0;
  std::size_t spectator = 0;
  int seconds = 0;
  for (; seconds < measured_time / 1s && world.finished().empty(); ++seconds) {
    for (RealClient* client : clients) {
      client->bytes_down = client->frames_down = 0;
    }
    world.run(1s);
    total += clients.front()->bytes_down;
    packets += clients.front()->frames_down;
    spectator += clients.back()->bytes_down;
    busiest = std::max(busiest, clients.front()->bytes_down);
  }
  const auto rate = [&](std::size_t bytes) { return static_cast<double>(bytes) / seconds / 1000; };
  const Match& match = world.finished().empty() ? *world.match("bench") : world.finished()[0].match;
  const auto alive =
      std::ranges::count_if(match.boards(), [](const Board& board) { return !board.game.over(); });
  fmt::print("{:>7} {:>13} {:>7} {:>12} {:>11.2f} {:>14.2f} {:>11.2f} {:>14.2f}\n", players,
             starting_garbage, seconds, alive, rate(total), static_cast<double>(busiest) / 1000,
             rate(total + packets * packet_header_bytes), rate(spectator));
}

} // namespace

int main() {
  fmt::print("players starting rows seconds alive at end player kB/s busiest second with TCP/IP "
             "spectator kB/s\n");
  for (const int players : {2, 100}) {
    for (const int starting_garbage : {0, 10}) {
      measure(players, starting_garbage);
    }
  }
}
