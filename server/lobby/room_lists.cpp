#include "lobby/room_lists.hpp"

#include "players/charged_work.hpp"

namespace linefall::server {
namespace {

constexpr std::ptrdiff_t rooms_of_a_long_list = 32;
constexpr Millis page_kept_for = 500ms;
constexpr std::size_t most_kept_pages = 16;
constexpr std::size_t most_waiting_questions = 16'384;

pb::ServerMessage message_with(pb::RoomList list) {
  pb::ServerMessage message;
  *message.mutable_room_list() = std::move(list);
  return message;
}

} // namespace

RoomPage::RoomPage(pb::RoomList list) : packet_{message_with(std::move(list))} {}

const std::string& RoomPage::json_array() const {
  if (json_array_.empty()) {
    json_array_.push_back('[');
    for (const pb::RoomSummary& room : packet_.message().room_list().rooms()) {
      json_array_.append(json_array_.size() > 1 ? "," : "").append(encode(room, Encoding::json));
    }
    json_array_ += "]";
  }
  return json_array_;
}

void RoomLists::ask(Range range, const Use& use) {
  if (nodes_.cluster() == nullptr || kept_page(range) != nullptr) {
    return answer(range, use, {});
  }
  if (!nodes_.database_reachable() || waiting_.size() >= most_waiting_questions) {
    return use(nullptr);
  }
  waiting_.push_back({range, use, services_.payer});
  if (!asking_) {
    ask_other_nodes();
  }
}

const RoomPage* RoomLists::kept_page(Range range) {
  if (services_.now >= kept_until_ || kept_version_ != rooms_.version()) {
    kept_.clear();
    kept_until_ = services_.now + page_kept_for;
    kept_version_ = rooms_.version();
  }
  const auto found = kept_.find(range);
  return found == kept_.end() ? nullptr : &found->second;
}

void RoomLists::answer(Range range, const Use& use, const std::vector<pb::RoomSummary>& others) {
  if (const RoomPage* kept = kept_page(range)) {
    return use(kept);
  }
  RoomPage page{rooms_.list(range.offset, range.limit, others)};
  if (rooms_.size() + std::ssize(others) < rooms_of_a_long_list ||
      kept_.size() >= most_kept_pages) {
    return use(&page);
  }
  use(&kept_.emplace(range, std::move(page)).first->second);
}

void RoomLists::ask_other_nodes() {
  std::int64_t count = 0;
  for (const Question& question : waiting_) {
    count = std::max(count, std::int64_t{question.range.offset} + question.range.limit);
  }
  asking_ = true;
  nodes_.cluster()->list(count, [this, questions = std::exchange(waiting_, {})](
                                    const Result<std::vector<pb::RoomSummary>>& others) {
    asking_ = false;
    for (const Question& question : questions) {
      const ChargedWork charged{services_, question.payer};
      others ? answer(question.range, question.use, *others) : question.use(nullptr);
    }
    if (!others) {
      for (const Question& question : std::exchange(waiting_, {})) {
        question.use(nullptr);
      }
    } else if (!waiting_.empty()) {
      ask_other_nodes();
    }
  });
}

} // namespace linefall::server
