#include "wire/request_names.hpp"

namespace linefall {

// The browser's build has no reflection to ask.
std::string_view name_of_request(const pb::ClientMessage& message) {
  using Message = pb::ClientMessage;
  static constexpr auto names = std::to_array<std::pair<Message::RequestCase, std::string_view>>({
      {Message::kInputs, "inputs"},
      {Message::kAct, "act"},
      {Message::kPong, "pong"},
      {Message::kHello, "hello"},
      {Message::kListRooms, "list_rooms"},
      {Message::kJoin, "join"},
      {Message::kLeave, "leave"},
      {Message::kQuickMatch, "quick_match"},
      {Message::kClaim, "claim"},
      {Message::kSignIn, "sign_in"},
      {Message::kRename, "rename"},
      {Message::kDeleteAccount, "delete_account"},
      {Message::kRecover, "recover"},
      {Message::kClub, "club"},
      {Message::kSit, "sit"},
      {Message::kStand, "stand"},
      {Message::kSetReady, "set_ready"},
      {Message::kRestart, "restart"},
      {Message::kSetAutoMode, "set_auto_mode"},
      {Message::kSetTargeting, "set_targeting"},
      {Message::kFollow, "follow"},
      {Message::kSay, "say"},
      {Message::kSetTeam, "set_team"},
      {Message::kConfigure, "configure"},
      {Message::kStartRound, "start_round"},
      {Message::kAbortRound, "abort_round"},
      {Message::kSetHandicap, "set_handicap"},
      {Message::kKick, "kick"},
      {Message::kMute, "mute"},
      {Message::kPassHost, "pass_host"},
      {Message::kAddBot, "add_bot"},
      {Message::kSetScore, "set_score"},
      {Message::kSetOnHold, "set_on_hold"},
  });
  for (const auto& [request, name] : names) {
    if (request == message.request_case()) {
      return name;
    }
  }
  return {};
}

} // namespace linefall
