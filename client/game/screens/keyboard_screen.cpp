// An on-screen keyboard, so that a gamepad or a pointer can fill in a text field.
#include "game/render/wording.hpp"
#include "game/screens/screens.hpp"
#include "game/ui/page.hpp"

namespace linefall::game {
namespace {

constexpr std::array<std::string_view, 5> key_rows{"1234567890", "abcdefghij", "klmnopqrst",
                                                   "uvwxyz.:/-", "_!?,'@#%+="};

class KeyboardScreen final : public Screen {
public:
  explicit KeyboardScreen(const TextRequest& request)
      : Screen{Scope::menu}, what_{request.limit.what}, request_{request} {
    request_.limit.what = what_;
  }

  std::string_view name() const override { return translatable("Keyboard"); }

  void draw(Context& context, Ui& ui) override {
    const Page page{ui, capitalised(tr(request_.limit.what)), ""};
    List list{ui, "keys", page.body};
    fitted_text(ui.canvas, (request_.secret ? masked(*request_.text) : *request_.text) + "_",
                card(ui, list.row(), {}), body_style(ui));
    const auto edit = [&](const UiEvent& event) {
      TextCursor cursor = cursor_at_end(*request_.text);
      if (event.nav == Nav::erase) {
        edit_text(*request_.text, cursor, {TextAction::erase_back});
      } else if (!event.typed.empty()) {
        ui.refusal = insert_text(*request_.text, cursor, event.typed, request_.limit);
      }
    };
    edit(ui.event());
    for (const std::string_view letters : key_rows) {
      const Rect line = list.row();
      for (int index = 0; index < std::ssize(letters); ++index) {
        const std::string_view key = letters.substr(index, 1);
        const std::string typed = capitals_ ? upper_case(key) : std::string{key};
        if (button(ui, line.column(index, 10, ui.px(4)), typed, Emphasis::plain, key)) {
          edit({.typed = typed});
        }
      }
    }
    const Rect line = list.row();
    const auto place = [&](int index) { return line.column(index, 4, ui.px(4)); };
    capitals_ = capitals_ != button(ui, place(0), tr_in("keyboard", "Shift"));
    if (button(ui, place(1), tr_in("keyboard", "Space"))) {
      edit({.typed = " "});
    }
    if (button(ui, place(2), tr_in("keyboard", "Erase"))) {
      edit({.nav = Nav::erase});
    }
    if (button(ui, place(3), tr("Done"), Emphasis::primary)) {
      context.screens.pop();
    }
  }

private:
  std::string what_; // A row's label may last only for the pass that drew it.
  TextRequest request_;
  bool capitals_ = false;
};

} // namespace

ScreenPointer keyboard_screen(const TextRequest& request) {
  return std::make_unique<KeyboardScreen>(request);
}

} // namespace linefall::game
