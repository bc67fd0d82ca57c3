// The chat beside the boards of a round. It has the keys, and the round stays in view.
#include "game/play/play_view.hpp"
#include "game/screens/chat_panel.hpp"
#include "game/screens/play_scene.hpp"
#include "game/screens/screens.hpp"
#include "language/translate.hpp"

namespace linefall::game {
namespace {

class ChatScreen final : public Screen {
public:
  ChatScreen() : Screen{Scope::round} {}

  std::string_view name() const override { return translatable("Chat"); }
  bool shows_chat() const override { return true; }

  void update(Context& context) override {
    auto& display = context.connection->display;
    if (!display ||
        (display->ended_at() && context.connection->session().round()->result()->aborted())) {
      return context.screens.pop();
    }
    display->unread_chat = 0;
  }

  bool take(Context& context, const Stroke& stroke) override {
    const bool closes =
        context.pressed(stroke) == Control::chat && !(focus().typing && types_text(stroke.source));
    if (closes) {
      context.screens.pop();
    }
    return closes;
  }

  void draw(Context& context, Ui& ui) override {
    ServerConnection& connection = *context.connection;
    const Scene scene = play_scene(context);
    if (scene.boards.empty()) {
      return;
    }
    const auto [status, colour] = connection.health(context.now);
    const auto board =
        draw_play_view(ui, scene, {.status = status, .status_colour = colour, .minimal = true},
                       context.settings(), context.look(), Viewer::spectator, chat_margins(ui))
            .board;
    if (board && !connection.display->playing()) {
      connection.display->follow(PlayerId{scene.boards[*board].id});
    }
    ui.prefer(chat_limit.what);
    Rect area = chat_area(ui);
    const Rect head = area.cut_top(ui.px(32), ui.px(6));
    if (button(ui, head.column(0, 2, ui.px(6)), tr("Room"))) {
      context.screens.pop();
      context.screens.push(room_screen());
    }
    if (button(ui, head.column(1, 2, ui.px(6)), tr("Close the chat"))) {
      context.screens.pop();
    }
    panel_.draw(ui, area, connection);
  }

private:
  ChatPanel panel_;
};

} // namespace

ScreenPointer chat_screen() {
  return std::make_unique<ChatScreen>();
}

} // namespace linefall::game
