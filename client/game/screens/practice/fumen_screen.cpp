// Pasting a fumen, stepping through its pages, and copying one.
#include "game/practice/still_board.hpp"
#include "game/screens/practice/practice_screens.hpp"
#include "game/screens/screens.hpp"

namespace linefall::game {
namespace {

constexpr TextLimit fumen_limit{.what = translatable("fumen"),
                                .shortest = 0,
                                .longest = practice::longest_fumen,
                                .may_be_wrapped = true};

class PasteFumenScreen final : public Screen {
public:
  PasteFumenScreen() : Screen{Scope::menu} {}

  // Translators: a fumen (テト譜) is the genre's format for sharing a board as text.
  std::string_view name() const override { return translatable("Open a fumen"); }

  void draw(Context& context, Ui& ui) override {
    const Page page{ui, tr(name()), ""};
    List list{ui, "fumen", page.body};
    list.note(
        tr("A fumen is a board as text, which players share. Paste one, or a link that has one. "
           "Your practice board stays as it is."));
    if (field_with_button(ui, list.row(), text_, {"", "v115@…", fumen_limit}, tr("Open"), {},
                          Emphasis::primary) &&
        open_fumen(context, text_)) {
      text_.clear();
    }
    if (!text_.empty() && button(ui, list.row(), tr_in("a field", "Clear"))) {
      text_.clear();
    }
  }

private:
  std::string text_;
};

class FumenScreen final : public Screen {
public:
  explicit FumenScreen(std::vector<practice::FumenPage> pages)
      : Screen{Scope::menu}, pages_{std::move(pages)} {}

  std::string_view name() const override { return translatable("Fumen"); }

  void draw(Context& context, Ui& ui) override {
    const int count = static_cast<int>(pages_.size());
    Page page{ui, tr(name()), tr("Page {} of {}", number_, count), 800};
    const bool beside = page.body.w >= ui.px(560) && page.body.w > page.body.h;
    Rect area = beside ? page.body.cut_left(std::round(page.body.w * 0.44F), ui.px(16))
                       : page.body.cut_top(std::round(page.body.h * 0.6F), ui.px(8));
    const practice::FumenPage& shown = pages_[number_ - 1];
    const auto quiz = practice::hand_in_quiz(shown.comment);
    if (quiz) {
      draw_hand(ui, area.cut_top(ui.px(46)), *quiz, context.look().palette);
    }
    StillBoard board{shown.stack};
    if (shown.piece) {
      board.outlines = {{.outline = coach::outline_at(*shown.piece), .solid = true}};
    }
    draw_still_board(ui, area, board, context.look());

    List list{ui, "pages", page.body};
    if (count > 1) {
      number_row(ui, list.row(), tr("Page"), number_, {1, count});
    }
    if (button(ui, list.row(), tr("Play from here"), Emphasis::primary)) {
      const practice::Position position =
          practice::position_at(pages_, number_ - 1, rules_for(Mode::league), fresh_seed(context));
      context.screens.push(
          scratch_board_screen(practice::Board{position}, tr("Fumen, page {}", number_)));
    }
    ui.hint(tr("With this page's pieces, and those of the pages after it."));
    if (!quiz && !shown.comment.empty()) {
      constexpr std::size_t longest = 1000;
      list.note(printable(shortened(with_single_spaces(shown.comment), longest)), theme::text);
    }
    draw_copy_buttons(context, ui, list.row(38), count > 1 ? tr("Copy all pages") : tr("Copy page"),
                      count > 1 ? tr("Link to all pages") : tr("Link to page"),
                      [&] { return pages_; });
  }

private:
  std::vector<practice::FumenPage> pages_;
  int number_ = 1;
};

/// Away from any server, a window's links go to the one that it visited last.
std::optional<std::string> link_for_fumens(const Context& context) {
  const auto& recent = context.profile.recent_servers();
  if (auto link = context.play_link(); link || recent.empty()) {
    return link;
  }
  const auto server = parse_address(recent.front());
  return server ? std::optional{invitation_to(*server, "").link} : std::nullopt;
}

} // namespace

ScreenPointer paste_fumen_screen() {
  return std::make_unique<PasteFumenScreen>();
}

bool open_fumen(Context& context, std::string_view text) {
  auto pages = practice::decode_fumen(text);
  if (!pages) {
    context.refuse(pages.why());
    return false;
  }
  context.screens.push(std::make_unique<FumenScreen>(std::move(*pages)));
  return true;
}

void draw_copy_buttons(Context& context, Ui& ui, const Rect& row, std::string_view copy_label,
                       std::string_view link_label,
                       const std::function<std::vector<practice::FumenPage>()>& pages) {
  if (button(ui, row.column(0, 2, ui.px(6)), copy_label)) {
    context.copied = practice::encode_fumen(pages());
    context.tell(tr("Copied the fumen"));
  }
  ui.hint(tr("As a fumen, which other tools of the genre can open."));
  if (button(ui, row.column(1, 2, ui.px(6)), link_label)) {
    if (const auto link = link_for_fumens(context)) {
      context.copied = *link + "#" + practice::encode_fumen(pages());
      context.tell(tr("Copied the link"));
    } else {
      context.refuse(tr("a link needs a server: visit one first, or copy the fumen"));
    }
  }
  ui.hint(tr("Copies a link that opens it in a browser."));
}

} // namespace linefall::game
