#include "tables/reading/inline_text.h"

#include <charconv>

#include "dice/expression.h"
#include "support/text.h"
#include "tables/scan.h"

namespace tenfoot::reading {
namespace {

using namespace scan;

// Nothing inline is longer. Looking no further keeps a row of unclosed brackets quick to read.
constexpr std::size_t longestSpan = 400;

// Takes what stands between the two marks, if the text starts with the first.
std::optional<std::string_view> takeBetween(std::string_view& text, std::string_view open, std::string_view close) {
  if (!text.starts_with(open)) return std::nullopt;
  const std::size_t end = text.substr(0, longestSpan).find(close, open.size());
  if (end == std::string_view::npos) return std::nullopt;
  const std::string_view inside = text.substr(open.size(), end - open.size());
  text.remove_prefix(end + close.size());
  return inside;
}

std::string encoded(char32_t code) {
  if (code < 0x80) return {static_cast<char>(code < ' ' ? ' ' : code)};
  const unsigned following = code < 0x800 ? 1 : code < 0x10000 ? 2 : 3;
  std::string bytes{static_cast<char>((0xFF80U >> following) | (code >> (6 * following)))};
  for (unsigned left = following; left > 0; --left)
    bytes += static_cast<char>(0x80U | ((code >> (6 * left - 6)) & 0x3FU));
  return bytes;
}

std::optional<std::string> entityNamed(std::string_view name) {
  constexpr std::array<std::pair<std::string_view, std::string_view>, 21> known{
      {{"amp", "&"},    {"lt", "<"},    {"gt", ">"},     {"quot", "\""},  {"apos", "'"},  {"nbsp", " "},
       {"ndash", "–"},  {"mdash", "—"}, {"lsquo", "‘"},  {"rsquo", "’"},  {"ldquo", "“"}, {"rdquo", "”"},
       {"hellip", "…"}, {"times", "×"}, {"frac12", "½"}, {"eacute", "é"}, {"auml", "ä"},  {"ouml", "ö"},
       {"uuml", "ü"},   {"deg", "°"},   {"minus", "−"}}};
  for (const auto& [key, letter] : known) {
    if (key == name) return std::string(letter);
  }
  if (!take(name, "#")) return std::nullopt;
  const int base = takeAny(name, {"x", "X"}) ? 16 : 10;
  std::uint32_t code = 0;
  const auto [end, error] = std::from_chars(name.data(), name.data() + name.size(), code, base);
  const bool valid =
      error == std::errc() && end == name.data() + name.size() && code <= 0x10FFFF && (code < 0xD800 || code > 0xDFFF);
  return valid ? std::optional(encoded(code == 0xA0 ? ' ' : code)) : std::nullopt;
}

// Foundry's [[2d4]], [[/r 2d4 # why]] and [[/save dex dc=15]], and a note's [[Page|label]].
std::string inlineRoll(std::string_view inside) {
  const bool rolls =
      takeAny(inside, {"/r ", "/roll ", "/gmr ", "/gmroll ", "/br ", "/pr "}) || !inside.starts_with('/');
  if (rolls) {
    const std::string_view formula = trimmed(inside.substr(0, inside.find_first_of("#[")));
    if (parseExpression(formula)) return phrase("{{{}}}", formula);
    return std::string(inside.contains('|') ? inside.substr(inside.rfind('|') + 1) : formula);
  }
  std::vector<std::string> words;
  for (std::string_view word : split(inside, ' ')) {
    if (word.starts_with('/')) continue;
    if (take(word, "dc=")) {
      words.insert(words.begin(), phrase("DC {}", word));
    } else if (!word.contains('=') || takeAny(word, {"ability=", "skill=", "formula=", "type="})) {
      words.emplace_back(word);
    }
  }
  return joined(words, " ");
}

class Unmarking {
 public:
  Unmarking(std::string_view text, Dialect dialect) : rest_(text), dialect_(dialect) {}

  std::string words() {
    while (!rest_.empty()) {
      const std::size_t plain = std::min(rest_.find_first_of("[@&<*_`\\"), rest_.size());
      append(rest_.substr(0, plain));
      rest_.remove_prefix(plain);
      if (rest_.empty() || takeMarkup()) continue;
      append(rest_.substr(0, 1));
      rest_.remove_prefix(1);
    }
    return std::string(trimmed(out_));
  }

 private:
  void append(std::string_view text) {
    for (const char letter : text) {
      const bool space = letter == ' ' || letter == '\n' || letter == '\t' || letter == '\r';
      if (!space || !out_.ends_with(' ')) out_ += space ? ' ' : letter;
    }
  }

  bool takeMarkup() {
    switch (rest_[0]) {
      case '[': return takeRoll() || takeLink();
      case '@': return takeDocument();
      case '&': return dialect_ != Dialect::Plain && (takeRule() || takeEntity());
      case '<': return dialect_ != Dialect::Plain && takeTag();
      case '\\': return dialect_ == Dialect::Markdown && takeEscape();
      case '`': return dialect_ == Dialect::Markdown && takeCode();
      default: return dialect_ != Dialect::Html && takeEmphasis();
    }
  }

  bool takeRoll() {
    const auto inside = takeBetween(rest_, "[[", "]]");
    if (!inside) return false;
    take(rest_, "]");
    const auto label = takeBetween(rest_, "{", "}");
    append(label ? std::string(*label) : inlineRoll(*inside));
    return true;
  }

  bool takeLink() {
    std::string_view rest = rest_;
    const auto label = takeBetween(rest, "[", "]");
    const auto address = label ? takeBetween(rest, "(", ")") : std::nullopt;
    if (!address || (dialect_ != Dialect::Markdown && !address->starts_with("http"))) return false;
    append(*label);
    rest_ = rest;
    return true;
  }

  // @UUID[…]{Goblin}, and the older @Compendium, @Actor and @RollTable.
  bool takeDocument() {
    std::string_view rest = rest_.substr(1);
    const std::string_view kind = takeWhile(rest, isLetter);
    const auto address = isCapital(letterAt(kind)) ? takeBetween(rest, "[", "]") : std::nullopt;
    if (!address) return false;
    const std::string_view label = takeBetween(rest, "{", "}").value_or(address->substr(address->rfind('.') + 1));
    append(kind == "RollTable" || address->contains("RollTable.") ? phrase("[{}]", label) : std::string(label));
    rest_ = rest;
    return true;
  }

  bool takeRule() {
    auto rule = takeBetween(rest_, "&amp;Reference[", "]");
    if (!rule) rule = takeBetween(rest_, "&Reference[", "]");
    if (rule) append(takeBetween(rest_, "{", "}").value_or(rule->substr(0, rule->find(" apply="))));
    return rule.has_value();
  }

  bool takeEntity() {
    std::string_view rest = rest_;
    const auto letter = takeBetween(rest, "&", ";").and_then(entityNamed);
    if (!letter) return false;
    append(*letter);
    rest_ = rest;
    return true;
  }

  bool takeTag() {
    std::string_view rest = rest_;
    auto tag = takeBetween(rest, "<", ">");
    if (!tag) return false;
    take(*tag, "/");
    const std::string name = lowered(takeWhile(*tag, isInWord));
    const bool inLine = isOneOf(name, {"a", "b", "i", "u", "em", "strong", "span", "sup", "sub", "code"});
    const bool known = inLine || isOneOf(name, {"br", "p", "div", "ul", "ol", "li"});
    if (!known && (dialect_ != Dialect::Html || !isLetter(letterAt(name)))) return false;
    if (!inLine) append(" ");
    rest_ = rest;
    return true;
  }

  bool takeEscape() {
    const char escaped = letterAt(rest_, 1);
    if (escaped <= ' ' || escaped > '~' || isInWord(escaped)) return false;
    append(rest_.substr(1, 1));
    rest_.remove_prefix(2);
    return true;
  }

  bool takeCode() {
    auto code = takeBetween(rest_, "`", "`");
    if (!code) return false;
    append(take(*code, "dice:") ? inlineRoll(stripped(*code, " []")) : std::string(*code));
    return true;
  }

  // A lone star may be a footnote's or a multiplication's, so only pairs that hug their words are dropped.
  bool takeEmphasis() {
    if (!closer_.empty() && take(rest_, closer_)) {
      closer_ = {};
      return true;
    }
    const std::string_view mark = rest_.substr(0, std::min<std::size_t>(rest_.find_first_not_of(rest_[0]), 3));
    if (!closer_.empty() || (!out_.empty() && isInWord(out_.back()))) return false;
    if (dialect_ == Dialect::Plain && !mark.starts_with("**")) return false;
    std::string_view rest = rest_;
    const auto inside = takeBetween(rest, mark, mark);
    if (!inside || inside->empty() || trimmed(*inside) != *inside) return false;
    closer_ = mark;
    return take(rest_, mark);
  }

  std::string_view rest_;
  Dialect dialect_;
  std::string_view closer_;
  std::string out_;
};

}  // namespace

std::string wordsOf(std::string_view text, Dialect dialect) { return Unmarking(text, dialect).words(); }

}  // namespace tenfoot::reading
