// Three clients talk to a real lobby. A frame's first byte says who sends it, and how much time
// passes first. Whatever they say, every frame back must parse, and every replay must verify.
#pragma once

#include "fuzz/fuzz.hpp"
#include "simulation/audit.hpp"
#include "wire/frames.hpp"

#include <unordered_set>

namespace linefall::test {

inline std::vector<std::string> conversations(Encoding encoding) {
  // With "@", "A" and "B" the clients speak at once, and with "p", "q" and "r" after 3 seconds.
  const std::vector<std::string> opening{
      "@{'hello': {'protocolVersion': 1, 'name': 'Al', 'predicts': true, 'wantsReplays': true}}",
      "A{'hello': {'protocolVersion': 1, 'kind': 'CLIENT_KIND_BOT'}}",
      "B{'hello': {'protocolVersion': 1, 'kind': 'CLIENT_KIND_VIEWER'}}"};
  const std::string inputs = "{'inputs': {'round': 1, 'epoch': 1, 'reached': 90, 'hash': 1, "
                             "'inputs': [{'at': 1, 'action': 'hardDrop'}, "
                             "{'at': 2, 'accept': 1}, {'at': 3, 'handling': {'das': 9}}, {'at': 4, "
                             "'paused': true}, {'at': 4, 'paused': false}]}}";
  const std::vector<std::vector<std::string>> scripts{
      {"@{'join': {'room': 'a', 'settings': {'rules': {'startingGarbage': 16, 'lockDelay': 9}}}}",
       "A{'join': {'room': 'a'}}", "B{'join': {'room': 'a'}}", "@{'setReady': {'ready': true}}",
       "p" + inputs, "A{'act': {'actions': ['hold', 'left', 'hardDrop']}}",
       "B{'follow': {'playerId': 1}}", "@{'setTargeting': {'targeting': 2}}", "A{'stand': {}}",
       "A{'sit': {}}"},
      {"@{'join': {'room': 'a', 'password': 'p'}}", "A{'join': {'room': 'a', 'password': 'p'}}",
       "@{'addBot': {'piecesPerSecond': 3}}",
       "@{'configure': {'teams': 2, 'seats': 3, 'firstTo': 2, 'spectatorDelay': 9}}",
       "@{'setTeam': {'playerId': 2, 'team': 2}}",
       "@{'setHandicap': {'playerId': 2, 'handicap': {'extraGarbage': 3}}}", "@{'startRound': {}}",
       "p{'abortRound': {}}", "@{'mute': {'playerId': 2, 'muted': true}}",
       "A{'say': {'text': 'hi'}}", "@{'kick': {'playerId': 4, 'ban': true}}",
       "@{'passHost': {'playerId': 2}}"},
      {"@{'join': {'seed': 1, 'settings': {'rules': {'mode': 'sprint'}}}}",
       "@{'setReady': {'ready': true}}", "P" + inputs, "@{'setAutoMode': {'on': true}}",
       "@{'restart': {}}", "@{'pong': {'serverTime': 1100}}", "B{'listRooms': {}}"},
      {"@{'claim': {'name': 'Al'}}", "A{'quickMatch': {}}", "@{'quickMatch': {}}", "P{'leave': {}}",
       "q{'leave': {}}"}};
  std::vector<std::string> all;
  for (std::vector<std::string> script : scripts) {
    script.insert(script.begin(), opening.begin(), opening.end());
    std::string& input = all.emplace_back();
    for (const std::string& line : script) {
      input.append(input.empty() ? "" : frame_gap)
          .append(1, line[0])
          .append(encode(request_of(line.substr(1)), encoding));
    }
  }
  return all;
}

/// Most inputs begin as an earlier one did, so most of what there is to check has been checked.
inline bool is_new(std::string_view bytes) {
  static std::unordered_set<std::size_t> seen;
  if (seen.size() > 1'000'000) {
    seen.clear();
  }
  return seen.insert(std::hash<std::string_view>{}(bytes)).second;
}

class Talker final : public Endpoint {
public:
  explicit Talker(World& world) : wire{world.connect(*this)} {}

  void opened() override {}
  void received(const std::string& frame, Encoding encoding) override {
    require(!is_new(frame) || decode_server_frame(frame, encoding));
  }
  void closed() override {}

  std::shared_ptr<Wire> wire;
};

inline void converse(std::string_view input, Encoding encoding) {
  World world;
  const std::array clients{&world.add<Talker>(), &world.add<Talker>(), &world.add<Talker>()};
  for (const std::string_view frame : frames_of(input)) {
    const unsigned lead = frame.empty() ? 0 : static_cast<unsigned char>(frame[0]);
    for (const Millis until = world.now() + (lead >> 4U & 3U) * 1s;
         world.now() < std::min<Millis>(until, 30s);) {
      world.leap(200ms);
    }
    Wire& wire = *clients[(lead & 3U) % clients.size()]->wire;
    if ((lead & 15U) == 15) {
      wire.hang_up(server::Disconnect::dropped);
    } else if (!frame.empty()) {
      wire.send_up(std::string{frame.substr(1)}, encoding);
    }
    world.leap(server::tick_interval);
  }
  world.leap(server::tick_interval);
  for (const Finished& round : world.finished()) {
    require(round.result.aborted() || !audit_replay(round.match));
  }
}

} // namespace linefall::test
