#include "tuner/sparring.hpp"

#include "ai/play/observer.hpp"

namespace linefall::tuner {
namespace {

constexpr int versus_sight = 6;
constexpr Millis piece_time = 500ms;

} // namespace

Fighter::Fighter(const Rules& rules, const Grid& grid, ai::Threat threat, std::uint64_t pieces_seed)
    : dice_{pieces_seed}, situation_{.rules = rules,
                                     .movement = ai::movement_at(rules, 1),
                                     .threat = threat} {
  position_.set_grid(grid);
  while (queue_.size() <= versus_sight) {
    deal();
  }
  position_.reserve = queue_.front().piece;
  queue_.pop_front();
}

void Fighter::give_up_hold() {
  situation_.hold_exists = false;
  position_.reserve.reset();
}

void Fighter::deal() {
  ai::Bag bag = queue_.empty() ? ai::Bag{} : queue_.back().bag_after;
  const Piece piece = bag.pick(dice_.roll());
  bag.take(piece);
  queue_.push_back({piece, bag});
}

void Fighter::plan(const Brain& brain, int sight, std::optional<ai::Rival> rival) {
  situation_.goal = brain.goal;
  situation_.grid = position_.grid;
  situation_.queue.resize(sight);
  std::transform(queue_.begin(), queue_.begin() + sight, situation_.queue.begin(),
                 [](const Dealt& dealt) { return dealt.piece; });
  situation_.bag = queue_[sight - 1].bag_after;
  situation_.hold = position_.reserve;
  situation_.streak = position_.streak;
  situation_.incoming = {{.rows = position_.pending}};
  situation_.attack_percent = attack_percent;
  situation_.rival = rival;
  const ai::Advice advice = ai::search(situation_, brain.effort, *brain.network, brain.stakes);
  plan_.assign(advice.line.begin(), advice.line.end());
}

Step Fighter::lock(const Brain& brain) {
  if (plan_.empty()) {
    return {.position = position_, .effect = {.topped_out = true}};
  }
  const ai::Move move = plan_.front();
  plan_.pop_front();
  if (move.placement.piece != queue_.front().piece) {
    position_.reserve = queue_.front().piece;
  }
  queue_.pop_front();
  deal();
  situation_.queue.erase(situation_.queue.begin());

  Step step{.effect = play(position_, move,
                           {.rules = situation_.rules, .attack_percent = attack_percent})};
  step.position = position_;
  step.outlook = outlook_of(situation_.queue, *situation_.bag, situation_.threat);
  step.reward = ai::Values{situation_, brain.network, brain.stakes}.reward(step.effect, 0);
  spend_holes(step.effect.attack - step.effect.sent, step.effect.entered);
  step.effect.topped_out = step.effect.topped_out || blocks_spawn(position_, queue_.front().piece);
  return step;
}

void Fighter::spend_holes(int cancelled, int entered) {
  holes_.erase(holes_.begin(), holes_.begin() + cancelled);
  if (entered > 0) {
    Grid grid = position_.grid;
    for (int y = entered - 1; y >= 0; --y) {
      grid.rows[y] ^= 1U << holes_.front();
      holes_.pop_front();
    }
    position_.set_grid(grid);
    position_.solid_rows = 0;
    plan_.clear();
  }
}

void Fighter::receive(int rows, int hole) {
  holes_.insert(holes_.end(), rows, hole);
  position_.pending += rows;
  plan_.clear();
}

void exchange(std::array<Fighter, 2>& fighters, const std::array<int, 2>& sent, ai::Dice& dice) {
  if (sent[0] != sent[1]) {
    fighters[sent[0] > sent[1] ? 1 : 0].receive(std::abs(sent[0] - sent[1]),
                                                dice.below(field_width));
  }
}

void duel(const Rules& rules, const std::array<Brain, 2>& brains, std::uint64_t seed,
          Tally& tally) {
  ai::Dice dice{seed};
  const Fighter fresh{rules, {}, ai::Threat::usual, dice.roll()};
  std::array fighters{fresh, fresh};
  for (Millis time = piece_time;; time += piece_time) {
    const std::array rivals{fighters[1].as_rival(), fighters[0].as_rival()};
    std::array<ai::Effect, 2> effects;
    for (std::size_t side = 0; side < fighters.size(); ++side) {
      Brain brain = brains[side];
      brain.effort.seed = dice.roll();
      fighters[side].attack_percent = scaled_attack(100, rules, time);
      fighters[side].plan(brain, versus_sight, rivals[side]);
      effects[side] = fighters[side].lock(brain).effect;
      tally.attack[side] += attack_for(effects[side].clear, rules);
    }
    ++tally.pieces;
    if (effects[0].topped_out || effects[1].topped_out) {
      tally.wins[0] += effects[0].topped_out ? 0 : 1;
      tally.wins[1] += effects[1].topped_out ? 0 : 1;
      return;
    }
    exchange(fighters, {effects[0].sent, effects[1].sent}, dice);
  }
}

} // namespace linefall::tuner
