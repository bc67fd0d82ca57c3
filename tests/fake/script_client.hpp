// A client with no logic of its own in a fake World: it sends what a test types, as JSON.
#pragma once

#include "fake/world.hpp"

namespace linefall::test {

class ScriptClient final : public Endpoint {
public:
  explicit ScriptClient(World& world, const std::string& address = "10.0.0.1");

  /// Sends a text frame, with ' for ", and lets the answers arrive.
  ScriptClient& ask(std::string json);
  ScriptClient& send(const std::string& frame, Encoding encoding);

  /// Sends a frame, and lets no time pass.
  void put(const std::string& frame, Encoding encoding) { wire_->send_up(frame, encoding); }

  /// Asks, and returns the error that this brought; one with no code if it brought none.
  pb::Error refusal(const std::string& json);

  void hang_up(server::Disconnect how);
  bool is_closed() const { return closed_; }

  const std::vector<pb::ServerMessage>& messages() const { return messages_; }
  std::vector<pb::ServerMessage> all(pb::ServerMessage::MessageCase kind) const;

  /// Throws if there is none.
  pb::ServerMessage last(pb::ServerMessage::MessageCase kind) const;

  pb::RoomState room() const { return last(pb::ServerMessage::kRoomState).room_state(); }
  std::uint32_t id() const { return last(pb::ServerMessage::kWelcome).welcome().player_id(); }
  pb::Member member(const std::string& name) const;

  void opened() override {}
  void received(const std::string& frame, Encoding encoding) override;
  void closed() override { closed_ = true; }

private:
  World& world_;
  std::shared_ptr<Wire> wire_;
  std::vector<pb::ServerMessage> messages_;
  bool closed_ = false;
};

} // namespace linefall::test
