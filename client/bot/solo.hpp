// `linefall-bot solo`: an auto-player alone under the versus rules, with no clock and no server.
#pragma once

#include "ai/driver.hpp"
#include "match/dealer.hpp"

#include <functional>

namespace linefall::bot {

struct SoloOptions {
  ai::Player player = ai::Player::classic;
  int pieces = 1000;
  Seed seed{};
};

struct SoloResult {
  Stats stats;
  bool topped_out = false;
};

/// `progress` is told the count of pieces now and then.
SoloResult play_solo(const SoloOptions& options, const std::function<void(int)>& progress = {});

std::string describe(const SoloResult& result);
std::string to_json(const SoloResult& result);

} // namespace linefall::bot
