#include "fake/script_client.hpp"

namespace linefall::test {

ScriptClient::ScriptClient(World& world, const std::string& address) : world_{world} {
  route.address = address;
  wire_ = world.connect(*this);
}

ScriptClient& ScriptClient::ask(std::string json) {
  std::ranges::replace(json, '\'', '"');
  return send(json, Encoding::json);
}

ScriptClient& ScriptClient::send(const std::string& frame, Encoding encoding) {
  wire_->send_up(frame, encoding);
  world_.run(2 * server::tick_interval);
  return *this;
}

pb::Error ScriptClient::refusal(const std::string& json) {
  const std::size_t before = all(pb::ServerMessage::kError).size();
  const auto errors = ask(json).all(pb::ServerMessage::kError);
  return errors.size() > before ? errors.back().error() : pb::Error{};
}

void ScriptClient::hang_up(server::Disconnect how) {
  wire_->hang_up(how);
  world_.run(2 * server::tick_interval);
}

std::vector<pb::ServerMessage> ScriptClient::all(pb::ServerMessage::MessageCase kind) const {
  std::vector<pb::ServerMessage> found;
  std::ranges::copy_if(messages_, std::back_inserter(found),
                       [&](const auto& message) { return message.message_case() == kind; });
  return found;
}

pb::ServerMessage ScriptClient::last(pb::ServerMessage::MessageCase kind) const {
  const auto found = std::find_if(messages_.rbegin(), messages_.rend(), [&](const auto& message) {
    return message.message_case() == kind;
  });
  if (found == messages_.rend()) {
    throw std::logic_error{"no message of kind " + std::to_string(kind) + " has come"};
  }
  return *found;
}

pb::Member ScriptClient::member(const std::string& name) const {
  const pb::RoomState state = room();
  const auto found = std::ranges::find(state.members(), name, &pb::Member::name);
  return found != state.members().end() ? *found : pb::Member{};
}

void ScriptClient::received(const std::string& frame, Encoding encoding) {
  const auto decoded = decode_server_frame(frame, encoding);
  messages_.insert(messages_.end(), decoded->messages().begin(), decoded->messages().end());
}

} // namespace linefall::test
