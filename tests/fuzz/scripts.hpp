// What three clients might say to a lobby. Each line is a frame, after the byte that leads it in a
// Conversation.
#pragma once

#include "fake/real_client.hpp"
#include "wire/frames.hpp"

namespace linefall::test {

inline std::vector<std::vector<std::string>> scripts(Encoding encoding) {
  // With "@", "A" and "B" the clients speak at once, and with "p", "q" and "r" after 3 seconds.
  const std::vector<std::string> opening{
      "@{'hello': {'protocolVersion': 1, 'name': 'Al', 'predicts': true, 'wantsReplays': true}}",
      "A{'hello': {'protocolVersion': 1, 'kind': 'CLIENT_KIND_BOT'}}",
      "B{'hello': {'protocolVersion': 1, 'kind': 'CLIENT_KIND_VIEWER'}}"};
  const std::string inputs = "{'inputs': {'round': 1, 'epoch': 1, 'reached': 90, 'hash': 1, "
                             "'inputs': [{'at': 1, 'action': 'hardDrop'}, "
                             "{'at': 2, 'accept': 1}, {'at': 3, 'handling': {'das': 9}}, {'at': 4, "
                             "'paused': true}, {'at': 4, 'paused': false}]}}";
  std::vector<std::vector<std::string>> all{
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
       "@{'setReady': {'ready': true}}", "p" + inputs, "@{'setAutoMode': {'on': true}}",
       "@{'restart': {}}", "@{'pong': {'serverTime': 1100}}", "B{'listRooms': {}}"},
      {"@{'claim': {'name': 'Al'}}", "A{'quickMatch': {}}", "@{'quickMatch': {}}", "p{'leave': {}}",
       "q{'leave': {}}"}};
  for (std::vector<std::string>& script : all) {
    script.insert(script.begin(), opening.begin(), opening.end());
    for (std::string& line : script) {
      line = line[0] + encode(request_of(line.substr(1)), encoding);
    }
  }
  return all;
}

} // namespace linefall::test
