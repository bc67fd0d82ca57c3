#include "web/language_files.hpp"

#include "catalogues/built_in.hpp"
#include "language/catalogue.hpp"
#include "wire/sentence_wire.hpp"

#include <nlohmann/json.hpp>

namespace linefall::web {
namespace {

/// The form for each count from 0 to 199, so that the page need not evaluate the rule. A larger
/// count goes by its last two digits.
std::vector<std::uint64_t> plural_forms_of(const Catalogue& catalogue) {
  std::vector<std::uint64_t> forms(200);
  for (std::size_t count = 0; count < forms.size(); ++count) {
    forms[count] = catalogue.form_for(count);
  }
  return forms;
}

} // namespace

std::string languages_json() {
  auto list = nlohmann::json::array();
  for (const BuiltInCatalogue& each : built_in_catalogues()) {
    list.push_back({{"tag", each.language.tag},
                    {"name", each.language.name},
                    {"pluralForms", plural_forms_of(Catalogue::read(each.bytes).value())}});
  }
  return list.dump();
}

std::string sentences_json() {
  nlohmann::json english;
  nlohmann::json phrase_first;
  for (const SentenceForm& form : sentence_forms) {
    // The page cannot put these two kinds together, so it shows their English.
    if (form.kind != SentenceKind::sanction && form.kind != SentenceKind::phrases) {
      english[std::string{form.code}] = form.english;
    }
    if (form.kind == SentenceKind::phrase_first) {
      phrase_first.push_back(form.code);
    }
  }
  for (int number = 1; number < pb::ErrorCode_ARRAYSIZE; ++number) {
    const auto code = static_cast<pb::ErrorCode>(number);
    english[pb::ErrorCode_Name(code)] = meaning_of(code);
  }
  return nlohmann::json{{"english", english}, {"phraseFirst", phrase_first}}.dump();
}

} // namespace linefall::web
