#include "game/play/race_places.hpp"

#include "game/render/wording.hpp"
#include "language/translate.hpp"
#include "match/placings.hpp"

namespace linefall::game {

void place_racers(Scene& scene) {
  if (!scene.race()) {
    return;
  }
  std::vector<Racer> racers;
  racers.reserve(scene.boards.size());
  for (const SceneBoard& board : scene.boards) {
    racers.push_back({board.view.stats, board.view.time});
  }
  for (std::size_t index = 0; const Placing& placing : race_placings(scene.rules, racers)) {
    scene.boards[index++].place = placing.place;
  }
}

std::string race_standing(const Rules& rules, const BoardView& view) {
  const std::int64_t progress = race_progress(rules, view.stats);
  if (!goes_by_time(rules)) {
    return grouped(progress);
  }
  const int goal = race_goal(rules);
  return progress >= goal ? clock_text(view.time, 3) : tr("{} to go", goal - progress);
}

} // namespace linefall::game
