// What one address can cost the others, within the default limits.
#include "bench/server/flooders.hpp"
#include "bench/server/gauges.hpp"
#include "bench/server/runs.hpp"
#include "fake/real_client.hpp"
#include "load/frames.hpp"
#include "load/largest_replay.hpp"
#include "storage/files.hpp"
#include "wire/frames.hpp"
#include "wire/replay_file.hpp"

#include <fmt/format.h>
#include <netinet/in.h>

#include <list>
#include <regex>

namespace linefall::test {
namespace {

constexpr Millis flood_time = 6s;
constexpr int frames_per_second = 350;
constexpr std::size_t largest_steps = max_step_bytes - 64;

/// Where a flood's connections are when it begins.
enum class Place : std::uint8_t { nowhere, own_rooms, own_games, one_room, http };

struct Flood {
  std::string name;
  Place place{};
  /// In turn. In each, ' stands for ", and # for a number that is never the same.
  std::vector<std::string> requests;
  Encoding encoding = Encoding::json;
  bool hangs_up = false;
};

std::vector<Flood> all_floods() {
  const auto club = [](const std::string& request) { return "{'club': {" + request + "}}"; };
  std::vector<Flood> floods{
      {"hello, join and drop", Place::one_room, {}, Encoding::json, true},
      {"malformed", Place::nowhere, {"{'x': [[[1]]]}"}},
      {"pong", Place::nowhere, {"{'pong': {}}"}, Encoding::binary},
      {"listRooms", Place::nowhere, {"{'listRooms': {}}"}},
      {"join, guessing", Place::nowhere, {"{'join': {'room': 'g#', 'existingOnly': true}}"}},
      {"join, creating", Place::nowhere, {"{'join': {}}"}},
      {"join and leave", Place::one_room, {"{'leave': {}}", "{'join': {'room': 'ADDRESS'}}"}},
      {"quickMatch", Place::nowhere, {"{'quickMatch': {}}", "{'leave': {}}"}},
      {"claim, rename",
       Place::nowhere,
       {"{'claim': {'name': 'c#'}}", "{'rename': {'name': 'r#'}}"}},
      {"signIn, recover, delete",
       Place::nowhere,
       {"{'signIn': {'secret': 's#'}}", "{'recover': {'code': '#'}}",
        "{'deleteAccount': {'secret': '#'}}"}},
      {"club get",
       Place::nowhere,
       {club("'get': '/api/replays/2'"), club("'get': '/api/matches'")}},
      {"club commands",
       Place::nowhere,
       {"{'claim': {'name': 't#'}}", club("'createTournament': {'name': 'Cup #'}"),
        club("'tournament': {'id': 1, 'action': 'enter'}"), club("'report': {'matchId': 1}"),
        club("'moderate': {'action': 'reports'}")}},
      {"sit, stand", Place::one_room, {"{'stand': {}}", "{'sit': {}}"}},
      {"setReady", Place::one_room, {"{'setReady': {'ready': true}}", "{'setReady': {}}"}},
      {"say", Place::one_room, {"{'say': {'text': '" + std::string(140, 'x') + "'}}"}},
      {"a member's other requests",
       Place::own_rooms,
       {"{'setAutoMode': {}}", "{'setTargeting': {'targeting': 1}}", "{'follow': {'playerId': #}}",
        "{'setTeam': {'team': 1}}"}},
      {"configure",
       Place::own_rooms,
       {"{'configure': {'seats': 3}}", "{'configure': {'seats': 4}}"}},
      {"addBot, start, abort",
       Place::own_rooms,
       {"{'addBot': {}}", "{'startRound': {}}", "{'abortRound': {}}"}},
      {"a host's other requests",
       Place::own_rooms,
       {"{'setOnHold': {'on': true}}", "{'setOnHold': {}}", "{'kick': {'playerId': #}}",
        "{'mute': {'playerId': #}}", "{'passHost': {'playerId': #}}",
        "{'setScore': {'playerId': #}}", "{'setHandicap': {'playerId': #}}"}},
      {"restart", Place::own_games, {"{'restart': {}}"}},
      {"act", Place::own_games, {"{'act': {'actions': ['left', 'right']}}"}},
      {"inputs", Place::own_games, {"{'inputs': {'round': 1, 'epoch': 1}}"}, Encoding::binary},
      {"connect and drop", Place::http, {"/healthz"}, Encoding::json, true}};
  for (const char* target : {"/healthz", "/", "/page/game.wasm", "/metrics", "/admin/bans",
                             "/api/rooms?limit=100&offset=#",
                             "/api/invitation?from=http://example.org&room=#", "/api/replays/1"}) {
    floods.push_back({target, Place::http, {target}});
  }
  floods.push_back(
      {"the rest of /api",
       Place::http,
       {"/api/server", "/api/leaderboard/sprint", "/api/matches?limit=100", "/api/matches/1",
        "/api/series", "/api/series/1", "/api/players?search=#", "/api/players/#",
        "/api/head-to-head?player=a&opponent=b", "/api/tournaments", "/api/tournaments/1"}});
  return floods;
}

std::string replaced(std::string text, std::string_view mark, const std::string& by) {
  const std::size_t at = text.find(mark);
  return at == std::string::npos ? text : text.replace(at, mark.size(), by);
}

std::string frame_of(std::string request, Encoding encoding) {
  if (encoding == Encoding::binary) {
    return framed(Sender::client, binary_opcode, encode(request_of(request), encoding));
  }
  std::ranges::replace(request, '\'', '"');
  return framed(Sender::client, text_opcode, request);
}

std::string get_of(const std::string& target) {
  return "GET " + target + " HTTP/1.1\r\nHost: localhost\r\n\r\n";
}

std::string opening_in(Place place, Encoding encoding, const std::string& room) {
  if (place == Place::http) {
    return get_of("/healthz");
  }
  std::string frames = frame_of(fmt::format("{{'hello': {{'protocolVersion': 1, 'predicts': {}}}}}",
                                            encoding == Encoding::binary),
                                encoding);
  if (place == Place::own_games) {
    frames += frame_of("{'join': {'settings': {'rules': {'mode': 'marathon'}}}}", encoding) +
              frame_of("{'setReady': {'ready': true}}", encoding);
  } else if (place != Place::nowhere) {
    frames += frame_of(
        fmt::format("{{'join': {{'room': '{}', 'settings': {{'autoStart': 'AUTO_START_OFF'}}}}}}",
                    place == Place::one_room ? room : ""),
        encoding);
  }
  return frames;
}

FloodPlan plan_of(const Flood& flood, std::uint32_t address, int connections) {
  const std::string room = std::to_string(address);
  const auto next = [flood, room, turns = std::vector<std::size_t>(connections),
                     known = std::map<std::string, std::string>{}, number = 0](int index) mutable {
    const std::string& request = flood.requests[turns[index]++ % flood.requests.size()];
    const std::string text =
        replaced(replaced(request, "#", std::to_string(++number)), "ADDRESS", room);
    if (flood.encoding == Encoding::binary) { // Encoding each would take all of the load's core.
      return known.contains(text) ? known[text] : known[text] = frame_of(text, flood.encoding);
    }
    return flood.place == Place::http ? get_of(text) : frame_of(text, flood.encoding);
  };
  return {
      .address = address,
      .connections = connections,
      .websocket = flood.place != Place::http,
      .opening = [opening = opening_in(flood.place, flood.encoding, room)](int) { return opening; },
      .next = next,
      .per_second = flood.hangs_up ? 0 : frames_per_second,
      .hangs_up = flood.hangs_up};
}

struct Reading {
  double share = 0;
  Millis delay{};
  std::int64_t upsets = 0;
};

/// Each reading has a new server, since a flood leaves rooms and absent players behind.
Reading beside_duels(const std::filesystem::path& data_to_copy,
                     const std::optional<FloodPlan>& plan) {
  const TemporaryFolder data;
  std::filesystem::copy(data_to_copy, data.path());
  ServerProcess server{{"--data-dir", data.path(), "--metrics-token=a", "--admin-token=b"}};
  const pid_t pid = server.process().pid();
  share_cores_with(pid);
  Crowd crowd{server.port()};
  for (int room = 0; room < 500; ++room) {
    const Part part{.room = fmt::format("room {}", room), .spectates = room >= 20, .stamina = 24h};
    const Visitor& one = crowd.add(part);
    if (!part.spectates) {
      crowd.add(part).watched = &one;
    }
    crowd.run(2ms);
  }
  std::optional<Flooders> flooders;
  if (plan) {
    flooders.emplace(server.port(), *plan);
    crowd.run_until([&] { return flooders->ready(); });
  }
  crowd.run(3s);
  if (flooders) {
    flooders->begin();
  }
  crowd.tally.lock_delays.clear();
  const double before = main_thread_seconds(pid);
  crowd.run(flood_time);
  return {(main_thread_seconds(pid) - before) / std::chrono::duration<double>{flood_time}.count(),
          percentile_99(crowd.tally.lock_delays), crowd.tally.corrections + crowd.tally.drops};
}

/// The bytes a second for each member, while one toggles ready twice a second.
double bytes_for_each_member(int members, const std::string& hello, Encoding encoding) {
  constexpr int members_of_an_address = 120;
  ServerProcess server;
  const std::string opening = frame_of("{'hello': {'protocolVersion': 1" + hello + "}}", encoding) +
                              frame_of("{'join': {'room': 'hall'}}", encoding);
  FloodPlan plan{.address = INADDR_LOOPBACK,
                 .opening = [&](int) -> const std::string& { return opening; },
                 .next =
                     [encoding, ready = false](int) mutable {
                       ready = !ready;
                       return frame_of(fmt::format("{{'setReady': {{'ready': {}}}}}", ready),
                                       encoding);
                     },
                 .per_second = 2};
  std::list<Flooders> groups;
  for (int present = 0; present < members; present += plan.connections) {
    plan.connections = present == 0 ? 1 : std::min(members_of_an_address, members - present);
    ++plan.address;
    groups.emplace_back(server.port(), plan);
    eventually([&] { return groups.back().ready(); });
    std::this_thread::sleep_for(100ms);
  }
  const auto bytes = [&] {
    std::int64_t sum = 0;
    for (const Flooders& group : groups) {
      sum += group.bytes_read();
    }
    return sum;
  };
  groups.front().begin();
  std::this_thread::sleep_for(2s);
  const std::int64_t before = bytes();
  std::this_thread::sleep_for(5s);
  return static_cast<double>(bytes() - before) / 5 / members;
}

} // namespace

void run_floods(int connections) {
  const TemporaryFolder replays;
  store_replay(replays.path(), replay_with_step_bytes(largest_steps));
  store_replay(replays.path(), replay_with_step_bytes(500'000));
  const Reading quiet = beside_duels(replays.path(), std::nullopt);
  fmt::print(
      "Alone, 20 duels among 500 rooms take {:.1f}% of the rooms' thread, with a p99 of {} ms.\n"
      "{:<48}more of the thread  more p99, ms  corrections and drops\n",
      100 * quiet.share, quiet.delay.count(), fmt::format("From {} connections", connections));
  const char* only = std::getenv("LINEFALL_FLOODS");
  for (const Flood& flood : all_floods()) {
    if (only != nullptr && !std::regex_search(flood.name, std::regex{only})) {
      continue;
    }
    const Reading loud =
        beside_duels(replays.path(), plan_of(flood, INADDR_LOOPBACK + 1, connections));
    fmt::print("{:<48}{:>17.1f}%  {:>12}  {:>21}\n", flood.name, 100 * (loud.share - quiet.share),
               (loud.delay - quiet.delay).count(), loud.upsets);
    (void)std::fflush(stdout);
  }
}

void run_large_room(int members) {
  const Poller raises_the_limit_on_files;
  for (const auto& [name, hello, encoding] :
       {std::tuple{"A released client", "", Encoding::binary},
        std::tuple{"The same in JSON", "", Encoding::json},
        std::tuple{"With room_changes", ", 'features': ['room_changes']", Encoding::binary}}) {
    const double few = bytes_for_each_member(members / 10, hello, encoding);
    const double many = bytes_for_each_member(members, hello, encoding);
    fmt::print("{}: {:.0f} bytes a second among {}, and {:.0f} among {}: {:.2f} times\n", name, few,
               members / 10, many, members, many / few);
  }
}

void run_largest_replay(int /*unused*/) {
  const TemporaryFolder data;
  std::array<double, 2> verifying{}; // The peak in KiB, for a tiny replay and for the largest.
  for (int index = 0; const std::size_t steps : {std::size_t{100}, largest_steps}) {
    const Replay replay = replay_with_step_bytes(steps);
    store_replay(data.path(), replay);
    (void)write_atomically(data.path() / "replay", encode_replay(replay));
    Process verify{{"/usr/bin/time", "--format=%M", program("linefall-cli"), "verify",
                    data.path() / "replay"}};
    if (verify.wait() != 0) {
      throw std::runtime_error{"verify, which needs /usr/bin/time here, has failed: " +
                               verify.err()};
    }
    verifying[index++] = std::stod(verify.err());
  }
  ServerProcess server{{"--data-dir", data.path()}};
  const pid_t pid = server.process().pid();
  server.get("/api/replays/1");
  const double before = resident_kibibytes(pid);
  const double size = static_cast<double>(server.get("/api/replays/2").size()) / 1024;
  fmt::print("A replay of {:.0f} KiB is served in {:.2f} times its size, and verified in {:.2f}.\n",
             size, (peak_kibibytes(pid) - before) / size, (verifying[1] - verifying[0]) / size);
}

} // namespace linefall::test
