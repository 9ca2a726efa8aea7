#pragma once

#include <concepts>
#include <cstddef>
#include <string>
#include <string_view>

namespace tenfoot {

// Appends JSON to a string as it goes, so that a large dungeon is never held twice.
class JsonWriter {
 public:
  JsonWriter& beginObject() { return open('{'); }
  JsonWriter& endObject() { return close('}'); }
  JsonWriter& beginList() { return open('['); }
  JsonWriter& endList() { return close(']'); }
  JsonWriter& key(std::string_view name);

  JsonWriter& value(std::string_view text);
  JsonWriter& value(const char* text) { return value(std::string_view(text)); }
  JsonWriter& value(std::nullptr_t) { return raw("null"); }
  JsonWriter& value(bool truth) { return raw(truth ? "true" : "false"); }
  JsonWriter& value(double number);
  JsonWriter& value(std::integral auto number) { return raw(std::to_string(static_cast<long long>(number))); }
  // Text that is JSON already.
  JsonWriter& raw(std::string_view json);

  template <typename Value>
  JsonWriter& field(std::string_view name, const Value& content) {
    return key(name).value(content);
  }

  // Leaves out zero, false and empty text.
  template <typename Value>
  JsonWriter& fieldIfSet(std::string_view name, const Value& content) {
    return content == Value{} ? *this : field(name, content);
  }

  template <typename Value>
  JsonWriter& fieldOrNull(std::string_view name, const Value& content) {
    return content == Value{} ? field(name, nullptr) : field(name, content);
  }

  template <typename Range>
  JsonWriter& list(const Range& values) {
    beginList();
    for (const auto& item : values) value(item);
    return endList();
  }

  std::string take() { return std::move(out_); }

 private:
  JsonWriter& open(char bracket);
  JsonWriter& close(char bracket);

  std::string out_;
  bool needsComma_ = false;
};

}  // namespace tenfoot
