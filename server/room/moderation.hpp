// A room's mutes and bans, and whom each applies to.
//
// One applies to the person that it was given to, under any name and at any address. A guest can
// become a new guest at will, so it also applies to guests who arrive from that person's address,
// unless the host shares it. At the host's address it still applies to a guest who chooses the
// same name, unless two had that name when it was given. It never applies to another claimed name.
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

/// A stand-in is the host while the room's owner is away.
enum class GivenBy : std::uint8_t { owner, stand_in };

class Moderation {
public:
  /// With the mutes and bans that the room had on another node.
  explicit Moderation(const pb::Booking& booking);

  bool applies(Penalty penalty, const Subject& subject, std::string_view host_address) const;
  void add(Penalty penalty, const Subject& subject, std::string_view host_address,
           GivenBy given_by = GivenBy::owner);
  void lift_bans_of_stand_ins();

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
    GivenBy given_by{};
    std::vector<Identity> aliases; ///< The keys and accounts that the subject had before.

    bool is_of(const Subject& other) const;
    void add_alias(const Identity& alias);
  };

  std::vector<Sanction> sanctions_;
};

} // namespace linefall::server
