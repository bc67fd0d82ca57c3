// Everything that a player can set, and one table of it that serves both the file and the screen.
#pragma once

#include "ai/driver.hpp"
#include "game/input/controller.hpp"
#include "game/render/theme.hpp"
#include "game/settings/document.hpp"

namespace linefall::game {

struct Settings {
  std::string name;

  int das = 167;
  int arr = 33;
  int soft_drop = 25;
  int misdrop_guard = 100;
  bool buffer = true;
  bool gestures = false;
  bool show_finesse = true;
  bool restart_on_fault = false;

  int effects_volume = 80;
  int music_volume = 50;
  bool mute = false;

  bool full_screen = false;
  bool vsync = false;
  int frame_limit = 240;
  bool colour_blind = false;
  bool reduced_motion = false;

  ai::AutoPlayer auto_player;
  Bindings bindings;

  Handling handling() const { return {Millis{das}, Millis{arr}, Millis{soft_drop}}; }
  Assists assists() const { return {buffer, Millis{misdrop_guard}}; }
  Palette palette() const { return colour_blind ? Palette::colour_blind : Palette::standard; }

  friend bool operator==(const Settings&, const Settings&) = default;
};

/// The values that a whole number can take, and how it is stepped and shown.
struct Range {
  int least = 0;
  int most = 0;
  int step = 1;
  std::string_view unit;
  std::string_view zero; ///< The word for 0, if it has one.
};

/// A setting that is a whole number or a switch.
struct Field {
  std::string_view table;
  std::string_view key;
  std::string_view label;
  std::string_view hint;
  std::variant<int Settings::*, bool Settings::*> member;
  Range range;
};

inline constexpr auto setting_fields = std::to_array<Field>({
    {"handling",
     "das",
     "Auto-shift delay",
     "DAS: the wait before a held shift repeats.",
     &Settings::das,
     {0, 1000, 1, " ms"}},
    {"handling",
     "arr",
     "Auto-shift repeat",
     "ARR: the time between repeats. 0 goes to the wall.",
     &Settings::arr,
     {0, 1000, 1, " ms"}},
    {"handling",
     "soft_drop",
     "Soft drop",
     "The time for each row. 0 goes to the floor.",
     &Settings::soft_drop,
     {0, 1000, 1, " ms"}},
    {"handling",
     "misdrop_guard",
     "Misdrop guard",
     "Ignores a hard drop this soon after a piece locks by itself.",
     &Settings::misdrop_guard,
     {0, 500, 10, " ms"}},
    {"handling", "buffer", "Buffer turn and hold",
     "A turn or hold pressed during a clear acts on the next piece.", &Settings::buffer},
    {"touch", "gestures", "Gestures, not buttons",
     "Drag to move, tap a side to turn, flick down to drop and up to hold.", &Settings::gestures},
    {"sprint", "show_finesse", "Show the better keys",
     "After a piece that took more presses than it needs.", &Settings::show_finesse},
    {"sprint", "restart_on_fault", "Restart on a fault",
     "A solo sprint starts again after such a piece.", &Settings::restart_on_fault},
    {"sound",
     "effects",
     "Effects",
     "The volume of everything but the music.",
     &Settings::effects_volume,
     {0, 100, 5, "%"}},
    {"sound",
     "music",
     "Music",
     "The volume of the music, which plays during a round.",
     &Settings::music_volume,
     {0, 100, 5, "%"}},
    {"sound", "mute", "Mute", "Silences both.", &Settings::mute},
    {"display", "full_screen", "Full screen", "Fills the screen.", &Settings::full_screen},
    {"display", "vsync", "Vertical sync",
     "Draws in step with the monitor, and reads keys only that often.", &Settings::vsync},
    {"display",
     "frame_limit",
     "Frame limit",
     "Frames a second, while vertical sync is off. A key never waits for it.",
     &Settings::frame_limit,
     {30, 500, 10, ""}},
    {"display", "colour_blind", "Colour-blind mode",
     "Gives each piece its own lightness and its own mark.", &Settings::colour_blind},
    {"display", "reduced_motion", "Reduced motion",
     "No shake, flashes, particles or drift. Every message stays.", &Settings::reduced_motion},
});

/// `settings`, with each value that differs between `before` and `after` taken from `after`.
Settings with_changes(Settings settings, const Settings& before, const Settings& after);

struct ReadSettings {
  Settings settings;
  std::vector<Mistake> mistakes; ///< Each leaves one setting at its default.
};

ReadSettings read_settings(std::string_view text);
std::string settings_text(const Settings& settings);

/// The settings, written over `file` so that its comments and its order stay where they can.
std::string settings_text(const Settings& settings, std::string_view file);

} // namespace linefall::game
