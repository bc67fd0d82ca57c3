// Everything that a player can set, and one table of it that serves both the file and the screen.
#pragma once

#include "ai/driver.hpp"
#include "game/input/controller.hpp"
#include "game/render/theme.hpp"
#include "game/settings/document.hpp"
#include "game/settings/times.hpp"

#include <span>

namespace linefall::game {

struct Settings {
  std::string name;
  std::string language; ///< Empty for the system's.

  int das = 167;
  int arr = 33;
  int soft_drop = 25;
  int das_cut = 0;
  int misdrop_guard = 100;
  int time_unit = 0; ///< The TimeUnit in which the screen shows the times above.
  bool keep_charge = false;
  bool soft_drop_guard = false;
  bool buffer_turn = true;
  bool buffer_hold = true;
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
  int effects_level = 2; ///< 0 none, 1 low, 2 full.
  bool minimal_display = false;
  int ghost_opacity = 100; ///< In percent.
  int grid_opacity = 100;  ///< In percent.
  int skin = 0;            ///< 0 classic, 1 flat, 2 outline, 3 glossy.

  ai::AutoPlayer auto_player;
  Bindings bindings;

  Handling handling() const {
    return {Millis{das},     Millis{arr}, Millis{soft_drop},
            Millis{das_cut}, keep_charge, soft_drop_guard};
  }
  Assists assists() const { return {buffer_turn, buffer_hold, Millis{misdrop_guard}}; }
  Palette palette() const { return {colour_blind, static_cast<Skin>(skin)}; }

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

/// One value of a setting that has a few.
struct FieldChoice {
  std::string_view word; ///< In the settings file.
  std::string_view label;
};

/// A setting that is a whole number, a switch, or the index of one of its `choices`. Its label
/// and hint are in English.
struct Field {
  std::string_view table;
  std::string_view key;
  std::string_view label;
  std::string_view hint;
  std::variant<int Settings::*, bool Settings::*> member;
  Range range;
  std::span<const FieldChoice> choices;

  bool is_time() const { return range.unit == " ms"; }
};

std::span<const Field> setting_fields();

/// `settings`, with each value that differs between `before` and `after` taken from `after`.
Settings with_changes(Settings settings, const Settings& before, const Settings& after);

struct ReadSettings {
  Settings settings;
  std::vector<Mistake> mistakes; ///< Each leaves one setting at its default.
  std::vector<Mistake> warnings; ///< Lines that apply, but probably not as they were meant to.
};

ReadSettings read_settings(std::string_view text);
std::string settings_text(const Settings& settings);

/// The settings, written over `file` so that its comments and its order stay where they can.
std::string settings_text(const Settings& settings, std::string_view file);

} // namespace linefall::game
