// Exporting and importing all that the game keeps for a player.
#include "game/screens/screens.hpp"
#include "game/state/backup.hpp"
#include "game/ui/page.hpp"

namespace linefall::game {
namespace {

constexpr TextLimit path_limit{"file name", 0, 400};

class DataScreen final : public Screen {
public:
  DataScreen() : Screen{Scope::menu} {}

  std::string_view name() const override { return "Your data"; }

  void take_file(Context& context, const input::FileChosen& file) override {
    if (file.name.ends_with(".toml")) {
      const auto added = context.drills.add_all(file.bytes);
      return added ? context.tell("Drills added: " + std::to_string(*added))
                   : context.refuse(added.why());
    }
    const auto taken = import_backup(context, file.bytes);
    taken ? context.tell(printable(*taken)) : context.refuse(taken.why());
  }

  void draw(Context& context, Ui& ui) override {
    const bool browser = context.launch.in_browser();
    const Page page{ui, name(), ""};
    List list{ui, "data", page.body};
    list.note(browser ? "Your settings, presets, records, practice, replays and the secrets of "
                        "your names are kept in "
                        "this browser, for this server's address. Clearing its data deletes them."
                      : "Your settings, presets, records, practice, replays and the secrets of "
                        "your names can go to "
                        "another computer, or to a browser, as one file.");
    if (!browser) {
      text_field(ui, list.row(), path_, {"File", "", path_limit});
    }
    list.heading("Take a copy");
    list.note("Keep the file to yourself: whoever has it has your names.");
    if (button(ui, list.row(), "Export", Emphasis::primary)) {
      save(context);
    }
    list.heading("Bring one in");
    list.note(
        "Its settings replace yours. Your better records, your names, presets and replays stay. A "
        "single replay, or a .toml file of drills, can be imported too.");
    if (button(ui, list.row(), "Import")) {
      load(context);
    }
  }

private:
  void save(Context& context) const {
    auto backup = export_backup(context);
    if (!backup) {
      context.refuse(backup.why());
    } else if (context.launch.in_browser()) {
      context.tell("Exported " + backup_contents(*backup));
      context.download = {std::string{backup_name}, std::move(*backup)};
    } else if (file_exists(path_)) {
      context.refuse(path_ + " exists already. Choose another name");
    } else if (const auto problem = write_atomically(path_, *backup, Readers::owner)) {
      context.refuse(problem->why);
    } else {
      context.tell("Saved " + backup_contents(*backup) + " in " + path_);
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
