#include "rooms/matchmaker.hpp"

#include <set>

namespace linefall::server {
namespace {

double rating_of(const Player* player) {
  return (player->account ? player->account->rating : Rating{}).value;
}

double gap_of(const Pair& pair) {
  return rating_of(pair[1]) - rating_of(pair[0]);
}

} // namespace

std::vector<Pair> find_pairs(Players& players, Millis now) {
  std::vector<Player*> queue;
  for (auto& entry : players) {
    if (entry.second.queued_since && !entry.second.away_since) {
      queue.push_back(&entry.second);
    }
  }
  std::ranges::sort(queue, {}, [](const Player* player) {
    return std::tuple{player->is_bot(), rating_of(player), *player->queued_since, player->id};
  });
  std::vector<Pair> pairs;
  for (std::size_t index = 1; index < queue.size(); ++index) {
    const Pair pair{queue[index - 1], queue[index]};
    const std::chrono::duration<double> waited =
        now - (*pair[0]->queued_since + *pair[1]->queued_since) / 2;
    if (pair[0]->is_bot() == pair[1]->is_bot() &&
        gap_of(pair) <= first_rating_gap + rating_gap_per_second * waited.count()) {
      pairs.push_back(pair);
    }
  }
  std::ranges::stable_sort(pairs, {}, gap_of);
  std::set<const Player*> taken;
  std::vector<Pair> chosen;
  for (const Pair& pair : pairs) {
    if (!taken.contains(pair[0]) && !taken.contains(pair[1])) {
      taken.insert(pair.begin(), pair.end());
      chosen.push_back(pair);
    }
  }
  return chosen;
}

} // namespace linefall::server
