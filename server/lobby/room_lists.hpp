// Pages of the listed rooms of all nodes. A long list is costly, so its pages are kept for a
// moment.
#pragma once

#include "lobby/directory.hpp"
#include "lobby/peer_nodes.hpp"

namespace linefall::server {

/// Each of its forms is encoded at most once.
class RoomPage {
public:
  explicit RoomPage(pb::RoomList list);
  const Packet& packet() const { return packet_; }
  const std::string& json_array() const;

private:
  Packet packet_;
  mutable std::string json_array_;
};

class RoomLists {
public:
  struct Range {
    int offset = 0;
    int limit = 0;
    friend auto operator<=>(const Range&, const Range&) = default;
  };
  /// Gets null while the database is down.
  using Use = std::function<void(const RoomPage*)>;

  RoomLists(const Services& services, const Directory& rooms, const PeerNodes& nodes)
      : services_{services}, rooms_{rooms}, nodes_{nodes} {}

  void ask(Range range, const Use& use);

private:
  struct Question {
    Range range;
    Use use;
    std::shared_ptr<Allowance> payer;
  };

  const RoomPage* kept_page(Range range);
  void answer(Range range, const Use& use, const std::vector<pb::RoomSummary>& others);
  /// One query answers all who wait.
  void ask_other_nodes();

  const Services& services_;
  const Directory& rooms_;
  const PeerNodes& nodes_;
  std::map<Range, RoomPage> kept_;
  Millis kept_until_{};
  std::uint64_t kept_version_ = 0; // Of the directory.
  std::vector<Question> waiting_;
  bool asking_ = false;
};

} // namespace linefall::server
