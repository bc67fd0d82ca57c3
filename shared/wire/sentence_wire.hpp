// The server's sentences in its messages.
#pragma once

#include "language/sentence.hpp"
#include "wire/protocol.hpp"
#include "wire/result.hpp"

namespace linefall {

/// For an Error, a Left, a Chat or a ClubAnswer.
template <class Message> void set_sentence(Message& message, const SentenceParts& parts) {
  if (!parts.code.empty()) {
    message.mutable_sentence()->set_code(parts.code);
    message.mutable_sentence()->mutable_values()->Assign(parts.values.begin(), parts.values.end());
  }
}

/// For a check that clients and the server share. Its text is in the chosen language, and a server
/// that refuses a request for it sends the code too.
Problem problem_of(Sentence said);

/// Printable and cut short: for a value that its sentence puts in quotation marks.
std::string quotable(std::string_view text);

/// What a code says alone, in English. Empty for an unknown one.
std::string_view meaning_of(pb::ErrorCode code);

/// Rewrites the text that the server has made for people in the chosen language. What people have
/// typed stays as it is. A refusal with no known sentence gets the meaning of its code, and then
/// its English, which names the cause.
void translate_server_text(pb::ServerMessage& message);

} // namespace linefall
