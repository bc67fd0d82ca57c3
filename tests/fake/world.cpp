#include "fake/world.hpp"

namespace linefall::test {

World::World(std::uint64_t seed, const server::Limits& limits, const std::string& password)
    : dice_{seed}, lobby_{services(limits, password)} {}

server::Services World::services(const server::Limits& limits, const std::string& password) {
  return {.limits = limits,
          .password = password,
          .random = [this] { return dice_.word(); },
          .finished =
              [this](std::string_view room, const Match& match, const pb::RoundEnded& result) {
                finished_.push_back({std::string{room}, match, result});
              }};
}

const Match* World::match(const std::string& room) const {
  const server::Room* found = lobby_.rooms().find(room);
  return found != nullptr && found->round() != nullptr ? &found->round()->match() : nullptr;
}

std::shared_ptr<Wire> World::connect(Endpoint& client) {
  return wires_.emplace_back(std::make_shared<Wire>(client, lobby_, now_, dice_));
}

void World::step() {
  now_ += step_time;
  if (now_ >= stalled_until_) {
    if (now_ % server::tick_interval == 0ms || now_ - step_time < stalled_until_) {
      lobby_.tick(now_);
    }
    for (const auto& wire : wires_) {
      wire->deliver_up();
    }
    if (archive_) {
      lobby_.perform(now_, [&] { archive_->deliver_answers(); });
    }
  }
  for (const auto& wire : wires_) {
    wire->deliver_down();
  }
  for (const auto& client : clients_) {
    client->step();
  }
  wires_.remove_if([](const auto& wire) { return wire->finished(); });
}

void World::run(Millis duration) {
  for (const Millis end = now_ + duration; now_ < end;) {
    step();
  }
}

bool World::run_until(const std::function<bool()>& condition, Millis limit) {
  for (const Millis end = now_ + limit; !condition(); step()) {
    if (now_ >= end) {
      return false;
    }
  }
  return true;
}

} // namespace linefall::test
