// linefall-bench-game: the cost of a frame, of starting, and of sitting still.
#include "rig/display.hpp"
#include "rig/game_harness.hpp"

#include <fmt/core.h>

#include <cstring>
#include <ctime>
#include <fstream>
#include <numeric>
#include <thread>

namespace {

using namespace linefall;
using namespace linefall::test;

double milliseconds_on(clockid_t clock) {
  timespec time{};
  clock_gettime(clock, &time);
  return static_cast<double>(time.tv_sec) * 1e3 + static_cast<double>(time.tv_nsec) / 1e6;
}

void require(bool held, const std::string& what) {
  if (!held) {
    throw std::runtime_error{"the game did not " + what};
  }
}

/// All that the game does for a frame before the driver gets it: decode what has arrived, run the
/// boards, build the triangles, and compare and keep them as the window does.
void measure_frames(int boards, game::Point size) {
  World world;
  GameHarness harness{world, into_room("bench", "Player")};
  harness.size = size;
  harness.settings().auto_player.pieces_per_second = 2;
  require(harness.reaches("Room"), "enter the room");
  add_bots(world, "bench", boards - 1);
  require(harness.wait(500ms).press(Key::enter).reaches("Playing"), "start the round");
  harness.press(Key::a).wait(5s);

  std::vector<double> costs;
  std::vector<std::byte> shown;
  int changed = 0;
  for (const Millis end = world.now() + 30s;
       world.now() < end && harness.app().context().connection->round_running();) {
    world.step();
    harness.heard().clear();
    const double before = milliseconds_on(CLOCK_THREAD_CPUTIME_ID);
    harness.frame();
    const auto bytes = std::as_bytes(harness.app().canvas().vertices());
    changed +=
        bytes.size() != shown.size() || std::memcmp(bytes.data(), shown.data(), bytes.size()) != 0
            ? 1
            : 0;
    shown.assign(bytes.begin(), bytes.end());
    costs.push_back(milliseconds_on(CLOCK_THREAD_CPUTIME_ID) - before);
  }
  std::ranges::sort(costs);
  fmt::print("frame, {} boards, {}x{}: mean {:.2f} ms of CPU, 99th percentile {:.2f}, worst {:.2f} "
             "({} frames, {} of them new)\n",
             boards, size.x, size.y,
             std::reduce(costs.begin(), costs.end()) / static_cast<double>(costs.size()),
             costs[costs.size() * 99 / 100], costs.back(), costs.size(), changed);
}

Arguments with_sound() {
  return {"ALSOFT_DRIVERS=null"};
}

void measure_launch(const Display& display) {
  std::vector<double> times;
  for (int run = 0; run < 5; ++run) {
    const double before = milliseconds_on(CLOCK_MONOTONIC);
    GameWindow game{display, {}, with_sound()};
    require(game.reaches("Title"), "show its title");
    times.push_back(milliseconds_on(CLOCK_MONOTONIC) - before);
    game.close();
  }
  std::ranges::sort(times);
  fmt::print("launch to the title: median {:.0f} ms, worst {:.0f} ms of 5\n", times[2],
             times.back());
}

/// The CPU clock of the one game that this program has started.
clockid_t clock_of_game() {
  std::ifstream children{"/proc/thread-self/children"};
  for (pid_t child = 0; children >> child;) {
    std::string name;
    std::ifstream{fmt::format("/proc/{}/comm", child)} >> name;
    if (clockid_t clock{}; name == "linefall" && clock_getcpuclockid(child, &clock) == 0) {
      return clock;
    }
  }
  throw std::runtime_error{"/proc does not list the game among this program's children"};
}

/// The whole process: the software renderer, the sound mixer and the embedded server too.
void measure_rest(std::string_view what) {
  constexpr Millis watched = 6s;
  std::this_thread::sleep_for(3s); // The stars come to rest.
  const clockid_t clock = clock_of_game();
  const double before = milliseconds_on(clock);
  std::this_thread::sleep_for(watched);
  fmt::print("{}: {:.1f}% of one core\n", what,
             (milliseconds_on(clock) - before) * 100 / watched.count());
}

void measure_idling(const Display& display) {
  GameWindow game{display, {}, with_sound()};
  require(game.reaches("Title"), "show its title");
  measure_rest("still menu");
  game.press({"Return", "Return"});
  require(game.reaches("Playing"), "start a game");
  game.lose_focus();
  require(game.reaches("Paused"), "pause");
  measure_rest("paused out of focus");
}

} // namespace

int main() {
  try {
    measure_frames(2, {1920, 1080});
    measure_frames(100, {1920, 1080});
    measure_frames(100, {3840, 2160});
    const Display display;
    measure_launch(display);
    measure_idling(display);
  } catch (const std::exception& error) {
    fmt::print(stderr, "linefall-bench-game: {}\n", error.what());
    return 1;
  }
}
