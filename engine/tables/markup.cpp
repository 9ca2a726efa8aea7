#include "tables/markup.h"

#include <vector>

#include "dice/expression.h"
#include "dice/random.h"
#include "support/limits.h"
#include "support/text.h"

namespace tenfoot {
namespace {

struct Group {
  std::vector<std::string_view> choices;
  std::size_t length = 0;
};

// The text starts with a brace. Empty if it never closes.
std::optional<Group> readGroup(std::string_view text) {
  Group group;
  std::size_t start = 1;
  int depth = 0;
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (text[at] == '{') ++depth;
    if (depth > limits::tableDepth) refuse("choices nest deeper than the limit of {}", limits::tableDepth);
    if (depth == 1 && (text[at] == '|' || text[at] == '}')) {
      group.choices.push_back(text.substr(start, at - start));
      start = at + 1;
    }
    if (text[at] == '}' && --depth == 0) {
      group.length = at + 1;
      return group;
    }
  }
  return std::nullopt;
}

struct Expansion {
  Random random;
  const Substitute& value;
  const Substitute& reference;
  std::string out;

  // Returns how much of the text it used.
  std::size_t appendBraces(std::string_view text) {
    const auto group = readGroup(text);
    if (!group) return appendAsIs(text);
    if (group->choices.size() > 1) {
      append(group->choices[random.below(static_cast<int>(group->choices.size()))]);
    } else if (group->choices[0].starts_with('*')) {
      out += group->choices[0].substr(1);
    } else {
      out += value(group->choices[0]).value_or(std::string(text.substr(0, group->length)));
    }
    return group->length;
  }

  std::size_t appendBrackets(std::string_view text) {
    const std::size_t end = text.find_first_of("[]", 1);
    if (end == std::string_view::npos || text[end] == '[') return appendAsIs(text.substr(0, 1));
    const auto replacement = reference(text.substr(1, end - 1));
    if (!replacement) return appendAsIs(text.substr(0, 1));
    out += *replacement;
    return end + 1;
  }

  std::size_t appendAsIs(std::string_view text) {
    out += text;
    return text.size();
  }

  void append(std::string_view text) {
    while (!text.empty()) {
      if (text[0] == '{') {
        text.remove_prefix(appendBraces(text));
      } else if (text[0] == '[') {
        text.remove_prefix(appendBrackets(text));
      } else {
        text.remove_prefix(appendAsIs(text.substr(0, text.find_first_of("{["))));
      }
    }
  }
};

}  // namespace

std::string expandMarkup(std::string_view text, std::uint16_t variant, const Substitute& value,
                         const Substitute& reference) {
  Expansion expansion{.random = {variant}, .value = value, .reference = reference};
  expansion.append(text);
  return std::move(expansion.out);
}

std::string plainWording(std::string_view text, std::uint16_t variant) {
  if (const auto table = soleReference(text)) {
    const auto [name, times] = referenceIn(*table);
    const std::string roll = times.empty() ? "Roll" : phrase("Roll {} times", times);
    if (name.starts_with("common.")) return roll + " on the common table";
    if (name.starts_with("again.")) return roll + " more";
    return phrase("{} on {}", roll, name.starts_with("own.") ? name.substr(4) : name);
  }
  return expandMarkup(
      text, variant, [](std::string_view inside) { return inside == "level" ? "(level)" : std::string(inside); },
      [](std::string_view) { return std::nullopt; });
}

void checkMarkup(std::string_view text) {
  for (std::size_t open = text.find('{'); open != std::string_view::npos; open = text.find('{')) {
    const auto group = readGroup(text.substr(open));
    if (!group) return;
    if (group->choices.size() == 1) parseExpression(group->choices[0]);
    for (const std::string_view choice : group->choices) checkMarkup(choice);
    text.remove_prefix(open + group->length);
  }
}

std::string subjectIn(std::string_view markup, std::string_view text) {
  for (std::size_t open = markup.find("{*"); open != std::string_view::npos; open = markup.find("{*")) {
    markup.remove_prefix(open + 2);
    const std::string_view marked = markup.substr(0, markup.find('}'));
    if (const std::size_t at = lowered(text).find(lowered(marked)); at != std::string::npos)
      return std::string(text.substr(at, marked.size()));
  }
  return "";
}

std::optional<std::string_view> soleReference(std::string_view text) {
  if (!text.starts_with('[') || text.find_first_of("[]", 1) != text.size() - 1 || !text.ends_with(']'))
    return std::nullopt;
  return text.substr(1, text.size() - 2);
}

Reference referenceIn(std::string_view inside) {
  const std::size_t times = inside.find(" x ");
  if (times == std::string_view::npos || !isDice(inside.substr(0, times))) return {trimmed(inside)};
  return {trimmed(inside.substr(times + 3)), trimmed(inside.substr(0, times))};
}

}  // namespace tenfoot
