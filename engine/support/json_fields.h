#pragma once

#include <optional>
#include <string>
#include <vector>

#include "support/json_reader.h"
#include "support/json_writer.h"
#include "support/limits.h"
#include "support/names.h"

// A struct lists its fields once, in a member declare(JsonFields&) or a free declare(JsonFields&, Struct&). That one
// list reads it, writes it and describes it.
namespace tenfoot {

// The usual codec, for truth, numbers, ids, named enums, text, declared structs and lists of those. Another needs only
// read() and write().
struct Range {
  static constexpr int largest = 1'000'000'000;
  int least = 0;
  // For text, in characters.
  int most = largest;

  template <typename Value>
  void read(const JsonValue& json, Value& value) const;
  template <typename Value>
  void write(JsonWriter& json, const Value& value) const;
};

constexpr Range anyNumber{-Range::largest, Range::largest};
constexpr Range fromOne{1, Range::largest};
constexpr Range anyName{0, limits::nameCharacters};
constexpr Range anyNote{0, limits::noteCharacters};

struct FieldName {
  std::string_view key;
  bool required = false;
};

class JsonFields {
 public:
  explicit JsonFields(const JsonValue& json) : in_(&json) {}
  explicit JsonFields(JsonWriter& json) : out_(&json) {}
  explicit JsonFields(std::vector<FieldName>& names) : names_(&names) {}

  // Null unless it is reading.
  const JsonValue* source() const { return in_; }

  template <typename Value, typename Codec = Range>
  void required(std::string_view key, Value& value, const Codec& codec = {}) {
    if (names_ != nullptr) names_->push_back({key, true});
    if (in_ != nullptr) codec.read((*in_)[key], value);
    if (out_ != nullptr) codec.write(out_->key(key), value);
  }

  // Left out when it is zero, false or empty.
  template <typename Value, typename Codec = Range>
  void optional(std::string_view key, Value& value, const Codec& codec = {}) {
    if (isPresent(key, value != Value{})) required(key, value, codec);
  }

  template <typename Value, typename Codec = Range>
  void optional(std::string_view key, std::optional<Value>& value, const Codec& codec = {}) {
    if (isPresent(key, value.has_value())) required(key, value ? *value : value.emplace(), codec);
  }

  template <typename Item, typename Codec = Range>
  void optional(std::string_view key, std::vector<Item>& items, const Codec& codec = {}) {
    if (isPresent(key, !items.empty())) required(key, items, codec);
  }

  // Always written, but a reader may be given none.
  template <typename Value, typename Codec = Range>
  void always(std::string_view key, Value& value, const Codec& codec = {}) {
    if (isPresent(key, true)) required(key, value, codec);
  }

  // Left out when it has its usual value, which a new struct must start with.
  template <typename Value, typename Codec = Range>
  void unless(const Value& usual, std::string_view key, Value& value, const Codec& codec = {}) {
    if (isPresent(key, value != usual)) required(key, value, codec);
  }

 private:
  bool isPresent(std::string_view key, bool isSet) {
    if (names_ != nullptr) names_->push_back({key, false});
    return in_ != nullptr ? in_->has(key) : out_ != nullptr && isSet;
  }

  const JsonValue* in_ = nullptr;
  JsonWriter* out_ = nullptr;
  std::vector<FieldName>* names_ = nullptr;
};

template <typename Struct>
  requires requires(Struct& value, JsonFields& fields) { value.declare(fields); }
void declare(JsonFields& fields, Struct& value) {
  value.declare(fields);
}

// As members of the object that is being written.
template <typename Struct>
void writeFields(JsonWriter& json, const Struct& value) {
  JsonFields fields(json);
  // Writing alters nothing, but shares its list with reading.
  declare(fields, const_cast<Struct&>(value));
}

template <typename Struct>
void readFields(const JsonValue& json, Struct& value) {
  JsonFields fields(json);
  declare(fields, value);
}

template <typename Struct>
std::vector<FieldName> fieldNamesOf() {
  std::vector<FieldName> names;
  JsonFields fields(names);
  Struct blank;
  declare(fields, blank);
  return names;
}

template <typename Value>
void Range::read(const JsonValue& json, Value& value) const {
  if constexpr (std::same_as<Value, bool>) {
    value = json.boolean();
  } else if constexpr (std::integral<Value>) {
    value = static_cast<Value>(json.integer(least, most));
  } else if constexpr (requires { namesOf(value); }) {
    value = json.choice<Value>();
  } else if constexpr (std::is_enum_v<Value>) {
    value = static_cast<Value>(json.integer(1, most == largest ? limits::ids : most));
  } else if constexpr (std::same_as<Value, std::string>) {
    value = most == largest ? json.text() : readText(json, static_cast<std::size_t>(most));
  } else if constexpr (std::ranges::range<Value>) {
    value.clear();
    for (const JsonValue& item : json.items()) read(item, value.emplace_back());
  } else {
    readFields(json, value);
  }
}

template <typename Value>
void Range::write(JsonWriter& json, const Value& value) const {
  if constexpr (std::integral<Value> || std::same_as<Value, std::string>) {
    json.value(value);
  } else if constexpr (requires { namesOf(value); }) {
    json.value(nameOf(value));
  } else if constexpr (std::is_enum_v<Value>) {
    json.value(static_cast<std::uint32_t>(value));
  } else if constexpr (std::ranges::range<Value>) {
    json.beginList();
    for (const auto& item : value) write(json, item);
    json.endList();
  } else {
    writeFields(json.beginObject(), value);
    json.endObject();
  }
}

}  // namespace tenfoot
