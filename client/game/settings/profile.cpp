#include "game/settings/profile.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace linefall::game {
namespace {

constexpr int servers_version = 1;
constexpr std::size_t most_recent_servers = 6;

} // namespace

Profile::Profile(const Folders& folders)
    : settings_file_{folders.config / "settings.toml"}, records_file_{folders.data /
                                                                      "records.toml"},
      servers_file_{folders.data / "servers.toml"}, progress_file_{folders.data / "progress.toml"} {
  const ReadSettings read = read_settings(text_of(settings_file_));
  settings_ = saved_settings_ = read.settings;
  report(settings_file_, read.mistakes, tr("The default is used"));
  for (const Mistake& warning : read.warnings) {
    problems_.push_back(
        tr("in {}, line {}: {}", settings_file_.path().string(), warning.line, warning.what));
  }
  if (!settings_file_.text() || !settings_file_.text()->empty()) {
    offered_settings_ = settings_;
  }

  std::vector<Mistake> mistakes;
  records_ = read_records(text_of(records_file_), mistakes);
  report(records_file_, mistakes, tr("Mend or delete the file"));
  progress_ = read_progress(text_of(progress_file_), mistakes);
  report(progress_file_, mistakes, tr("Mend or delete the file"));
  read_servers();
}

std::string_view Profile::text_of(const KeptFile& file) {
  if (!file.text()) {
    problems_.push_back(file.text().why());
    return {};
  }
  return *file.text();
}

void Profile::report(KeptFile& file, const std::vector<Mistake>& mistakes,
                     std::string_view remedy) {
  for (const Mistake& mistake : mistakes) {
    file.protect();
    // Translators: a file, a line's number, the mistake, and what to do.
    problems_.push_back(
        tr("in {}, line {}: {}. {}", file.path().string(), mistake.line, mistake.what, remedy));
  }
}

bool Profile::save(KeptFile& file, const std::string& text) {
  const auto problem = file.save(text);
  if (problem) {
    problems_.push_back(tr("{}. Changes last until you quit", problem->why));
  }
  return !problem;
}

void Profile::save_settings() {
  if (settings_ == offered_settings_) {
    return;
  }
  offered_settings_ = settings_;
  // Another window or an editor may have changed other settings since this one read them.
  KeptFile file{settings_file_.path()};
  const std::string text = file.text() ? *file.text() : "";
  const ReadSettings stored = read_settings(text);
  if (!stored.mistakes.empty()) {
    file.protect();
  }
  const Settings merged =
      text.empty() ? settings_ : with_changes(stored.settings, saved_settings_, settings_);
  if (save(file, settings_text(merged, text))) {
    saved_settings_ = settings_;
  }
}

bool Profile::offer(Mode mode, const Record& record) {
  // Another window may have set records since this one read them.
  records_file_ = KeptFile{records_file_.path()};
  std::vector<Mistake> mistakes;
  for (const auto& [other_mode, other] : read_records(text_of(records_file_), mistakes)) {
    if (beats(records_, other_mode, other.value)) {
      records_[other_mode] = other;
    }
  }
  if (!mistakes.empty()) {
    records_file_.protect();
  }
  if (!beats(records_, mode, record.value)) {
    return false;
  }
  records_[mode] = record;
  save(records_file_, records_text(records_));
  return true;
}

void Profile::change_progress(const std::function<void(Progress&)>& change) {
  // Another window may have practised since this one read the file.
  progress_file_ = KeptFile{progress_file_.path()};
  std::vector<Mistake> mistakes;
  progress_.merge(read_progress(text_of(progress_file_), mistakes));
  if (!mistakes.empty()) {
    progress_file_.protect();
  }
  change(progress_);
  save(progress_file_, progress_text(progress_));
}

void Profile::read_servers() {
  Document document = parse_document(text_of(servers_file_), servers_version);
  for (const Entry& entry : document.entries) {
    for (const Value& value : entry.values) {
      const auto* address = std::get_if<std::string>(&value);
      if (entry.key != "recent" || address == nullptr) {
        document.mistakes.push_back(
            {entry.line, std::string{tr("this is not the list of recent servers")}});
        break;
      }
      servers_.push_back(*address);
    }
  }
  report(servers_file_, document.mistakes, tr("Mend or delete the file"));
}

void Profile::remember_server(const std::string& address) {
  std::erase(servers_, address);
  servers_.insert(servers_.begin(), address);
  servers_.resize(std::min(servers_.size(), most_recent_servers));
  std::vector<std::string> strings(servers_.size());
  std::ranges::transform(servers_, strings.begin(), json_quoted);
  save(servers_file_,
       fmt::format("version = {}\nrecent = [{}]\n", servers_version, fmt::join(strings, ", ")));
}

} // namespace linefall::game
