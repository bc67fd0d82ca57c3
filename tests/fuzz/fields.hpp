// A mutator that changes one field of one frame, and leaves it well-formed. libFuzzer's own rarely
// gets an extreme number past a parser.
#pragma once

#include "fuzz/fuzz.hpp"
#include "support/random_fields.hpp"
#include "wire/frames.hpp"

#include <google/protobuf/util/json_util.h>

extern "C" std::size_t LLVMFuzzerMutate(std::uint8_t* bytes, std::size_t size, std::size_t most);

namespace linefall::test {

/// For LLVMFuzzerCustomMutator. Each frame has `lead` bytes before its Message.
template <typename Message>
std::size_t mutate_frames(std::uint8_t* bytes, std::size_t size, std::size_t most, unsigned seed,
                          std::size_t lead, Encoding encoding) {
  Dice dice{seed};
  std::string input{reinterpret_cast<const char*>(bytes), size};
  const std::vector<std::string_view> frames = frames_of(input);
  std::string_view frame = frames[dice.word() % frames.size()];
  frame.remove_prefix(std::min(lead, frame.size()));
  Message message;
  const bool parsed =
      encoding == Encoding::binary
          ? parse_binary(frame, message)
          : google::protobuf::util::JsonStringToMessage(std::string{frame}, &message).ok();
  if (!parsed || dice.one_in(3)) {
    return LLVMFuzzerMutate(bytes, size, most);
  }
  change_a_field(message, dice);
  input.replace(frame.data() - input.data(), frame.size(), encode(message, encoding));
  return input.copy(reinterpret_cast<char*>(bytes), most);
}

} // namespace linefall::test
