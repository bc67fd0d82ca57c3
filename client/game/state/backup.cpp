#include "game/state/backup.hpp"

#include "game/render/wording.hpp"
#include "language/translate.hpp"
#include "linefall/v1/backup.pb.h"
#include "practice/session_file.hpp"
#include "wire/frames.hpp"
#include "wire/replay_file.hpp"

namespace linefall::game {
namespace {

constexpr std::string_view backup_magic = "LFBACKUP";
constexpr char backup_format = 1;

/// `records` is already a phrase, such as "3 records".
std::string contents_text(const std::string& records, std::size_t names, std::size_t replays) {
  // Translators: such as "the settings, 3 records, 1 name and 20 replays". It completes "Exported
  // {}", "Saved {} in {}" and "Imported {}".
  return tr("the settings, {}, {} and {}", records,
            tr_n("{} name", "{} names", static_cast<int>(names)),
            tr_n("{} replay", "{} replays", static_cast<int>(replays)));
}

Result<pb::Backup> decode_backup(std::string_view file) {
  file.remove_prefix(backup_magic.size());
  if (!file.empty() && file[0] > backup_format) {
    return Problem{
        std::string{tr("that backup is from a newer version of Linefall. Update this one")}};
  }
  pb::Backup backup;
  if (file.empty() || !parse_binary(file.substr(1), backup) || backup.settings().empty()) {
    return Problem{std::string{tr("that backup is damaged or cut short")}};
  }
  return backup;
}

/// The practice board is taken only by a player who has none.
std::optional<Problem> import_practice(Context& context, const pb::Backup& backup) {
  std::vector<Mistake> mistakes;
  const Progress other = read_progress(backup.progress(), mistakes);
  if (!backup.progress().empty()) {
    context.profile.change_progress([&](Progress& progress) {
      progress.merge(other);
      progress.sparring = other.sparring;
    });
  }
  std::optional<Problem> problem;
  if (!backup.practice_board().empty() && !file_exists(context.saved_board.path())) {
    const auto board = practice::decode_session(backup.practice_board());
    problem = board ? context.saved_board.save(*board) : board.problem();
  }
  if (const auto added = context.drills.add_all(backup.drills()); !added) {
    return added.problem();
  }
  return mistakes.empty() ? problem : Problem{mistakes[0].what};
}

} // namespace

Result<std::string> export_backup(const Context& context, std::size_t most_bytes) {
  const auto secrets = read_text(context.keyring.path());
  const auto replays = context.replay_folder.files();
  const auto presets = read_text(context.presets.path());
  if (!secrets || !replays || !presets) {
    return !secrets ? secrets.problem() : !replays ? replays.problem() : presets.problem();
  }
  pb::Backup backup;
  backup.set_settings(settings_text(context.settings()));
  backup.set_records(records_text(context.profile.records()));
  backup.set_secrets(*secrets);
  backup.set_presets(*presets);
  backup.set_progress(progress_text(context.profile.progress()));
  const auto drills = read_text(context.drills.path());
  if (!drills) {
    return drills.problem();
  }
  backup.set_drills(*drills);
  if (const auto board = context.saved_board.load(); board && *board) {
    backup.set_practice_board(practice::encode_session(**board));
  }
  std::size_t replay_bytes = 0;
  for (auto path = replays->rbegin(); path != replays->rend() && replay_bytes <= most_bytes;
       ++path) {
    auto replay = read_file(*path, max_replay_bytes);
    if (!replay) {
      return replay.problem();
    }
    replay_bytes += replay->size();
    backup.add_replays(std::move(*replay));
  }
  std::string file = std::string{backup_magic} + backup_format + backup.SerializeAsString();
  if (file.size() > most_bytes) {
    return Problem{
        tr("a backup can have at most {} MiB. Delete some replays", most_bytes / mebibyte)};
  }
  return file;
}

std::string backup_contents(std::string_view file) {
  const pb::Backup backup = *decode_backup(file);
  std::vector<Mistake> mistakes;
  const auto secrets = parse_keyring(backup.secrets(), "");
  const auto records = static_cast<int>(read_records(backup.records(), mistakes).size());
  return contents_text(tr_n("{} record", "{} records", records), secrets ? secrets->size() : 0,
                       backup.replays().size());
}

Result<std::string> import_backup(Context& context, std::string_view file) {
  if (!file.starts_with(backup_magic)) {
    if (const auto replay = decode_replay(file); !replay) {
      return Problem{
          tr("that file is not a backup, and not a replay that can be played: {}", replay.why())};
    }
    const auto problem = context.replay_folder.keep(file);
    return problem ? Result<std::string>{*problem} : std::string{tr("Imported the replay")};
  }
  const auto backup = decode_backup(file);
  if (!backup) {
    return backup.problem();
  }
  const ReadSettings settings = read_settings(backup->settings());
  std::vector<Mistake> mistakes;
  const Records records = read_records(backup->records(), mistakes);
  const auto secrets = parse_keyring(backup->secrets(), "the backup's list of secrets");
  mistakes.insert(mistakes.end(), settings.mistakes.begin(), settings.mistakes.end());
  if (!secrets || !mistakes.empty()) {
    return !secrets ? secrets.problem()
                    : Problem{tr("that backup cannot be read: {}", mistakes[0].what)};
  }
  std::string trouble;
  for (const KeptSecret& kept : *secrets) {
    if (const auto problem = context.keyring.keep(kept)) {
      trouble = tr("The names are not saved: {}", problem->why);
    }
  }
  const ReadPresets presets = read_presets(backup->presets(), "the backup's presets");
  trouble = presets.problem ? tr("Some presets were left out: {}", presets.problem->why) : trouble;
  for (const Preset& preset : presets.presets) {
    if (const auto added = context.presets.add(preset); !added) {
      trouble = tr("Some presets were left out: {}", added.why());
    }
  }
  if (const auto problem = import_practice(context, *backup)) {
    trouble = tr("Some of the practice was left out: {}", problem->why);
  }
  context.settings() = settings.settings;
  context.profile.save_settings();
  int better = 0;
  for (const auto& [mode, record] : records) {
    better += context.profile.offer(mode, record) ? 1 : 0;
  }
  std::size_t kept = 0;
  for (const std::string& replay : backup->replays()) {
    const auto problem = context.replay_folder.keep(replay);
    kept += problem ? 0 : 1;
    trouble = problem ? tr("Some replays were left out: {}", problem->why) : trouble;
  }
  const std::string done =
      tr("Imported {}", contents_text(tr_n("{} better record", "{} better records", better),
                                      secrets->size(), kept));
  return trouble.empty() ? done : joined_sentences({as_sentence(done), trouble});
}

} // namespace linefall::game
