// Gives a field of any protobuf message an odd value.
#pragma once

#include "support/table.hpp"

#include <google/protobuf/message.h>

#include <cmath>

namespace linefall::test {

inline std::int64_t odd_number(Dice& dice) {
  const auto power =
      static_cast<std::int64_t>((std::uint64_t{1} << dice.between(0, 63)) - dice.between(0, 1));
  return dice.one_in(2) ? dice.between(-1, 20) : dice.one_in(4) ? ~power : power;
}

inline std::string odd_text(Dice& dice) {
  constexpr std::array words{
      "",           "a",          "p",      "Al",     "T",   "IOTSZJLIOTSZJLIOTSZJL",
      "#########.", "##########", "sprint", "simple", "dig", "\x1B",
      "é",          "\"<\\\n"};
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
  case Field::CPPTYPE_UINT64:
    return put(&Mirror::SetUInt64, &Mirror::AddUInt64, static_cast<std::uint64_t>(number));
  case Field::CPPTYPE_ENUM:
    return put(&Mirror::SetEnumValue, &Mirror::AddEnumValue, static_cast<int>(number));
  case Field::CPPTYPE_BOOL:
    return put(&Mirror::SetBool, &Mirror::AddBool, dice.one_in(2));
  case Field::CPPTYPE_DOUBLE:
    return put(&Mirror::SetDouble, &Mirror::AddDouble,
               dice.one_in(9) ? std::nan("") : static_cast<double>(number) / 3);
  case Field::CPPTYPE_STRING:
    return field->is_repeated() ? mirror.AddString(&message, field, odd_text(dice))
                                : mirror.SetString(&message, field, odd_text(dice));
  default:
    return mirror.ClearField(&message, field);
  }
}

} // namespace linefall::test
