#include "matchmaking/matchmaker.hpp"

#include <algorithm>
#include <set>

namespace linefall::server {
namespace {

double gap_of(const Pair& pair) {
  return pair[1].rating - pair[0].rating;
}

} // namespace

std::vector<Pair> find_pairs(std::vector<QueueEntry> queue) {
  std::ranges::stable_sort(queue, {}, [](const QueueEntry& entry) {
    return std::tuple{entry.bot, entry.rating, -entry.waited};
  });
  std::vector<Pair> pairs;
  for (std::size_t index = 1; index < queue.size(); ++index) {
    const Pair pair{queue[index - 1], queue[index]};
    const std::chrono::duration<double> waited = (pair[0].waited + pair[1].waited) / 2;
    if (pair[0].bot == pair[1].bot &&
        gap_of(pair) <= first_rating_gap + rating_gap_per_second * waited.count()) {
      pairs.push_back(pair);
    }
  }
  std::ranges::stable_sort(pairs, {}, gap_of);
  std::set<std::string> taken;
  std::vector<Pair> chosen;
  for (const Pair& pair : pairs) {
    if (!taken.contains(pair[0].ticket) && !taken.contains(pair[1].ticket)) {
      taken.insert({pair[0].ticket, pair[1].ticket});
      chosen.push_back(pair);
    }
  }
  return chosen;
}

pb::Booking booking_for(const Pair& pair) {
  pb::Booking booking;
  booking.set_quick_match(true);
  booking.set_ranked_set(pair[0].wants_set && pair[1].wants_set);
  for (const QueueEntry& entry : pair) {
    pb::Booking::Ticket& ticket = *booking.add_tickets();
    ticket.set_code(entry.ticket);
    ticket.mutable_member()->set_ready(true);
    ticket.mutable_member()->set_bot(entry.bot);
  }
  return booking;
}

std::string made_up_name(std::uint64_t bits) {
  // Easy to read out: no letter here looks like another, or like a digit.
  constexpr std::string_view letters = "abcdefghjkmnpqrstuvwxyz";
  constexpr std::size_t length = 6;
  std::string name;
  for (; name.size() < length; bits /= letters.size()) {
    name += letters[bits % letters.size()];
  }
  return name;
}

} // namespace linefall::server
