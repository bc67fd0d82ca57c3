#include "bench/server/gauges.hpp"
#include "bench/server/runs.hpp"
#include "session/network.hpp"
#include "support/process.hpp"
#include "support/source_file.hpp"
#include "support/tcp.hpp"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <list>

namespace linefall::test {
namespace {

// The first bytes of Colyseus's messages.
constexpr std::string_view joined_room = "\x0A";
constexpr std::string_view bytes_of_type_0{"\x11\x00", 2};

class TapePlayer final : public LoopbackSocket {
public:
  TapePlayer(const Poller& poller, Baseline baseline, Tally& tally)
      : LoopbackSocket{poller}, colyseus_{baseline == Baseline::colyseus}, tally_{tally} {}

  bool ready() const { return ready_; }

  void play(const std::string& frame) {
    ++tally_.frames_up;
    send_frame(colyseus_ ? std::string{bytes_of_type_0} + frame : frame);
  }

private:
  void socket_opened() override { ready_ = !colyseus_; }
  void socket_closed() override { ++tally_.drops; }

  void frame_arrived(std::string_view payload) override {
    ++tally_.frames_down;
    if (!ready_ && payload.starts_with(joined_room)) {
      ready_ = true;
      send_frame(joined_room);
    }
  }

  bool colyseus_;
  Tally& tally_;
  bool ready_ = false;
};

/// Asks Colyseus for a seat, and returns the path that leads to it.
std::string reserve_seat(std::uint16_t port) {
  const TcpStream stream{port};
  stream.write(
      "POST /matchmake/joinOrCreate/relay HTTP/1.1\r\nHost: localhost\r\nConnection: close\r\n"
      "Content-Type: application/json\r\nContent-Length: 2\r\n\r\n{}");
  const std::string answer = stream.read(std::string::npos);
  const std::size_t start = answer.find('{');
  const auto seat = nlohmann::json::parse(answer.substr(start, answer.rfind('}') + 1 - start));
  const auto text = [&](const char* key) { return seat.at(key).get<std::string>(); };
  return fmt::format("/{}/{}?sessionId={}", text("processId"), text("roomId"), text("sessionId"));
}

struct Cue {
  Millis at{};
  TapePlayer* player = nullptr;
  const std::string* frame = nullptr;
};

void play_cues(const Poller& poller, const std::vector<Cue>& cues, Millis time) {
  const Millis start = client::steady_now();
  auto next = cues.begin();
  for (Millis played{}; played < time; played = client::steady_now() - start) {
    poller.poll(1ms);
    for (; next != cues.end() && next->at - cues.front().at <= played; ++next) {
      next->player->play(*next->frame);
    }
  }
}

} // namespace

Cost run_relay(Baseline baseline, const std::vector<Tape>& tapes, Millis time) {
  const Poller poller;
  const std::string script = source_file("tests/bench/colyseus/relay.js");
  Process relay{baseline == Baseline::colyseus ? Arguments{"node", script}
                                               : Arguments{program("linefall-epoll-relay")},
                {"NODE_ENV=production"}};
  const std::string line = relay.read_line();
  if (!line.starts_with("listening on")) {
    throw std::runtime_error{"a relay did not start: " + line + relay.err()};
  }
  const auto port = static_cast<std::uint16_t>(std::stoi(line.substr(line.rfind(':') + 1)));
  share_cores_with(relay.pid());
  const double empty = resident_kibibytes(relay.pid());

  Tally tally;
  std::list<TapePlayer> players;
  std::vector<Cue> cues;
  for (const Tape& tape : tapes) {
    TapePlayer& player = players.emplace_back(poller, baseline, tally);
    player.dial(port, baseline == Baseline::colyseus ? reserve_seat(port) : "/");
    for (const Millis deadline = client::steady_now() + patience; !player.ready();
         poller.poll(1ms)) {
      if (client::steady_now() > deadline) {
        throw std::runtime_error{"a relay did not let a player in: " + relay.err()};
      }
    }
    for (const auto& [at, frame] : tape) {
      cues.push_back({at, &player, &frame});
    }
  }
  std::ranges::stable_sort(cues, {}, &Cue::at);
  play_cues(poller, cues, warm_up_time);
  tally = {.drops = tally.drops};
  const std::array before{cpu_seconds(relay.pid()), cpu_seconds(getpid())};
  play_cues(poller, cues, time);
  const double seconds = std::chrono::duration<double>{time}.count();
  return {.clients = static_cast<int>(tapes.size()),
          .seconds = seconds,
          .server_cores = (cpu_seconds(relay.pid()) - before[0]) / seconds,
          .load_cores = (cpu_seconds(getpid()) - before[1]) / seconds,
          .kibibytes = resident_kibibytes(relay.pid()) - empty,
          .tally = tally};
}

} // namespace linefall::test
