#include "room/departures.hpp"

namespace linefall::server {
namespace {

constexpr std::size_t most_departures = 256;
constexpr std::size_t most_listed = 5;

} // namespace

void Departures::add(const Member& member, Millis now) {
  const Player& player = *member.player;
  std::erase_if(departures_, [&](const Departure& departure) {
    return departure.id == player.id || now - departure.at > departure_memory;
  });
  if (departures_.size() >= most_departures) {
    // A rush of silent visitors must not push out the one whom the host wants to ban.
    const auto silent = std::ranges::find(departures_, false, &Departure::has_spoken);
    departures_.erase(silent != departures_.end() ? silent : departures_.begin());
  }
  const bool used = !member.chat.lines.full(now) || !member.chat.notices.full(now);
  departures_.push_back(
      {.id = player.id,
       .name = player.name,
       .subject = subject_of(player),
       .at = now,
       .has_spoken = member.has_spoken,
       .worth_listing = member.has_spoken || player.kind != pb::CLIENT_KIND_VIEWER,
       .chat = used ? std::optional{member.chat} : std::nullopt});
}

void Departures::arrived(Member& member, Millis now) {
  const Subject subject = subject_of(*member.player);
  Departure* own = nullptr;
  Departure* neighbour = nullptr;
  for (Departure& departure : departures_) {
    const bool same = departure.subject.is_same_person(subject);
    departure.worth_listing = departure.worth_listing && !same;
    if (!departure.chat || (departure.chat->lines.full(now) && departure.chat->notices.full(now))) {
      continue;
    }
    own = same ? &departure : own;
    neighbour = departure.subject.address == subject.address ? &departure : neighbour;
  }
  if (Departure* from = own != nullptr ? own : neighbour) {
    member.chat = std::exchange(from->chat, std::nullopt).value_or(ChatAllowance{});
  }
}

const Departure* Departures::find(PlayerId id, Millis now) const {
  const auto found = std::ranges::find(departures_, id, &Departure::id);
  return found != departures_.end() && now - found->at <= departure_memory ? &*found : nullptr;
}

std::vector<const Departure*> Departures::latest(Millis now) const {
  std::vector<const Departure*> found;
  for (auto each = departures_.rbegin(); each != departures_.rend() && found.size() < most_listed;
       ++each) {
    if (each->worth_listing && now - each->at <= departure_memory) {
      found.push_back(&*each);
    }
  }
  return found;
}

} // namespace linefall::server
