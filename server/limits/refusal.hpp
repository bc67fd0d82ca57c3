// Why a request was not carried out.
#pragma once

#include "wire/protocol.hpp"
#include "wire/result.hpp"

#include <optional>

namespace linefall::server {

/// A function that handles a request returns one of these, or nothing if it carried it out.
struct Refusal {
  pb::ErrorCode code{};
  std::string why;
};

inline Refusal invalid(const Problem& problem) {
  return {pb::ERROR_CODE_INVALID, problem.why};
}

inline Refusal shutting_down() {
  return {pb::ERROR_CODE_UNAVAILABLE, "the server is shutting down"};
}

inline Refusal database_down() {
  return {pb::ERROR_CODE_UNAVAILABLE,
          "the server cannot use its database just now; try again later"};
}

inline Refusal auto_mode_forbidden() {
  return {pb::ERROR_CODE_FORBIDDEN, "auto mode is not allowed in this room"};
}

inline Refusal forbidden(std::string why) {
  return {pb::ERROR_CODE_FORBIDDEN, std::move(why)};
}

inline Refusal wrong_state(std::string why) {
  return {pb::ERROR_CODE_WRONG_STATE, std::move(why)};
}

} // namespace linefall::server
