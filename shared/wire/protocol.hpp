// The generated messages, and the constants that both ends of a connection agree on.
#pragma once

#include "engine/time.hpp"
#include "linefall/v1/client.pb.h"
#include "linefall/v1/server.pb.h"

namespace linefall {

namespace pb = v1;

inline constexpr std::uint32_t protocol_version = 1;

/// What Hello and Welcome may list.
namespace feature {
inline constexpr std::string_view rules = "rules";
inline constexpr std::string_view races = "races";
inline constexpr std::string_view ranked_sets = "ranked_sets";
inline constexpr std::string_view queue_status = "queue_status";
inline constexpr std::string_view reserved_seats = "reserved_seats";
inline constexpr std::string_view club = "club";
inline constexpr std::string_view tournaments = "tournaments";
inline constexpr std::string_view devices = "devices";
inline constexpr std::string_view bot_styles = "bot_styles";
inline constexpr std::string_view room_changes = "room_changes";
inline constexpr std::string_view handling = "handling";
} // namespace feature

template <typename Greeting> bool has_feature(const Greeting& greeting, std::string_view name) {
  return std::find(greeting.features().begin(), greeting.features().end(), name) !=
         greeting.features().end();
}

/// The largest frame that a client may send.
inline constexpr std::size_t max_client_frame_bytes = 32'768;

/// How deep the brackets of a JSON frame may go.
inline constexpr int max_nesting = 16;

/// No date or server time is later, so sums of them are safe, even in nanoseconds.
inline constexpr Millis latest_time = std::chrono::years{200};

/// How long a dropped player keeps its name and its seat.
inline constexpr Millis resume_window = 20s;

/// How often a predicting seat sends a batch while its board is changing, and while it is not.
inline constexpr Millis active_flush_interval = 50ms;
inline constexpr Millis idle_flush_interval = 200ms;

enum class PlayerId : std::uint32_t { nobody = 0 };

constexpr std::uint32_t to_wire(PlayerId id) {
  return static_cast<std::uint32_t>(id);
}

/// Board times fit 32 bits for 24 days.
constexpr std::int32_t to_wire(Millis time) {
  return static_cast<std::int32_t>(time.count());
}

} // namespace linefall
