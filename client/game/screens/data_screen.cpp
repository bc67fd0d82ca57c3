// Exporting and importing all that the game keeps for a player.
#include "game/screens/screens.hpp"
#include "game/state/backup.hpp"
#include "game/ui/page.hpp"

namespace linefall::game {
namespace {

constexpr TextLimit path_limit{translatable("file name"), 0, 400};

class DataScreen final : public Screen {
public:
  DataScreen() : Screen{Scope::menu} {}

  std::string_view name() const override { return translatable("Your data"); }

  void take_file(Context& context, const input::FileChosen& file) override {
    if (file.name.ends_with(".toml")) {
      const auto added = context.drills.add_all(file.bytes);
      return added ? context.tell(tr("Drills added: {}", *added)) : context.refuse(added.why());
    }
    const auto taken = import_backup(context, file.bytes);
    taken ? context.tell(printable(*taken)) : context.refuse(taken.why());
  }

  void draw(Context& context, Ui& ui) override {
    const bool browser = context.launch.in_browser();
    const Page page{ui, tr(name()), ""};
    List list{ui, "data", page.body};
    list.note(browser
                  ? tr("Your settings, presets, records, practice, replays and the secrets of "
                       "your names are kept in "
                       "this browser, for this server's address. Clearing its data deletes them.")
                  : tr("Your settings, presets, records, practice, replays and the secrets of "
                       "your names can go to "
                       "another computer, or to a browser, as one file."));
    if (!browser) {
      text_field(ui, list.row(), path_, {tr("File"), "", path_limit});
    }
    list.heading(tr("Take a copy"));
    list.note(tr("Keep the file to yourself: whoever has it has your names."));
    if (button(ui, list.row(), tr("Export"), Emphasis::primary)) {
      save(context);
    }
    list.heading(tr("Bring one in"));
    list.note(tr(
        "Its settings replace yours. Your better records, your names, presets and replays stay. A "
        "single replay, or a .toml file of drills, can be imported too."));
    if (button(ui, list.row(), tr("Import"))) {
      load(context);
    }
  }

private:
  void save(Context& context) const {
    auto backup = export_backup(context);
    if (!backup) {
      context.refuse(backup.why());
    } else if (context.launch.in_browser()) {
      context.tell(tr("Exported {}", backup_contents(*backup)));
      context.download = {std::string{backup_name}, std::move(*backup)};
    } else if (file_exists(path_)) {
      context.refuse(tr("{} exists already. Choose another name", path_));
    } else if (const auto problem = write_atomically(path_, *backup, Readers::owner)) {
      context.refuse(problem->why);
    } else {
      context.tell(tr("Saved {} in {}", backup_contents(*backup), path_));
    }
  }

  void load(Context& context) {
    if (context.launch.in_browser()) {
      context.wants_file = true;
    } else if (auto file = read_file(path_, max_backup_bytes)) {
      take_file(context, {path_, std::move(*file)});
    } else {
      context.refuse(file.why());
    }
  }

  std::string path_{backup_name};
};

} // namespace

ScreenPointer data_screen() {
  return std::make_unique<DataScreen>();
}

} // namespace linefall::game
