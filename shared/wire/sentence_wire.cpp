#include "wire/sentence_wire.hpp"

#include "language/languages.hpp"
#include "wire/rules_text.hpp"
#include "wire/text.hpp"

namespace linefall {
namespace {

/// In the order of ErrorCode.
constexpr std::array<std::string_view, pb::ErrorCode_ARRAYSIZE> error_meanings{
    "",
    translatable("the server could not read the request"),
    translatable("the request is too large"),
    translatable("this version of Linefall does not fit the server's"),
    translatable("the server does not accept that value"),
    translatable("the server does not know that action"),
    translatable("that cannot be done just now"),
    translatable("you are not playing"),
    translatable("only the room's host can do that"),
    translatable("that is not allowed"),
    translatable("the password is wrong"),
    translatable("you are banned"),
    translatable("you have been removed from the server"),
    translatable("there is no space left"),
    translatable("that was too much at once; wait a moment"),
    translatable("the server waited too long"),
    translatable("another connection has taken over this player"),
    translatable("there is no such room"),
    translatable("that name is taken"),
    translatable("no name on this server is claimed with that secret"),
    translatable("the server cannot do that just now; try again later")};
static_assert(!error_meanings.back().empty(), "a new ErrorCode needs a line");

/// The phrases are those of server/room/settings_notice.cpp, or the text of a refusal.
std::string translated_phrase(std::string_view phrase) {
  if (constexpr std::string_view start = "seats reserved for "; phrase.starts_with(start)) {
    return tr("seats reserved for {}", phrase.substr(start.size()));
  }
  return tr_with_numbers(phrase);
}

std::optional<std::string> translation_of(const pb::Sentence& sentence) {
  SentenceParts parts{sentence.code(), {sentence.values().begin(), sentence.values().end()}};
  const SentenceForm* form = form_of(parts.code);
  if (form != nullptr && form->kind == SentenceKind::phrases) {
    std::ranges::transform(parts.values, parts.values.begin(), translated_phrase);
  }
  return translated_sentence(parts);
}

std::string translation_of(const pb::Error& error) {
  if (auto coded = translation_of(error.sentence())) {
    return std::move(*coded);
  }
  std::string known = tr_with_numbers(error.message());
  const std::string_view meaning = meaning_of(error.code());
  if (known != error.message() || tr(meaning) == meaning) {
    return known;
  }
  // Translators: a refusal in your language, and then its details in English.
  return tr_in("a refusal", "{} ({})", tr(meaning), error.message());
}

/// For the title of a tournament's series, such as "Round 2".
template <class Titled> void translate_title(Titled& titled) {
  titled.set_title(tr_with_numbers(titled.title()));
}

void translate_series_title(pb::RoomState& room) {
  if (room.has_tournament()) {
    translate_title(*room.mutable_tournament());
  }
}

/// The title of a tournament's room ends with that of its series, which has no colon.
void translate_room_title(pb::RoomSummary& room) {
  constexpr std::string_view separator = ": ";
  std::string& title = *room.mutable_title();
  if (const std::size_t at = title.rfind(separator); at != std::string::npos) {
    const std::size_t series = at + separator.size();
    title = title.substr(0, series) + tr_with_numbers(title.substr(series));
  }
}

void translate_answer(pb::ClubAnswer& answer) {
  answer.set_done(translation_of(answer.sentence()).value_or(answer.done()));
  if (answer.has_status()) {
    translate_title(*answer.mutable_status());
  }
  if (answer.has_tournament()) {
    pb::Tournament& tournament = *answer.mutable_tournament();
    for (auto* list : {tournament.mutable_series(), tournament.mutable_bracket()}) {
      std::ranges::for_each(*list, translate_title<pb::TournamentSeries>);
    }
  }
}

} // namespace

Problem problem_of(Sentence said) {
  return {translated_sentence(said.parts).value_or(said.text), std::move(said.parts)};
}

std::string quotable(std::string_view text) {
  const std::string quoted = in_quotes(text);
  return quoted.substr(1, quoted.size() - 2);
}

std::string_view meaning_of(pb::ErrorCode code) {
  return pb::ErrorCode_IsValid(code) ? error_meanings.at(code) : "";
}

void translate_server_text(pb::ServerMessage& message) {
  if (current_language() == "en") {
    return;
  }
  if (message.has_error()) {
    message.mutable_error()->set_message(translation_of(message.error()));
  } else if (message.has_left()) {
    pb::Left& left = *message.mutable_left();
    left.set_reason(translation_of(left.sentence()).value_or(tr_with_numbers(left.reason())));
  } else if (message.has_chat() && message.chat().player_id() == 0) {
    pb::Chat& chat = *message.mutable_chat();
    chat.set_text(translation_of(chat.sentence()).value_or(chat.text()));
  } else if (message.has_saved()) {
    pb::Saved& saved = *message.mutable_saved();
    saved.set_unranked_because(tr_with_numbers(saved.unranked_because()));
  } else if (message.has_club_answer()) {
    translate_answer(*message.mutable_club_answer());
  } else if (message.has_tournament_status()) {
    translate_title(*message.mutable_tournament_status());
  } else if (message.has_room_list()) {
    std::ranges::for_each(*message.mutable_room_list()->mutable_rooms(), translate_room_title);
  } else if (message.has_room_state()) {
    translate_series_title(*message.mutable_room_state());
  } else if (message.room_change().has_room()) {
    translate_series_title(*message.mutable_room_change()->mutable_room());
  }
}

} // namespace linefall
