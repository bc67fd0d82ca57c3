// A room's mutes and bans, and whom each applies to.
//
// One applies to the person that it was given to, under any name and at any address. A guest can
// become a new guest at will, so it also applies to guests who arrive from that person's address,
// unless the host shares it. It never applies to another claimed name.
#pragma once

#include "players/player.hpp"

namespace linefall::server {

/// All that a mute or a ban can go by.
struct Subject {
  std::optional<AccountId> account;
  std::string guest_key; ///< Of their connection, whether or not they have signed in.
  std::string address;
  std::string guest_name; ///< Folded, with no suffix. Empty unless a guest has chosen it.

  bool is_same_person(const Subject& other) const {
    return guest_key == other.guest_key || (account && account == other.account);
  }
};

Subject subject_of(const Player& player);

enum class Penalty : std::uint8_t { mute, ban };

class Moderation {
public:
  /// With the mutes and bans that the room had on another node.
  explicit Moderation(const pb::Booking& booking);

  bool applies(Penalty penalty, const Subject& subject, std::string_view host_address) const;
  void add(Penalty penalty, const Subject& subject, std::string_view host_address);

  /// Lifts the subject's own mute. One that they only share an address with no longer covers it.
  void unmute(const Subject& subject);

  /// The subject has a new name, key or address, and their own mutes and bans go by that too.
  void follow(const Subject& subject, std::string_view host_address);

  void store(pb::Booking& booking) const;

private:
  struct Sanction {
    Penalty penalty{};
    Subject subject;
    bool covers_address = false;
  };

  std::vector<Sanction> sanctions_;
};

} // namespace linefall::server
