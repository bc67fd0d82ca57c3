// Gamepads, through SDL, which knows the layouts of some hundreds. SFML only numbers the buttons,
// and each make has another order.
#pragma once

#include "game/input/events.hpp"

#include <map>
#include <set>
#include <vector>

union SDL_Event;

namespace linefall::game {

class Gamepads {
public:
  Gamepads();
  ~Gamepads();

  Gamepads(const Gamepads&) = delete;
  Gamepads& operator=(const Gamepads&) = delete;

  /// Adds what has happened, with the parts numbered as Linux does an Xbox controller's.
  void read(std::vector<InputEvent>& events);

private:
  void open(int device);
  void close(int pad);
  void read_known(const SDL_Event& event, std::vector<InputEvent>& events);
  void read_unknown(const SDL_Event& event, std::vector<InputEvent>& events) const;

  bool started_ = false;
  std::set<int> unknown_;           ///< The pads whose layout SDL does not know.
  std::map<int, unsigned> crosses_; ///< The directions that are down on each known pad.
};

} // namespace linefall::game
