// Why a request was not carried out.
#pragma once

#include "wire/protocol.hpp"
#include "wire/result.hpp"
#include "wire/sentence_wire.hpp"

#include <optional>

namespace linefall::server {

/// A function that handles a request returns one of these, or nothing if it carried it out.
struct Refusal {
  Refusal() = default;
  Refusal(pb::ErrorCode error, Sentence said)
      : code{error}, why{std::move(said.text)}, parts{std::move(said.parts)} {}

  Sentence sentence() const { return {why, parts}; }

  pb::ErrorCode code{};
  std::string why;
  SentenceParts parts; ///< Of `why`.
};

/// A template, so that `invalid({"text"})` means a Problem.
template <std::same_as<Sentence> Said> Refusal invalid(Said why) {
  return {pb::ERROR_CODE_INVALID, std::move(why)};
}

inline Refusal invalid(const Problem& problem) {
  return {pb::ERROR_CODE_INVALID, {problem.why, problem.parts}};
}

inline Refusal shutting_down() {
  return {pb::ERROR_CODE_UNAVAILABLE, sentence("shutting_down")};
}

inline Refusal database_down() {
  return {pb::ERROR_CODE_UNAVAILABLE, sentence("database_down")};
}

inline Refusal unknown_request() {
  return {pb::ERROR_CODE_MALFORMED, "the message has no request that this server knows"};
}

inline Refusal name_taken(std::string_view name) {
  return {pb::ERROR_CODE_NAME_TAKEN, sentence("name_taken", quotable(name))};
}

inline Refusal auto_mode_forbidden() {
  return {pb::ERROR_CODE_FORBIDDEN, sentence("auto_mode_forbidden")};
}

inline Refusal forbidden(Sentence why) {
  return {pb::ERROR_CODE_FORBIDDEN, std::move(why)};
}

inline Refusal wrong_state(Sentence why) {
  return {pb::ERROR_CODE_WRONG_STATE, std::move(why)};
}

} // namespace linefall::server
