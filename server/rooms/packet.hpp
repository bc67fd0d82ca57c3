// A server message that is encoded at most once in each encoding, however many clients get it.
#pragma once

#include "wire/frames.hpp"

namespace linefall::server {

/// Chat from the room itself.
inline pb::ServerMessage announcement(const std::string& text) {
  pb::ServerMessage message;
  message.mutable_chat()->set_text(text);
  return message;
}

inline pb::ServerMessage server_announcement(const std::string& text) {
  pb::ServerMessage message = announcement(text);
  message.mutable_chat()->set_from_server(true);
  return message;
}

class Packet {
public:
  explicit Packet(pb::ServerMessage message) : message_{std::move(message)} {}

  const pb::ServerMessage& message() const { return message_; }

  const std::string& bytes(Encoding encoding) const {
    std::string& bytes = encoding == Encoding::binary ? binary_ : json_;
    if (bytes.empty()) {
      bytes = encode(message_, encoding);
    }
    return bytes;
  }

private:
  pb::ServerMessage message_;
  mutable std::string binary_;
  mutable std::string json_;
};

} // namespace linefall::server
