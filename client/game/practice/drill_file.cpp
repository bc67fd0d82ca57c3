#include "game/practice/drill_file.hpp"

#include "language/translate.hpp"
#include "practice/solver.hpp"
#include "storage/files.hpp"
#include "wire/text.hpp"

#include <algorithm>
#include <fmt/format.h>
#include <fmt/ranges.h>

namespace linefall::game {

namespace built_in {
std::string_view embedded(std::string_view name);
} // namespace built_in

namespace {

std::vector<practice::Drill> with_mirrors(const std::vector<WrittenDrill>& written) {
  std::vector<practice::Drill> drills;
  for (const WrittenDrill& each : written) {
    drills.push_back(each.drill);
    if (each.mirror) {
      drills.push_back(practice::mirrored(each.drill));
    }
  }
  return drills;
}

std::optional<Problem> first_mistake(const ReadDrills& read, const std::string& file) {
  if (read.mistakes.empty()) {
    return std::nullopt;
  }
  return Problem{tr("in {}, line {}: {}", file, read.mistakes[0].line, read.mistakes[0].what)};
}

bool has_drill(const std::vector<practice::Drill>& drills, const std::string& name) {
  return std::ranges::count(drills, name, &practice::Drill::name) > 0;
}

} // namespace

std::vector<practice::Drill> built_in_drills() {
  return with_mirrors(read_drills(built_in::embedded("drills")).drills);
}

std::string title_of(const practice::Drill& drill) {
  std::string_view name = drill.name;
  if (!name.ends_with(practice::mirrored_suffix)) {
    return std::string{tr(name)};
  }
  name.remove_suffix(practice::mirrored_suffix.size());
  return tr("{}, mirrored", tr(name));
}

DrillFile::Loaded DrillFile::load() const {
  const auto text = read_text(path_);
  if (!text) {
    return {.problem = text.problem()};
  }
  const ReadDrills read = read_drills(*text);
  return {with_mirrors(read.drills), first_mistake(read, path_.string())};
}

Result<DrillFile::Checked> DrillFile::checked() const {
  const auto text = read_text(path_);
  if (!text) {
    return text.problem();
  }
  ReadDrills read = read_drills(*text);
  if (const auto problem = first_mistake(read, path_.string())) {
    return *problem;
  }
  return Checked{lines_of(*text), std::move(read.drills)};
}

std::optional<Problem> DrillFile::save(const std::vector<std::string>& lines) const {
  return write_atomically(path_, fmt::format("{}\n", fmt::join(lines, "\n")));
}

std::optional<Problem> DrillFile::Checked::append(const WrittenDrill& written) {
  const std::string& name = written.drill.name;
  if (has_drill(with_mirrors(drills), name) || has_drill(built_in_drills(), name)) {
    return Problem{tr("there is a drill called {} already", in_quotes(name))};
  }
  if (drills.size() >= most_drills) {
    return Problem{std::string{tr("you have as many drills as there can be. Delete one")}};
  }
  if (const auto dealt = practice::deal(written.drill, Seed{}); !dealt) {
    return Problem{in_quotes(name) + ": " + dealt.why()};
  }
  if (lines.empty()) {
    lines.push_back(fmt::format("version = {}", drills_version));
  }
  std::string table;
  for (std::size_t number = drills.size() + 1; table.empty(); ++number) {
    const std::string tried = fmt::format("drill-{}", number);
    const auto mentions = [&](const std::string& line) {
      return case_folded(line).find(tried) != std::string::npos;
    };
    table = std::ranges::any_of(lines, mentions) ? "" : tried;
  }
  lines.push_back("\n" + std::string{trimmed(drill_text(written, table))});
  drills.push_back(written);
  return std::nullopt;
}

std::optional<Problem> DrillFile::add(const WrittenDrill& written) const {
  auto file = checked();
  const auto problem = file ? file->append(written) : file.problem();
  return problem ? problem : save(file->lines);
}

Result<int> DrillFile::add_all(std::string_view text) const {
  const ReadDrills read = read_drills(text);
  std::optional<Problem> problem = first_mistake(read, std::string{tr("those drills")});
  if (read.drills.empty()) {
    return problem ? Result<int>{*problem} : 0;
  }
  auto file = checked();
  if (!file) {
    return file.problem();
  }
  const std::vector<practice::Drill> before = with_mirrors(file->drills);
  int added = 0;
  for (const WrittenDrill& written : read.drills) {
    if (!has_drill(before, written.drill.name)) {
      const auto refusal = file->append(written);
      added += refusal ? 0 : 1;
      problem = problem ? problem : refusal;
    }
  }
  if (const auto failure = added > 0 ? save(file->lines) : std::nullopt) {
    return *failure;
  }
  return problem ? Result<int>{*problem} : added;
}

std::optional<Problem> DrillFile::remove(const std::string& name) const {
  auto file = checked();
  if (!file) {
    return file.problem();
  }
  std::vector<std::string>& lines = file->lines;
  for (const WrittenDrill& written : file->drills) {
    if (has_drill(with_mirrors({written}), name)) {
      auto heading = lines.begin() + written.first_line - 1;
      while (heading != lines.begin() && !trimmed(*heading).starts_with('[')) {
        --heading;
      }
      // A drill that is written on one line has no heading.
      const bool own_heading = trimmed(*heading).starts_with('[');
      lines.erase(own_heading ? heading : lines.begin() + written.first_line - 1,
                  lines.begin() + written.last_line);
      return save(lines);
    }
  }
  return std::nullopt;
}

} // namespace linefall::game
