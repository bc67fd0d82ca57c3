#include "game/screens/invitation.hpp"

#include "game/ui/page.hpp"
#include "language/translate.hpp"

namespace linefall::game {
namespace {

void copy_link(Context& context, const std::string& link) {
  context.copied = link;
  context.tell(tr("Copied {}", link));
}

class InvitationScreen final : public Screen {
public:
  InvitationScreen(std::string link, Scope scope) : Screen{scope}, link_{std::move(link)} {}

  std::string_view name() const override { return translatable("Invitation"); }

  void draw(Context& context, Ui& ui) override {
    Page page{ui, tr("Scan to play"), "", 900};
    if (button(ui, page.body.cut_bottom(ui.px(44), ui.px(6)).centred(ui.px(250), ui.px(44)),
               tr("Copy the link"))) {
      copy_link(context, link_);
    }
    fitted_text(ui.canvas, link_, page.body.cut_bottom(ui.px(48), ui.px(6)),
                {.size = ui.px(30), .align = Align::centre});
    code_.draw(ui.canvas, page.body, link_);
  }

private:
  std::string link_;
  QrCode code_;
};

} // namespace

void QrCode::draw(Canvas& canvas, const Rect& area, const std::string& link) {
  if (link != link_) {
    link_ = link;
    rows_ = qr_code_of(link);
  }
  constexpr float margin = 3;
  const float count = real(rows_.size()) + 2 * margin;
  const float module = std::floor(std::min(area.w, area.h) / count);
  const Rect card = area.centred(module * count, module * count);
  canvas.rounded(card, 2 * module, theme::white);
  for (std::size_t y = 0; y < rows_.size(); ++y) {
    for (std::size_t x = rows_[y].find('#'); x != std::string::npos; x = rows_[y].find('#', x)) {
      const std::size_t end = std::min(rows_[y].find('.', x), rows_[y].size());
      canvas.fill({card.x + (margin + real(x)) * module, card.y + (margin + real(y)) * module,
                   real(end - x) * module, module},
                  theme::space);
      x = end;
    }
  }
}

void draw_invitation(Context& context, Ui& ui, Rect rect, const Invitation& invitation,
                     QrCode& code) {
  const bool scannable = !invitation.this_computer_only && invitation.link.starts_with("http");
  const Rect square = scannable ? rect.cut_right(rect.h, ui.px(6)) : Rect{};
  const Response response = ui.widget("invitation", tr("INVITE A FRIEND"), rect);
  ui.hint(
      invitation.this_computer_only
          ? tr("The server listens only on this computer, so nobody else can come.")
          : tr("Copies the link. A friend opens it in a browser, or pastes it under Multiplayer."));
  Rect inside = card(ui, rect, response);
  inside = inside.centred(inside.w, std::min(inside.h - ui.px(14), ui.px(56)));
  Rect top = inside.cut_top(ui.px(20));
  tag(ui, top, tr("COPY"), theme::accent);
  fitted_text(ui.canvas,
              invitation.this_computer_only ? tr("THIS COMPUTER ONLY") : tr("INVITE A FRIEND"), top,
              caption_style(ui, invitation.this_computer_only ? theme::warning : theme::faint));
  const TextStyle style = ui.canvas.fitted(invitation.link, inside.w, body_style(ui));
  ui.canvas.text(invitation.link, inside, {std::max(style.size, ui.px(11))});
  if (response.activated) {
    copy_link(context, invitation.link);
  }
  if (!scannable) {
    return;
  }
  const Response enlarge = ui.widget(tr("Show the QR code"), square);
  ui.hint(tr("Shows the QR code large, for phones to scan."));
  card(ui, square, enlarge);
  code.draw(ui.canvas, square.inset(ui.px(4)), invitation.link);
  if (enlarge.activated) {
    context.screens.push(
        std::make_unique<InvitationScreen>(invitation.link, context.screens.top().scope()));
  }
}

} // namespace linefall::game
