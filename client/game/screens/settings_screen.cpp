// The settings, by tab. Each applies at once; the file is written when the screen closes.
#include "game/play/test_board.hpp"
#include "game/render/tiles.hpp"
#include "game/screens/player_rows.hpp"
#include "game/screens/screens.hpp"
#include "game/ui/page.hpp"

#include <fmt/core.h>

namespace linefall::game {
namespace {

enum class Tab : std::uint8_t { handling, keys, gamepad, sound, display, auto_mode };

constexpr std::array<std::string_view, 6> tab_labels{"Handling", "Keys",    "Pad",
                                                     "Sound",    "Display", "Auto"};

/// A gamepad has no button to spare for cancelling, so a wait for one runs out.
constexpr Millis binding_patience = 5s;

void draw_fields(Ui& ui, List& list, Context& context, std::string_view table) {
  Settings& settings = context.settings();
  static const Settings defaults;
  for (const Field& field : setting_fields) {
    const bool up_to_browser = field.key == "vsync" || field.key == "frame_limit";
    if (field.table != table || (up_to_browser && context.launch.in_browser())) {
      continue;
    }
    if (!field.choices.empty()) {
      std::vector<std::string> labels;
      for (const FieldChoice& choice : field.choices) {
        labels.emplace_back(choice.label);
      }
      choice_row(ui, list.row(), field.label, settings.*std::get<int Settings::*>(field.member),
                 labels);
      ui.hint(field.hint);
    } else if (const auto* number = std::get_if<int Settings::*>(&field.member)) {
      number_row(ui, list.row(), field.label, settings.*(*number), field.range);
      ui.hint(fmt::format("{} Default: {}{}.", field.hint, defaults.*(*number), field.range.unit));
    } else {
      switch_row(ui, list.row(), field.label, settings.*std::get<bool Settings::*>(field.member));
      ui.hint(field.hint);
    }
  }
}

void draw_auto_player(Ui& ui, List& list, ai::AutoPlayer& auto_player) {
  player_rows(ui, list, auto_player);
  list.note("This player takes over while auto mode is on. Its games set no records.");
}

void draw_palette(Ui& ui, const Rect& line, Palette palette) {
  for (const Piece piece : all_pieces) {
    const Rect box = line.column(static_cast<int>(piece), all_pieces.size(), 0);
    draw_piece(ui.canvas, box, std::floor(std::min(box.w / 4.4F, ui.px(24))), piece, tile_of(piece),
               palette);
  }
}

class SettingsScreen final : public Screen {
public:
  SettingsScreen() : Screen{Scope::menu} {}

  std::string_view name() const override { return "Settings"; }
  bool live() const override { return testing_; }
  void suspend(Context& /*context*/) override { stop_testing(); }
  void back(Context& context) override { testing_ ? stop_testing() : context.screens.pop(); }

  void update(Context& context) override {
    if (testing_) {
      board_.run(context.settings(), context.now, context.cues);
    }
    if (context.now >= binding_until_) {
      binding_.reset();
    }
  }

  bool take(Context& context, const Stroke& stroke) override {
    if (binding_ && stroke.edge == Edge::press) {
      bind(context, stroke.source);
      return true;
    }
    const auto control = context.settings().bindings.control_for(stroke.source);
    if (!testing_ || !control) {
      return binding_.has_value();
    }
    if (stroke.edge == Edge::release) {
      board_.release(*control, context.cues);
    } else if (stroke.edge == Edge::press && moves_piece(*control)) {
      board_.press(*control, context.settings(), context.cues);
    } else if (stroke.edge == Edge::press) {
      stop_testing();
    }
    return true;
  }

  void draw(Context& context, Ui& ui) override {
    Page page{ui, "Settings", "", 860};
    tabs(ui, page.body.cut_top(ui.px(46), ui.px(12)), tab_, tab_labels);
    const auto tab = static_cast<Tab>(tab_);
    const bool side_by_side = page.roomy();
    if (tab != Tab::handling || ui.device() == Device::touch) {
      stop_testing();
    } else if (side_by_side || testing_) {
      const Rect area = side_by_side ? page.body.cut_right(ui.px(270), ui.px(20)) : page.body;
      board_.draw(ui.canvas, area, testing_ ? theme::accent : theme::edge, context.look());
    }
    if (testing_ && !side_by_side) {
      ui.widget("test", {});
      return ui.hint("Esc or Pause stops.");
    }
    List list{ui, tab_labels[tab_], page.body};
    draw_tab(context, ui, list, tab);
  }

private:
  Device bound_device() const {
    return static_cast<Tab>(tab_) == Tab::keys ? Device::keyboard : Device::gamepad;
  }

  void stop_testing() {
    testing_ = false;
    board_.stop();
  }

  void draw_tab(Context& context, Ui& ui, List& list, Tab tab) {
    Settings& settings = context.settings();
    switch (tab) {
    case Tab::handling:
      if (ui.device() == Device::touch || ui.canvas.viewport().handheld) {
        draw_fields(ui, list, context, "touch");
      }
      draw_fields(ui, list, context, "handling");
      if (ui.device() == Device::touch) {
        return;
      }
      if (button(ui, list.row(), testing_ ? "Stop" : "Try it on the test board", Emphasis::primary,
                 "test")) {
        testing_ ? stop_testing() : void(testing_ = true);
      }
      return ui.hint(testing_ ? "Your keys move the piece. Esc or Pause stops." : "");
    case Tab::keys:
    case Tab::gamepad:
      return draw_bindings(context, ui, list);
    case Tab::sound:
      return draw_fields(ui, list, context, "sound");
    case Tab::display:
      draw_fields(ui, list, context, "display");
      return draw_palette(ui, list.row(90), settings.palette());
    case Tab::auto_mode:
      return draw_auto_player(ui, list, settings.auto_player);
    }
  }

  void draw_bindings(Context& context, Ui& ui, List& list) {
    constexpr std::size_t most_shown = 6;
    Bindings& bindings = context.settings().bindings;
    const Device device = bound_device();
    for (const ControlName& name : control_names) {
      const std::string bound = bindings.label(name.control, device, most_shown);
      const std::string_view shown = bound.empty() ? std::string_view{"–"} : bound;
      const Response response =
          value_row(ui, list.row(40), name.label, binding_ == name.control ? "Press one…" : shown);
      ui.hint("Choose, then press what to add, or what to take away. Backspace clears the row.");
      if (response.activated) {
        binding_ = name.control;
        binding_until_ = context.now + binding_patience;
      } else if (response.focused && ui.event().nav == Nav::erase) {
        bindings.unbind(name.control, device);
      }
    }
    if (button(ui, list.row(40), "Reset all keys and buttons", Emphasis::danger)) {
      bindings = {};
    }
  }

  void bind(Context& context, Source source) {
    Bindings& bindings = context.settings().bindings;
    const Control control = *std::exchange(binding_, std::nullopt);
    const auto before = bindings.control_for(source);
    if (source.device != bound_device() ||
        (source == key_source(Key::escape) && control != Control::back)) {
      return;
    }
    if (before == control) {
      return bindings.unbind(source);
    }
    bindings.bind(control, source);
    if (before) {
      context.tell(label_of(source) + " is no longer " +
                   std::string{control_names[index_of(*before)].label});
    }
  }

  int tab_ = 0;
  TestBoard board_;
  bool testing_ = false;
  std::optional<Control> binding_;
  Millis binding_until_{};
};

} // namespace

ScreenPointer settings_screen() {
  return std::make_unique<SettingsScreen>();
}

} // namespace linefall::game
