// The replays that are kept, the latest first. A file is read once its row comes into view.
#include "game/play/round_text.hpp"
#include "game/render/tiles.hpp"
#include "game/render/wording.hpp"
#include "game/replays/replay_summary.hpp"
#include "game/screens/screens.hpp"
#include "game/ui/page.hpp"

#include "wire/replay_file.hpp"

namespace linefall::game {
namespace {

struct ReplayRow {
  std::filesystem::path path;
  std::string key;
  std::optional<Result<ReplaySummary>> summary;
};

void draw_summary(Ui& ui, Rect inside, const ReplaySummary& summary, Palette palette) {
  const bool roomy = inside.w > ui.px(420);
  if (const Piece emblem = emblem_of(summary.mode); roomy) {
    draw_piece(ui.canvas, inside.cut_left(ui.px(46), ui.px(14)), ui.px(11), emblem, tile_of(emblem),
               palette);
  }
  Rect top = inside.cut_top(ui.px(25));
  top.cut_left(ui.canvas.text(title_of(summary.mode), top, display_style(ui.px(18))) + ui.px(12));
  ui.canvas.text(summary.outcome, top, display_style(ui.px(16), theme::gold, Align::right));
  const std::string when = (roomy ? clock_text(summary.length, 0) + "  ·  " : "") + summary.date;
  inside.cut_right(ui.canvas.text(when, inside, small_style(ui, theme::faint, Align::right)) +
                   ui.px(10));
  ui.canvas.text(summary.players, inside, small_style(ui));
}

class ReplaysScreen final : public Screen {
public:
  explicit ReplaysScreen(const ReplayFolder& replay_folder) : Screen{Scope::menu} {
    const auto files = replay_folder.files();
    if (!files) {
      emptiness_ = capitalised(printable(files.why()));
      return;
    }
    for (const std::filesystem::path& path : *files) {
      rows_.push_back({path, printable(path.filename().string())});
    }
  }

  std::string_view name() const override { return translatable("Replays"); }

  void draw(Context& context, Ui& ui) override {
    const Page page{ui, tr("Replays"),
                    rows_.empty() ? "" : tr("{} kept", grouped(std::ssize(rows_))), 760};
    List list{ui, "replays", page.body};
    if (rows_.empty()) {
      list.note(emptiness_);
    }
    for (ReplayRow& row : rows_) {
      draw_row(context, ui, list.row(62), row);
    }
    std::erase_if(rows_, [](const ReplayRow& row) { return row.path.empty(); });
  }

private:
  void draw_row(Context& context, Ui& ui, Rect rect, ReplayRow& row) {
    const Rect bin = rect.cut_right(ui.px(66), ui.px(6));
    const bool roomy = rect.w > ui.px(420);
    const Rect save =
        context.launch.in_browser() && roomy ? rect.cut_right(ui.px(66), ui.px(6)) : Rect{};
    const Response response = ui.widget(row.key, rect);
    ui.hint(row.key);
    if (response.activated) {
      auto replay = load_replay(row.path);
      replay ? watch_replay(context, std::move(*replay)) : context.refuse(replay.why());
    }
    if (!rect.overlaps(ui.canvas.clip())) {
      if (!save.empty()) {
        ui.widget("save " + row.key, tr("Save"), save);
      }
      ui.widget("delete " + row.key, tr("Delete"), bin);
      return;
    }
    if (!row.summary) {
      const auto replay = load_replay(row.path);
      row.summary = replay ? Result<ReplaySummary>{summary_of(*replay)} : replay.problem();
    }
    Rect inside = card(ui, rect, response).inset(0, ui.px(8));
    if (*row.summary) {
      draw_summary(ui, inside, **row.summary, context.look().palette);
    } else {
      ui.canvas.text(row.key, inside.cut_top(ui.px(25)), body_style(ui, theme::soft));
      fitted_text(ui.canvas, tr("Cannot be played. Choose it to see why."), inside,
                  small_style(ui, theme::danger));
    }
    if (!save.empty() && button(ui, save, tr("Save"), Emphasis::plain, "save " + row.key)) {
      download(context, row);
    }
    // Translators: a narrow button that asks to be pressed again.
    if (confirmed_button(ui, bin, tr("Delete"), tr("Sure?"), "delete " + row.key)) {
      remove(context, row);
    }
  }

  static void remove(Context& context, ReplayRow& row) {
    const auto problem = delete_file(row.path);
    problem ? context.refuse(problem->why) : row.path.clear();
  }

  static void download(Context& context, const ReplayRow& row) {
    auto file = read_file(row.path, max_replay_bytes);
    if (!file) {
      return context.refuse(file.why());
    }
    context.download = {row.key, std::move(*file)};
  }

  std::vector<ReplayRow> rows_;
  std::string emptiness_{tr("None yet. Every game that you play to its end is kept here.")};
};

} // namespace

ScreenPointer replays_screen(const ReplayFolder& replay_folder) {
  return std::make_unique<ReplaysScreen>(replay_folder);
}

} // namespace linefall::game
