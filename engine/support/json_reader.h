#pragma once

#include <functional>
#include <initializer_list>
#include <nlohmann/json_fwd.hpp>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "support/names.h"

namespace tenfoot {

// A place in a JSON document. Asking it for the wrong thing refuses, naming the place and the cause.
class JsonValue {
 public:
  JsonValue(const nlohmann::json& value, std::string place) : value_(&value), place_(std::move(place)) {}

  JsonValue operator[](std::string_view key) const;
  // Null counts as absent.
  std::optional<JsonValue> find(std::string_view key) const;
  std::vector<JsonValue> items() const;
  std::vector<JsonValue> items(std::size_t exactCount) const;
  std::vector<JsonValue> itemsOf(std::string_view key) const;
  // In order of key.
  std::vector<std::pair<std::string, JsonValue>> members() const;
  bool has(std::string_view key) const;
  std::size_t size() const;
  // A refusal suggests only the first.
  void allowOnly(const std::vector<std::string_view>& keys, const std::vector<std::string_view>& others = {}) const;

  bool isNull() const;
  bool isText() const;
  bool isList() const;
  bool isObject() const;
  const std::string& text() const;
  // Text, a number or a boolean, as text.
  std::string scalar() const;
  int integer(int least, int most) const;
  std::vector<int> integers(int least, int most) const;
  double number() const;
  bool boolean() const;
  std::string dump() const;

  std::string textOr(std::string_view key, std::string_view fallback = "") const;
  int integerOr(std::string_view key, int least, int most, int fallback) const;
  bool flag(std::string_view key) const;

  template <typename Enum>
  Enum choice() const {
    return static_cast<Enum>(indexIn(namesOf(Enum{})));
  }

  [[noreturn]] void fail(std::string_view cause) const;

 private:
  std::size_t indexIn(Names names) const;
  std::string placeOf(std::string_view key) const;
  void expectObject() const;

  const nlohmann::json* value_;
  std::string place_;
};

// As JsonValue::scalar, within a limit.
std::string readText(const JsonValue& json, std::size_t mostCharacters);

using JsonVisitor = std::function<void(const JsonValue&)>;
using JsonMemberVisitor = std::function<void(const std::string& key, const JsonValue&)>;

void readJson(std::string_view text, const JsonVisitor& visit);

// For a large object: hands over each plain member, and each item of each list, without holding them all.
// Returns the members' keys, since an empty list is never visited.
std::set<std::string> streamJson(std::string_view text, const JsonMemberVisitor& visit);

}  // namespace tenfoot
