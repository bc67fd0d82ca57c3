#include "room/moderation.hpp"

#include "interfaces/player_names.hpp"
#include "wire/text.hpp"

namespace linefall::server {
namespace {

/// Past this, the oldest is forgotten.
constexpr std::size_t most_sanctions = 1000;
constexpr std::size_t most_aliases = 8;

bool is_guest_beside(const Subject& subject, const Subject& sanctioned) {
  return !subject.account && subject.address == sanctioned.address;
}

/// A guest who comes from the same address with the same chosen name is taken for the same person.
bool is_namesake(const Subject& subject, const Subject& sanctioned) {
  return is_guest_beside(subject, sanctioned) && !subject.guest_name.empty() &&
         subject.guest_name == sanctioned.guest_name;
}

} // namespace

Subject subject_of(const Player& player) {
  const bool chosen = !player.account && !is_reserved_name(player.asked_name);
  return {.account = player.account_id(),
          .guest_key = player.guest_key,
          .address = player.address,
          .guest_name = chosen ? case_folded(player.asked_name) : ""};
}

bool Moderation::Sanction::is_of(const Subject& other) const {
  return subject.is_same_person(other) || std::ranges::any_of(aliases, [&](const Identity& alias) {
           return alias.account ? alias.account == other.account
                                : alias.guest_key == other.guest_key;
         });
}

/// The first ones are kept, so that a row of new names cannot push out the one that it was given
/// to.
void Moderation::Sanction::add_alias(const Identity& alias) {
  if (aliases.size() < most_aliases && std::ranges::count(aliases, alias) == 0) {
    aliases.push_back(alias);
  }
}

Moderation::Moderation(const pb::Booking& booking) {
  for (const pb::StoredSanction& in : booking.sanctions()) {
    const auto account = in.has_account() ? std::optional{AccountId{in.account()}} : std::nullopt;
    sanctions_.push_back({.penalty = in.ban() ? Penalty::ban : Penalty::mute,
                          .subject = {account, in.guest_key(), in.address(), in.guest_name()},
                          .covers_address = in.covers_address(),
                          .given_by = in.by_stand_in() ? GivenBy::stand_in : GivenBy::owner});
    for (const pb::StoredIdentity& alias : in.aliases()) {
      sanctions_.back().add_alias(identity_from(alias));
    }
  }
}

bool Moderation::applies(Penalty penalty, const Subject& subject,
                         std::string_view host_address) const {
  return std::ranges::any_of(sanctions_, [&](const Sanction& sanction) {
    const bool by_address = sanction.covers_address && subject.address != host_address &&
                            is_guest_beside(subject, sanction.subject);
    return sanction.penalty == penalty &&
           (sanction.is_of(subject) || by_address || is_namesake(subject, sanction.subject));
  });
}

void Moderation::add(Penalty penalty, const Subject& subject, std::string_view host_address,
                     GivenBy given_by) {
  std::erase_if(sanctions_, [&](const Sanction& sanction) {
    return sanction.penalty == penalty && sanction.is_of(subject);
  });
  if (sanctions_.size() >= most_sanctions) {
    sanctions_.erase(sanctions_.begin());
  }
  sanctions_.push_back({penalty, subject, subject.address != host_address, given_by});
}

void Moderation::lift_bans_of_stand_ins() {
  std::erase_if(sanctions_, [](const Sanction& sanction) {
    return sanction.penalty == Penalty::ban && sanction.given_by == GivenBy::stand_in;
  });
}

void Moderation::unmute(const Subject& subject) {
  std::erase_if(sanctions_, [&](const Sanction& sanction) {
    return sanction.penalty == Penalty::mute &&
           (sanction.is_of(subject) || is_namesake(subject, sanction.subject));
  });
  for (Sanction& sanction : sanctions_) {
    if (sanction.penalty == Penalty::mute && is_guest_beside(subject, sanction.subject)) {
      sanction.covers_address = false;
    }
  }
}

void Moderation::follow(const Subject& subject, std::string_view host_address) {
  for (Sanction& sanction : sanctions_) {
    Subject& known = sanction.subject;
    if (!sanction.is_of(subject)) {
      continue;
    }
    if (known.account && subject.account && known.account != subject.account) {
      sanction.add_alias({.account = known.account});
    }
    if (known.guest_key != subject.guest_key) {
      sanction.add_alias({.guest_key = known.guest_key});
    }
    if (known.address != subject.address) {
      sanction.covers_address = subject.address != host_address;
    }
    known = {.account = subject.account ? subject.account : known.account,
             .guest_key = subject.guest_key,
             .address = subject.address,
             .guest_name = subject.guest_name.empty() || known.guest_name.empty()
                               ? known.guest_name
                               : subject.guest_name};
  }
}

void Moderation::store(pb::Booking& booking) const {
  for (const Sanction& sanction : sanctions_) {
    pb::StoredSanction& out = *booking.add_sanctions();
    out.set_ban(sanction.penalty == Penalty::ban);
    if (sanction.subject.account) {
      out.set_account(static_cast<std::int64_t>(*sanction.subject.account));
    }
    out.set_guest_key(sanction.subject.guest_key);
    out.set_address(sanction.subject.address);
    out.set_guest_name(sanction.subject.guest_name);
    out.set_covers_address(sanction.covers_address);
    out.set_by_stand_in(sanction.given_by == GivenBy::stand_in);
    for (const Identity& alias : sanction.aliases) {
      *out.add_aliases() = stored(alias);
    }
  }
}

} // namespace linefall::server
