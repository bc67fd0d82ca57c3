// Writes protobuf's standard JSON, with the fields that have their default values. The library's
// own printer describes each type anew for every message, which made a JSON client cost the server
// as much as ten binary ones. A test holds the two to the same output.
#include "wire/base64.hpp"
#include "wire/json.hpp"

#include <fmt/format.h>
#include <google/protobuf/message.h>
#include <nlohmann/json.hpp>

#include <cmath>

namespace linefall {
namespace {

using google::protobuf::FieldDescriptor;
using google::protobuf::Message;
using google::protobuf::Reflection;

void print_message(const Message& message, std::string& out);

void print_quoted(std::string_view word, std::string& out) {
  out.append(1, '"').append(word).append(1, '"');
}

void print_real(double value, std::string& out) {
  if (std::isfinite(value)) {
    out += fmt::to_string(value);
  } else {
    print_quoted(std::isnan(value) ? "NaN" : value < 0 ? "-Infinity" : "Infinity", out);
  }
}

/// `index` counts only in a repeated field.
void print_value(const Message& message, const FieldDescriptor* field, int index,
                 std::string& out) {
  const Reflection& fields = *message.GetReflection();
  const auto get = [&](auto single, auto repeated) {
    return field->is_repeated() ? (fields.*repeated)(message, field, index)
                                : (fields.*single)(message, field);
  };
  switch (field->cpp_type()) {
  case FieldDescriptor::CPPTYPE_INT32:
    out += fmt::to_string(get(&Reflection::GetInt32, &Reflection::GetRepeatedInt32));
    return;
  case FieldDescriptor::CPPTYPE_UINT32:
    out += fmt::to_string(get(&Reflection::GetUInt32, &Reflection::GetRepeatedUInt32));
    return;
  case FieldDescriptor::CPPTYPE_INT64:
    return print_quoted(fmt::to_string(get(&Reflection::GetInt64, &Reflection::GetRepeatedInt64)),
                        out);
  case FieldDescriptor::CPPTYPE_UINT64:
    return print_quoted(fmt::to_string(get(&Reflection::GetUInt64, &Reflection::GetRepeatedUInt64)),
                        out);
  case FieldDescriptor::CPPTYPE_DOUBLE:
    return print_real(get(&Reflection::GetDouble, &Reflection::GetRepeatedDouble), out);
  case FieldDescriptor::CPPTYPE_FLOAT:
    return print_real(get(&Reflection::GetFloat, &Reflection::GetRepeatedFloat), out);
  case FieldDescriptor::CPPTYPE_BOOL:
    out += get(&Reflection::GetBool, &Reflection::GetRepeatedBool) ? "true" : "false";
    return;
  case FieldDescriptor::CPPTYPE_ENUM: {
    const int number = get(&Reflection::GetEnumValue, &Reflection::GetRepeatedEnumValue);
    if (const auto* value = field->enum_type()->FindValueByNumber(number)) {
      return print_quoted(value->name(), out);
    }
    out += fmt::to_string(number);
    return;
  }
  case FieldDescriptor::CPPTYPE_STRING: {
    std::string text = get(&Reflection::GetString, &Reflection::GetRepeatedString);
    if (field->type() == FieldDescriptor::TYPE_BYTES) {
      return print_quoted(to_base64(text), out);
    }
    out += nlohmann::json(std::move(text))
               .dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
    return;
  }
  case FieldDescriptor::CPPTYPE_MESSAGE:
    return print_message(field->is_repeated() ? fields.GetRepeatedMessage(message, field, index)
                                              : fields.GetMessage(message, field),
                         out);
  }
}

void print_message(const Message& message, std::string& out) {
  const Reflection& fields = *message.GetReflection();
  const auto& type = *message.GetDescriptor();
  const auto separate = [&out] { out += out.back() == '{' ? "" : ","; };
  out += '{';
  for (int number = 0; number < type.field_count(); ++number) {
    const FieldDescriptor* field = type.field(number);
    if (field->has_presence() && !fields.HasField(message, field)) {
      continue;
    }
    separate();
    print_quoted(field->json_name(), out);
    out += field->is_repeated() ? ":[" : ":";
    const int count = field->is_repeated() ? fields.FieldSize(message, field) : 1;
    for (int index = 0; index < count; ++index) {
      out += index == 0 ? "" : ",";
      print_value(message, field, index, out);
    }
    out += field->is_repeated() ? "]" : "";
  }
  out += '}';
}

} // namespace

std::string to_json(const google::protobuf::MessageLite& message) {
  std::string text;
  print_message(static_cast<const Message&>(message), text);
  return text;
}

} // namespace linefall
