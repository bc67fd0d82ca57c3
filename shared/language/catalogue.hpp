// One language's translations, from the .mo file that msgfmt makes of its .po file.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <unordered_map>

namespace linefall {

class Catalogue {
public:
  /// Nothing if the bytes are no .mo file. They must outlive the catalogue. A line whose
  /// placeholders do not fit its English is left out.
  static std::optional<Catalogue> read(std::string_view bytes);

  std::optional<std::string_view> find(std::string_view english) const;
  std::optional<std::string_view> find(std::string_view context, std::string_view english) const;
  std::optional<std::string_view> find_plural(std::string_view one, std::uint64_t count) const;

  /// Which form goes with a count, from 0.
  std::uint64_t form_for(std::uint64_t count) const;

  /// A field of the header, such as "Language". Empty if there is none.
  std::string_view header(std::string_view field) const;

private:
  std::string_view header_;
  std::string_view plural_rule_;
  /// A translation has a zero byte between its plural forms.
  std::unordered_map<std::string_view, std::string_view> lines_;
};

/// Makes `tr` use this catalogue, on every thread. It must live for ever. Null is English.
void use_catalogue(const Catalogue* catalogue);

/// While one of these lives, `tr` gives English on its thread. A server inside the game needs it,
/// since its text also goes to other people.
class InEnglish {
public:
  InEnglish();
  ~InEnglish();
  InEnglish(const InEnglish&) = delete;
  InEnglish& operator=(const InEnglish&) = delete;
};

} // namespace linefall
