// What a player can ask for with a key or a button, and which ones ask for it.
#pragma once

#include "engine/piece.hpp"
#include "game/input/source.hpp"
#include "language/translate.hpp"

#include <vector>

namespace linefall::game {

/// The first eight move the piece.
enum class Control : std::uint8_t {
  left,
  right,
  soft_drop,
  hard_drop,
  rotate_cw,
  rotate_ccw,
  rotate_180,
  hold,
  start,
  pause,
  auto_mode,
  restart,
  help,
  back,
  chat,
  next_targeting,
  target_random,
  target_attackers,
  target_knockouts,
  target_even,
  undo,
  redo,
  coach,
  mute,
  full_screen,
};

constexpr bool moves_piece(Control control) {
  return control <= Control::hold;
}

/// It goes on acting for as long as it is held.
constexpr bool is_holdable(Control control) {
  return control <= Control::soft_drop;
}

/// A touch screen's controls cannot be bound otherwise.
constexpr Source touch_source(Control control) {
  return {Device::touch, static_cast<int>(control)};
}

struct ControlName {
  Control control;
  std::string_view key;   ///< In the settings file.
  std::string_view label; ///< In English.
};

/// In the order of Control.
inline constexpr auto control_names = std::to_array<ControlName>({
    {Control::left, "left", translatable("Left")},
    {Control::right, "right", translatable("Right")},
    {Control::soft_drop, "soft_drop", translatable("Soft drop")},
    {Control::hard_drop, "hard_drop", translatable("Hard drop")},
    {Control::rotate_cw, "rotate_cw", translatable("Turn right")},
    {Control::rotate_ccw, "rotate_ccw", translatable("Turn left")},
    {Control::rotate_180, "rotate_180", translatable("Half turn")},
    {Control::hold, "hold", translatable("Hold")},
    {Control::start, "start", translatable("Start, resume, retry")},
    {Control::pause, "pause", translatable("Pause")},
    {Control::auto_mode, "auto_mode", translatable("Auto mode")},
    {Control::restart, "restart", translatable("Restart")},
    {Control::help, "help", translatable("Help")},
    {Control::back, "back", translatable("Back")},
    {Control::chat, "chat", translatable("Room and chat")},
    {Control::next_targeting, "next_targeting", translatable("Next targeting")},
    {Control::target_random, "target_random", translatable("Target at random")},
    {Control::target_attackers, "target_attackers", translatable("Target attackers")},
    {Control::target_knockouts, "target_knockouts", translatable("Target for K.O.")},
    {Control::target_even, "target_even", translatable("Target evenly")},
    {Control::undo, "undo", translatable("Undo")},
    {Control::redo, "redo", translatable("Redo")},
    {Control::coach, "coach", translatable("Review, hint")},
    {Control::mute, "mute", translatable("Mute")},
    {Control::full_screen, "full_screen", translatable("Full screen")},
});

/// A source has one control at most; a control has any number of sources.
class Bindings {
public:
  /// The defaults.
  Bindings();

  std::optional<Control> control_for(Source source) const;
  std::vector<Source> sources_of(Control control, Device device) const;

  /// The labels of the control's first `most` sources, with commas between them.
  std::string label(Control control, Device device, std::size_t most = 1) const;

  /// Takes the source from whichever control had it.
  void bind(Control control, Source source);
  void unbind(Source source);
  void unbind(Control control, Device device);

  friend bool operator==(const Bindings&, const Bindings&) = default;

private:
  std::array<std::vector<Source>, control_names.size()> sources_;
};

} // namespace linefall::game
