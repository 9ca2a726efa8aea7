#include "support/json_reader.h"

#include <nlohmann/json.hpp>

#include "support/limits.h"
#include "support/text.h"

namespace tenfoot {
namespace {

using nlohmann::json;
using Event = json::parse_event_t;

// Not in the parser's callback: given one, it looks through the whole of a list after each object in it.
void limitDepth(std::string_view text) {
  std::ptrdiff_t depth = 0;
  bool isQuoted = false;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const char mark = text[at];
    if (mark == '\\') ++at;
    if (mark == '"') isQuoted = !isQuoted;
    if (isQuoted) continue;
    if (mark == ']' || mark == '}') --depth;
    if ((mark == '[' || mark == '{') && ++depth > limits::jsonDepth)
      refuse("the JSON nests deeper than the limit of {}", limits::jsonDepth);
  }
}

json parse(std::string_view text, const json::parser_callback_t& keep = nullptr) {
  limitDepth(text);
  try {
    return json::parse(text, keep);
  } catch (const json::parse_error& error) {
    if (trimmed(text).empty()) refuse("it is empty");
    if (error.byte > text.size()) refuse("the JSON is cut short after {}", counted(std::ssize(text), "byte"));
    const std::string_view before = text.substr(0, error.byte - 1);
    const std::string_view rest = text.substr(before.size());
    refuse("not valid JSON at line {}, column {}, near {}", std::ranges::count(before, '\n') + 1,
           characterCount(before.substr(before.rfind('\n') + 1)) + 1, excerpt(rest.substr(0, rest.find('\n'))));
  } catch (const json::out_of_range&) {
    refuse("the JSON holds a number too large to read");
  }
}

}  // namespace

std::string readText(const JsonValue& json, std::size_t mostCharacters) {
  std::string text = json.scalar();
  if (characterCount(text) > mostCharacters)
    json.fail(phrase("longer than the limit of {} characters", withCommas(mostCharacters)));
  return text;
}

void readJson(std::string_view text, const JsonVisitor& visit) {
  const json document = parse(text);
  visit(JsonValue(document, ""));
}

std::set<std::string> streamJson(std::string_view text, const JsonMemberVisitor& visit) {
  std::set<std::string> keys;
  std::string key;
  std::optional<int> nextItem;
  parse(text, [&](int depth, Event event, json& value) {
    const bool complete = event == Event::value || event == Event::object_end || event == Event::array_end;
    if (depth == 1 && event == Event::key) {
      key = value.get<std::string>();
      if (!keys.insert(key).second) refuse("{} appears twice", excerpt(key));
      nextItem.reset();
    } else if (depth == 1 && event == Event::array_start) {
      nextItem = 0;
    } else if (depth == 1 && complete && !nextItem) {
      visit(key, JsonValue(value, key));
    } else if (depth == 2 && complete && nextItem) {
      visit(key, JsonValue(value, phrase("{}[{}]", key, (*nextItem)++)));
      return false;
    }
    return true;
  });
  return keys;
}

void JsonValue::fail(std::string_view cause) const {
  if (place_.empty()) refuse("{}", cause);
  throw Refusal(phrase("{}: {}", place_, cause), std::string(cause));
}

std::string JsonValue::placeOf(std::string_view key) const {
  return place_.empty() ? std::string(key) : place_ + '.' + std::string(key);
}

void JsonValue::expectObject() const {
  if (!value_->is_object()) fail("expected a JSON object");
}

std::optional<JsonValue> JsonValue::find(std::string_view key) const {
  expectObject();
  const auto found = value_->find(key);
  if (found == value_->end() || found->is_null()) return std::nullopt;
  return JsonValue(*found, placeOf(key));
}

JsonValue JsonValue::operator[](std::string_view key) const {
  auto found = find(key);
  if (!found) fail(phrase("\"{}\" is missing", key));
  return std::move(*found);
}

std::vector<JsonValue> JsonValue::items() const {
  if (!isList()) fail("expected a list");
  std::vector<JsonValue> result;
  result.reserve(value_->size());
  for (const json& item : *value_) result.emplace_back(item, place_ + '[' + std::to_string(result.size()) + ']');
  return result;
}

std::vector<JsonValue> JsonValue::items(std::size_t exactCount) const {
  if (!isList() || value_->size() != exactCount) fail(phrase("expected a list of {}", exactCount));
  return items();
}

std::vector<JsonValue> JsonValue::itemsOf(std::string_view key) const {
  const auto list = find(key);
  return list ? list->items() : std::vector<JsonValue>();
}

std::vector<std::pair<std::string, JsonValue>> JsonValue::members() const {
  expectObject();
  std::vector<std::pair<std::string, JsonValue>> result;
  for (const auto& [key, member] : value_->items()) result.emplace_back(key, JsonValue(member, placeOf(key)));
  return result;
}

bool JsonValue::has(std::string_view key) const {
  expectObject();
  const auto found = value_->find(key);
  return found != value_->end() && !found->is_null();
}

std::size_t JsonValue::size() const { return value_->size(); }

void JsonValue::allowOnly(const std::vector<std::string_view>& keys,
                          const std::vector<std::string_view>& others) const {
  for (const auto& [key, member] : members()) {
    if (std::ranges::contains(keys, key) || std::ranges::contains(others, key)) continue;
    fail(phrase("unknown field {}; expected {}", excerpt(key), listed({keys.begin(), keys.end()}, "or")));
  }
}

bool JsonValue::isNull() const { return value_->is_null(); }
bool JsonValue::isText() const { return value_->is_string(); }
bool JsonValue::isObject() const { return value_->is_object(); }
bool JsonValue::isList() const { return value_->is_array(); }
std::string JsonValue::dump() const { return value_->dump(); }

const std::string& JsonValue::text() const {
  if (!isText()) fail("expected text");
  return value_->get_ref<const std::string&>();
}

std::string JsonValue::scalar() const {
  if (isText()) return text();
  if (!value_->is_number() && !value_->is_boolean()) fail("expected text or a number");
  return dump();
}

double JsonValue::number() const {
  if (!value_->is_number()) fail("expected a number");
  return value_->get<double>();
}

int JsonValue::integer(int least, int most) const {
  if (value_->is_number()) {
    const double value = number();
    if (value >= least && value <= most && value == static_cast<int>(value)) return static_cast<int>(value);
  }
  fail(phrase("expected a whole number from {} to {}", withCommas(least), withCommas(most)));
}

std::vector<int> JsonValue::integers(int least, int most) const {
  std::vector<int> result;
  for (const JsonValue& item : items()) result.push_back(item.integer(least, most));
  return result;
}

bool JsonValue::boolean() const {
  if (!value_->is_boolean()) fail("expected true or false");
  return value_->get<bool>();
}

std::string JsonValue::textOr(std::string_view key, std::string_view fallback) const {
  const auto found = find(key);
  return found ? found->text() : std::string(fallback);
}

int JsonValue::integerOr(std::string_view key, int least, int most, int fallback) const {
  const auto found = find(key);
  return found ? found->integer(least, most) : fallback;
}

bool JsonValue::flag(std::string_view key) const {
  const auto found = find(key);
  return found && found->boolean();
}

std::size_t JsonValue::indexIn(Names names) const {
  const auto found = std::ranges::find(names, text());
  if (found == names.end()) fail(phrase("{} is not {}", excerpt(text()), listed({names.begin(), names.end()}, "or")));
  return static_cast<std::size_t>(found - names.begin());
}

}  // namespace tenfoot
