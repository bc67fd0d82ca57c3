// The limits that keep one client from costing the others. docs/hosting.md has the setting for
// each. A LAN party of 200 behind one address stays within the defaults.
#pragma once

#include "wire/protocol.hpp"

#include <cstddef>

namespace linefall::server {

struct Limits {
  /// Whether a solo game that lags is moved on by the server. A server that is embedded for its
  /// own player turns this off, and then also lets that player pause and restart a round against
  /// the server's bots.
  bool force_solo_games = true;

  int connections = 10'000;
  int connections_per_address = 1'024;
  int rooms = 10'000;
  int rooms_per_address = 512;
  int members_per_room = 2'500;
  int bots = 1'000;
  int bots_per_address = 250;

  int message_bytes = max_client_frame_bytes;
  int nesting = max_nesting;

  // For each connection. Five seconds' worth may come at once, as after a stall.
  int messages_per_second = 400;
  int actions_per_second = 1'000;
  int bytes_per_second = 65'536;

  // For each address. The whole period's worth may come at once.
  int new_names_per_hour = 400;
  int wrong_passwords_per_minute = 250;
  int requests_per_minute = 12'000;
  int reports_per_hour = 200;
  /// Of the rooms' thread, for each address. Ordinary play is not counted.
  int work_percent = 10;

  Millis hello_time = 10s;
  /// Of a connection that sends nothing, and does not answer a WebSocket ping.
  Millis silence_time = 30s;
  /// Of a connection that is in no room or queue, and asks nothing.
  Millis idle_time = 1h;

  /// With more than this waiting to be written, a viewer's snapshots are skipped until it drains.
  int slow_reader_bytes = 65'536;
  /// With more than this, the connection is dropped.
  int outbox_bytes = 1'048'576;
  // Of HTTP replies that are made for their request, such as replays, and not yet written.
  int reply_kibibytes = 262'144;
  int reply_kibibytes_per_address = 32'768;
};

} // namespace linefall::server
