// A mutator that changes one field of one frame, and leaves it well-formed. libFuzzer's own rarely
// gets an extreme number past a parser.
#pragma once

#include "fuzz/fuzz.hpp"
#include "support/table.hpp"
#include "wire/frames.hpp"

#include <google/protobuf/util/json_util.h>

extern "C" std::size_t LLVMFuzzerMutate(std::uint8_t* bytes, std::size_t size, std::size_t most);

namespace linefall::test {

inline std::int64_t odd_number(Dice& dice) {
  const auto power =
      static_cast<std::int64_t>((std::uint64_t{1} << dice.between(0, 63)) - dice.between(0, 1));
  return dice.one_in(2) ? dice.between(-1, 20) : dice.one_in(4) ? ~power : power;
}

inline std::string odd_text(Dice& dice) {
  constexpr std::array words{
      "",       "a",      "p",   "Al",   "T", "IOTSZJLIOTSZJLIOTSZJL", "#########.", "##########",
      "sprint", "simple", "dig", "\x1B", "é"};
  return dice.one_in(3) ? std::string{name_of(dice.action())}
                        : words[dice.between(0, words.size() - 1)];
}

inline void change_a_field(google::protobuf::Message& message, Dice& dice) {
  using Field = google::protobuf::FieldDescriptor;
  const auto& mirror = *message.GetReflection();
  std::vector<const Field*> fields;
  mirror.ListFields(message, &fields);
  for (int index = 0,
           all = fields.empty() || dice.one_in(4) ? message.GetDescriptor()->field_count() : 0;
       index < all; ++index) {
    fields.push_back(message.GetDescriptor()->field(index));
  }
  if (fields.empty()) {
    return;
  }
  const Field* field = fields[dice.word() % fields.size()];
  const std::int64_t number = odd_number(dice);
  const int size = field->is_repeated() ? mirror.FieldSize(message, field) : 0;
  const auto put = [&](auto set, auto add, auto value) {
    field->is_repeated() ? (mirror.*add)(&message, field, value)
                         : (mirror.*set)(&message, field, value);
  };
  using Mirror = google::protobuf::Reflection;
  switch (field->cpp_type()) {
  case Field::CPPTYPE_MESSAGE:
    return change_a_field(
        !field->is_repeated() ? *mirror.MutableMessage(&message, field)
        : size == 0 || dice.one_in(4)
            ? *mirror.AddMessage(&message, field)
            : *mirror.MutableRepeatedMessage(&message, field, dice.between(0, size - 1)),
        dice);
  case Field::CPPTYPE_INT32:
    return put(&Mirror::SetInt32, &Mirror::AddInt32, static_cast<std::int32_t>(number));
  case Field::CPPTYPE_UINT32:
    return put(&Mirror::SetUInt32, &Mirror::AddUInt32, static_cast<std::uint32_t>(number));
  case Field::CPPTYPE_INT64:
    return put(&Mirror::SetInt64, &Mirror::AddInt64, number);
  case Field::CPPTYPE_ENUM:
    return put(&Mirror::SetEnumValue, &Mirror::AddEnumValue, static_cast<int>(number));
  case Field::CPPTYPE_BOOL:
    return put(&Mirror::SetBool, &Mirror::AddBool, dice.one_in(2));
  case Field::CPPTYPE_DOUBLE:
    return put(&Mirror::SetDouble, &Mirror::AddDouble,
               dice.one_in(9) ? std::nan("") : static_cast<double>(number));
  case Field::CPPTYPE_STRING:
    return field->is_repeated() ? mirror.AddString(&message, field, odd_text(dice))
                                : mirror.SetString(&message, field, odd_text(dice));
  default:
    return mirror.ClearField(&message, field);
  }
}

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
