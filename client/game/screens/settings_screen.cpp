// The settings, by tab. Each applies at once; the file is written when the screen closes.
#include "game/play/test_board.hpp"
#include "game/render/tiles.hpp"
#include "game/screens/player_rows.hpp"
#include "game/screens/screens.hpp"
#include "game/ui/page.hpp"
#include "language/languages.hpp"

namespace linefall::game {
namespace {

enum class Tab : std::uint8_t { handling, keys, gamepad, sound, display, auto_mode };

constexpr std::array<std::string_view, 6> tab_labels{
    // Translators: how the piece answers to the keys.
    translatable("Handling"), translatable("Keys"),
    // Translators: a gamepad.
    translatable("Pad"), translatable("Sound"), translatable("Display"), translatable("Auto")};

/// A gamepad has no button to spare for cancelling, so a wait for one runs out.
constexpr Millis binding_patience = 5s;

void draw_number(Ui& ui, const Rect& row, const Field& field, Settings& settings) {
  static const Settings defaults;
  const auto member = std::get<int Settings::*>(field.member);
  std::string usual = fmt::format("{}{}", defaults.*member, field.range.unit);
  if (const auto unit = static_cast<TimeUnit>(settings.time_unit); field.is_time()) {
    time_row(ui, row, tr(field.label), settings.*member, field.range, unit);
    usual = time_text(defaults.*member, unit);
  } else {
    number_row(ui, row, tr(field.label), settings.*member, field.range);
  }
  // Translators: a sentence on a setting, and its default value.
  ui.hint(tr("{} Default: {}.", tr(field.hint), usual));
}

void draw_fields(Ui& ui, List& list, Context& context, std::string_view table) {
  Settings& settings = context.settings();
  for (const Field& field : setting_fields()) {
    const bool up_to_browser = field.key == "vsync" || field.key == "frame_limit";
    if (field.table != table || (up_to_browser && context.launch.in_browser())) {
      continue;
    }
    if (const auto* member = std::get_if<bool Settings::*>(&field.member)) {
      switch_row(ui, list.row(), tr(field.label), settings.*(*member));
      ui.hint(tr(field.hint));
    } else if (field.choices.empty()) {
      draw_number(ui, list.row(), field, settings);
    } else {
      std::vector<std::string> labels;
      for (const FieldChoice& choice : field.choices) {
        labels.emplace_back(tr(choice.label));
      }
      choice_row(ui, list.row(), tr(field.label), settings.*std::get<int Settings::*>(field.member),
                 labels);
      ui.hint(tr(field.hint));
    }
  }
}

void draw_language(Ui& ui, List& list, std::string& tag) {
  // Translators: the language that the computer is set to.
  std::vector<std::string> names{std::string{tr("As the system")}};
  int index = 0;
  for (const Language& language : languages()) {
    index = language.tag == tag ? static_cast<int>(names.size()) : index;
    names.push_back(language.name);
  }
  // Whoever cannot read the present language must still find this row.
  const std::string label =
      current_language() == "en" ? "Language" : fmt::format("{} (Language)", tr("Language"));
  if (choice_row(ui, list.row(), label, index, names)) {
    tag = index == 0 ? "" : languages()[index - 1].tag;
  }
}

void note_old_server(List& list, Context& context) {
  const Handling handling = context.settings().handling();
  if (context.connection && !context.connection->server_has(feature::handling) &&
      handling != handling.basic()) {
    list.note(tr("This server is too old for DAS cut, the kept charge and the soft drop guard, so "
                 "they are off here."),
              theme::warning);
  }
}

void draw_auto_player(Ui& ui, List& list, ai::AutoPlayer& auto_player) {
  player_rows(ui, list, auto_player);
  list.note(tr("This player takes over while auto mode is on. Its games set no records."));
}

void draw_palette(Ui& ui, const Rect& line, Palette palette) {
  for (const Piece piece : all_pieces) {
    const Rect box = line.column(static_cast<int>(piece), all_pieces.size(), 0);
    draw_piece(ui.canvas, box, std::floor(std::min(box.w / 4.4F, ui.px(24))), piece, tile_of(piece),
               palette);
  }
}

/// A control that waits for its new key or button.
struct PendingBinding {
  Control control{};
  bool adds = false; ///< It keeps those that it has.
  Millis until{};
};

class SettingsScreen final : public Screen {
public:
  SettingsScreen() : Screen{Scope::menu} {}

  std::string_view name() const override { return translatable("Settings"); }
  bool live() const override { return testing_; }
  void suspend(Context& /*context*/) override { stop_testing(); }
  void back(Context& context) override { testing_ ? stop_testing() : context.screens.pop(); }

  void update(Context& context) override {
    if (testing_) {
      board_.run(context.settings(), context.now, context.cues);
    }
    if (binding_ && context.now >= binding_->until) {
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
    Page page{ui, tr("Settings"), "", 860};
    std::array labels = tab_labels;
    for (std::string_view& label : labels) {
      label = tr(label);
    }
    tabs(ui, page.body.cut_top(ui.px(46), ui.px(12)), tab_, labels);
    const auto tab = static_cast<Tab>(tab_);
    const bool side_by_side = page.roomy();
    if (tab != Tab::handling || ui.device() == Device::touch) {
      stop_testing();
    } else if (side_by_side || testing_) {
      const Rect area = side_by_side ? page.body.cut_right(ui.px(270), ui.px(20)) : page.body;
      board_.draw(ui.canvas, area, testing_ ? theme::accent : theme::edge, context.look());
    }
    if (testing_ && !side_by_side) {
      ui.widget("test", tr("Try it on the test board"), {});
      return ui.hint(tr("Esc or Pause stops."));
    }
    // The button stays in view while the rows scroll.
    const bool testable = tab == Tab::handling && ui.device() != Device::touch;
    const Rect foot = testable ? page.body.cut_bottom(ui.px(44), ui.px(8)) : Rect{};
    draw_tab(context, ui, page.body, tab);
    if (testable) {
      draw_test_button(ui, foot);
    }
  }

private:
  Device bound_device() const {
    return static_cast<Tab>(tab_) == Tab::keys ? Device::keyboard : Device::gamepad;
  }

  void stop_testing() {
    testing_ = false;
    board_.stop();
  }

  void draw_test_button(Ui& ui, const Rect& rect) {
    if (button(ui, rect, testing_ ? tr("Stop") : tr("Try it on the test board"), Emphasis::primary,
               "test")) {
      testing_ ? stop_testing() : void(testing_ = true);
    }
    ui.hint(testing_ ? tr("Your keys move the piece. Esc or Pause stops.") : "");
  }

  void draw_tab(Context& context, Ui& ui, const Rect& area, Tab tab) {
    List list{ui, tab_labels[tab_], area};
    Settings& settings = context.settings();
    switch (tab) {
    case Tab::handling:
      if (ui.device() == Device::touch || ui.canvas.viewport().handheld) {
        draw_fields(ui, list, context, "touch");
      }
      note_old_server(list, context);
      return draw_fields(ui, list, context, "handling");
    case Tab::keys:
    case Tab::gamepad:
      return draw_bindings(context, ui, list);
    case Tab::sound:
      return draw_fields(ui, list, context, "sound");
    case Tab::display:
      draw_language(ui, list, settings.language);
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
      const bool waits = binding_ && binding_->control == name.control;
      Rect line = list.row(40);
      const Rect end = line.cut_right(ui.px(44), ui.px(6));
      // Translators: waits for a key or a button.
      const Response response =
          value_row(ui, line, tr(name.label), waits ? tr("Press one…") : shown);
      ui.hint(tr("Choose, then press what to use instead. Backspace clears the row."));
      if (response.focused && ui.event().nav == Nav::erase) {
        bindings.unbind(name.control, device);
      }
      const bool adds = button(ui, end, "+", Emphasis::plain, fmt::format("add to {}", name.key));
      ui.hint(tr("Choose, then press what to add, or what to take away."));
      if (response.activated || adds) {
        binding_ = {.control = name.control, .adds = adds, .until = context.now + binding_patience};
      }
    }
    if (button(ui, list.row(40), tr("Reset all keys and buttons"), Emphasis::danger)) {
      bindings = {};
    }
  }

  void bind(Context& context, Source source) {
    Bindings& bindings = context.settings().bindings;
    const PendingBinding wanted = *std::exchange(binding_, std::nullopt);
    const auto before = bindings.control_for(source);
    if (source.device != bound_device() ||
        (source == key_source(Key::escape) && wanted.control != Control::back)) {
      return;
    }
    if (!wanted.adds) {
      bindings.unbind(wanted.control, source.device);
    } else if (before == wanted.control) {
      return bindings.unbind(source);
    }
    bindings.bind(wanted.control, source);
    if (before && before != wanted.control) {
      // Translators: a key, and the control that it had.
      context.tell(
          tr("{} is no longer {}", label_of(source), tr(control_names[index_of(*before)].label)));
    }
  }

  int tab_ = 0;
  TestBoard board_;
  bool testing_ = false;
  std::optional<PendingBinding> binding_;
};

} // namespace

ScreenPointer settings_screen() {
  return std::make_unique<SettingsScreen>();
}

} // namespace linefall::game
