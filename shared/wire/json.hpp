// The protocol's messages as JSON. This alone needs protobuf's reflection, which the browser's
// build leaves out.
#pragma once

#include "wire/result.hpp"

#include <google/protobuf/message_lite.h>

#include <optional>

namespace linefall {

enum class UnknownFields : std::uint8_t { refused, ignored };

std::string to_json(const google::protobuf::MessageLite& message);

/// `nesting` is how deep the brackets may go.
[[nodiscard]] std::optional<Problem> from_json(google::protobuf::MessageLite& message,
                                               std::string_view text, UnknownFields unknown,
                                               int nesting);

} // namespace linefall
