#include "room/moderation.hpp"

#include "interfaces/player_names.hpp"
#include "wire/text.hpp"

namespace linefall::server {
namespace {

/// Past this, the oldest is forgotten.
constexpr std::size_t most_sanctions = 1000;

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

Moderation::Moderation(const pb::Booking& booking) {
  for (const pb::StoredSanction& in : booking.sanctions()) {
    const auto account = in.has_account() ? std::optional{AccountId{in.account()}} : std::nullopt;
    sanctions_.push_back({.penalty = in.ban() ? Penalty::ban : Penalty::mute,
                          .subject = {account, in.guest_key(), in.address(), in.guest_name()},
                          .covers_address = in.covers_address()});
  }
}

bool Moderation::applies(Penalty penalty, const Subject& subject,
                         std::string_view host_address) const {
  return std::ranges::any_of(sanctions_, [&](const Sanction& sanction) {
    const bool by_address = sanction.covers_address && subject.address != host_address &&
                            is_guest_beside(subject, sanction.subject);
    return sanction.penalty == penalty && (sanction.subject.is_same_person(subject) || by_address ||
                                           is_namesake(subject, sanction.subject));
  });
}

void Moderation::add(Penalty penalty, const Subject& subject, std::string_view host_address) {
  std::erase_if(sanctions_, [&](const Sanction& sanction) {
    return sanction.penalty == penalty && sanction.subject.is_same_person(subject);
  });
  if (sanctions_.size() >= most_sanctions) {
    sanctions_.erase(sanctions_.begin());
  }
  sanctions_.push_back({penalty, subject, subject.address != host_address});
}

void Moderation::unmute(const Subject& subject) {
  std::erase_if(sanctions_, [&](const Sanction& sanction) {
    return sanction.penalty == Penalty::mute &&
           (sanction.subject.is_same_person(subject) || is_namesake(subject, sanction.subject));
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
    if (!known.is_same_person(subject) && !is_namesake(subject, known)) {
      continue;
    }
    if (known.address != subject.address) {
      sanction.covers_address = subject.address != host_address;
    }
    known = {.account = subject.account ? subject.account : known.account,
             .guest_key = subject.guest_key,
             .address = subject.address,
             .guest_name = subject.guest_name.empty() ? known.guest_name : subject.guest_name};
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
  }
}

} // namespace linefall::server
