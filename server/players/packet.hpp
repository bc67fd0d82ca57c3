// A server message that is encoded at most once in each encoding, however many clients get it.
#pragma once

#include "wire/frames.hpp"
#include "wire/sentence_wire.hpp"

namespace linefall::server {

/// Chat from the room itself.
inline pb::ServerMessage announcement(const Sentence& said) {
  pb::ServerMessage message;
  message.mutable_chat()->set_text(said.text);
  set_sentence(*message.mutable_chat(), said.parts);
  return message;
}

inline pb::ServerMessage server_announcement(const Sentence& said) {
  pb::ServerMessage message = announcement(said);
  message.mutable_chat()->set_from_server(true);
  return message;
}

/// A result for a client that was not connected to the room when it was first sent.
inline pb::ServerMessage as_repeat(pb::ServerMessage result) {
  result.mutable_round_ended()->set_repeat(true);
  return result;
}

class Packet {
public:
  explicit Packet(const pb::ServerMessage& message) : binary_{message.SerializeAsString()} {}

  /// Most packets are only ever sent in binary, so the message is not kept until it is asked for.
  const pb::ServerMessage& message() const { return unpacked().message; }

  const std::string& bytes(Encoding encoding) const {
    if (encoding == Encoding::binary) {
      return binary_;
    }
    Unpacked& forms = unpacked();
    if (forms.json.empty()) {
      forms.json = encode(forms.message, encoding);
    }
    return forms.json;
  }

private:
  struct Unpacked {
    pb::ServerMessage message;
    std::string json;
  };

  Unpacked& unpacked() const {
    if (!unpacked_) {
      unpacked_ = std::make_shared<Unpacked>();
      parse_binary(binary_, unpacked_->message);
    }
    return *unpacked_;
  }

  std::string binary_;
  mutable std::shared_ptr<Unpacked> unpacked_;
};

} // namespace linefall::server
