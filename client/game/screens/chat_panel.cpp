#include "game/screens/chat_panel.hpp"

#include "language/translate.hpp"

namespace linefall::game {
namespace {

constexpr float chat_line_height = 22;

/// One line on the screen. A long message has several, and only its first has the name.
struct ChatLine {
  std::string_view name;
  TextStyle name_style;
  float name_width = 0;
  std::string_view text;
  TextStyle style;
};

/// The latest first. It stops after the message that reaches `wanted` lines.
std::vector<ChatLine> chat_lines(Ui& ui, const ServerConnection& connection, float width,
                                 std::size_t wanted) {
  std::vector<ChatLine> lines;
  for (auto said = connection.chat.rbegin();
       said != connection.chat.rend() && lines.size() < wanted; ++said) {
    if (connection.session().ignores(PlayerId{said->player_id()})) {
      continue;
    }
    const bool spoken = said->player_id() != 0;
    const Colour unspoken = said->from_server() ? theme::gold : theme::faint;
    const TextStyle style{.size = ui.px(spoken ? 15 : 13.5F),
                          .colour = spoken ? theme::text : unspoken,
                          .direction =
                              spoken ? std::optional{direction_of(said->text())} : std::nullopt};
    const TextStyle name_style{style.size, colour_for_player(said->player_id())};
    const float name_width =
        spoken ? std::min(ui.canvas.width_of(said->name(), name_style), std::round(width * 0.4F))
               : 0;
    const auto parts =
        ui.canvas.wrap(said->text(), width - (spoken ? name_width + ui.px(8) : 0), style);
    for (std::size_t part = parts.size(); part-- > 0;) {
      lines.push_back({spoken && part == 0 ? std::string_view{said->name()} : "", name_style,
                       name_width, parts[part], style});
    }
  }
  return lines;
}

/// In a text field, a keyboard's arrows come as commands, and a gamepad's as navigation.
int lines_scrolled_back(const UiEvent& event) {
  const auto is = [&](Nav nav, TextAction action) {
    return event.nav == nav || (event.command && event.command->action == action);
  };
  return (is(Nav::left, TextAction::left) ? 1 : 0) - (is(Nav::right, TextAction::right) ? 1 : 0);
}

} // namespace

Colour colour_for_player(std::uint32_t id) {
  return mixed(colour_of(all_pieces[id % all_pieces.size()]), theme::white, 0.25F);
}

void ChatPanel::draw_lines(Ui& ui, const Rect& rect, const ServerConnection& connection) {
  const Rect inside = card(ui, rect, {}).inset(0, ui.px(6));
  if (connection.chat.empty()) {
    fitted_text(ui.canvas, tr("Nothing said yet"), inside,
                small_style(ui, theme::faint, Align::centre));
  }
  const float pitch = ui.px(chat_line_height);
  const float pulled = ui.hovered(rect) ? ui.event().wheel * 2 * pitch + ui.event().drag : 0;
  const float wanted = std::max(scroll_ + pulled, 0.0F);
  const std::vector<ChatLine> lines = chat_lines(
      ui, connection, inside.w, static_cast<std::size_t>((wanted + inside.h) / pitch) + 2);
  const float before = std::exchange(
      scroll_, std::min(wanted, std::max(real(lines.size()) * pitch - inside.h, 0.0F)));
  if (pulled != 0 && scroll_ != before) {
    ui.consume_scrolling();
  }

  const Rect outer_clip = ui.canvas.clip();
  ui.canvas.clip(inside.within(outer_clip));
  for (std::size_t index = lines.size(); index-- > 0;) {
    const ChatLine& line = lines[index];
    Rect box{inside.x, inside.bottom() + std::round(scroll_) - real(index + 1) * pitch, inside.w,
             pitch};
    ui.canvas.text(line.name, box.cut_left(line.name_width, line.name_width > 0 ? ui.px(8) : 0),
                   line.name_style);
    ui.canvas.text(line.text, box, line.style);
  }
  ui.canvas.clip(outer_clip);
  if (scroll_ > 0) {
    // There is more below.
    ui.canvas.rounded(Rect{rect}.cut_bottom(ui.px(6)).centred(ui.px(48), ui.px(3)), ui.px(2),
                      theme::accent);
  }
}

void ChatPanel::draw(Ui& ui, Rect area, ServerConnection& connection) {
  Rect line = area.cut_bottom(ui.px(42), ui.px(6));
  std::string& draft = connection.chat_draft;
  // While something is typed, left and right belong to the field.
  if (ui.focus().id == widget_id(chat_limit.what) && draft.empty()) {
    scroll_ += ui.px(chat_line_height) * real(lines_scrolled_back(ui.event()));
  }
  draw_lines(ui, area, connection);

  if (std::string refused = std::exchange(connection.refused_chat, {}); draft.empty()) {
    draft = std::move(refused);
  }
  const Rect send = line.cut_right(ui.px(72), ui.px(6));
  const bool entered = text_field(ui, line, draft, {"", tr("Say something"), chat_limit});
  ui.hint(ui.native_fields || !draft.empty() ? "" : tr("Left and right scroll the chat."));
  if ((button(ui, send, tr("Send")) || entered) && !trimmed(draft).empty()) {
    connection.ask([&](pb::ClientMessage& message) { message.mutable_say()->set_text(draft); });
    connection.last_said = std::exchange(draft, {});
    scroll_ = 0;
  }
}

} // namespace linefall::game
