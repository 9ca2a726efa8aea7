#include "tables/reading/inline_text.h"

#include <utility>

#include <charconv>

#include "dice/expression.h"
#include "support/scan.h"
#include "support/text.h"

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
  // From U+00A0 on.
  static const std::vector<std::string_view> latin = split(
      "nbsp iexcl cent pound curren yen brvbar sect uml copy ordf laquo not shy reg macr deg plusmn sup2 sup3 acute "
      "micro para middot cedil sup1 ordm raquo frac14 frac12 frac34 iquest Agrave Aacute Acirc Atilde Auml Aring AElig "
      "Ccedil Egrave Eacute Ecirc Euml Igrave Iacute Icirc Iuml ETH Ntilde Ograve Oacute Ocirc Otilde Ouml times "
      "Oslash "
      "Ugrave Uacute Ucirc Uuml Yacute THORN szlig agrave aacute acirc atilde auml aring aelig ccedil egrave eacute "
      "ecirc euml igrave iacute icirc iuml eth ntilde ograve oacute ocirc otilde ouml divide oslash ugrave uacute "
      "ucirc "
      "uuml yacute thorn yuml",
      ' ');
  static const std::vector<std::string_view> others = split(
      "nbsp= ,amp=&,lt=<,gt=>,quot=\",apos=',ndash=–,mdash=—,lsquo=‘,rsquo=’,ldquo=“,rdquo=”,hellip=…,minus=−", ',');
  for (std::string_view other : others) {
    if (take(other, name) && take(other, "=")) return std::string(other);
  }
  if (const auto known = std::ranges::find(latin, name); known != latin.end())
    return encoded(static_cast<char32_t>(0xA0 + (known - latin.begin())));
  if (!take(name, "#")) return std::nullopt;
  const int base = takeAny(name, {"x", "X"}) ? 16 : 10;
  std::uint32_t code = 0;
  const auto [end, error] = std::from_chars(name.data(), name.data() + name.size(), code, base);
  const bool valid =
      error == std::errc() && end == name.data() + name.size() && code <= 0x10FFFF && (code < 0xD800 || code > 0xDFFF);
  return valid ? std::optional(encoded(code == 0xA0 ? ' ' : code)) : std::nullopt;
}

class Unmarking {
 public:
  Unmarking(std::string_view text, Dialect dialect) : rest_(text), dialect_(dialect) {}

  std::string words() {
    while (!rest_.empty()) {
      const std::size_t plain = std::min(rest_.find_first_of("[@&<*`"), rest_.size());
      out_ += rest_.substr(0, plain);
      rest_.remove_prefix(plain);
      if (rest_.empty() || takeMarkup()) continue;
      out_ += rest_.substr(0, 1);
      rest_.remove_prefix(1);
    }
    return singleSpaced(out_);
  }

 private:
  bool takeMarkup() {
    switch (rest_[0]) {
      case '[': return takeRoll() || takeLink();
      case '@': return takeDocument();
      case '&': return dialect_ == Dialect::Html && (takeRule() || takeEntity());
      case '<': return dialect_ == Dialect::Html && takeTag();
      case '`': return takeCode();
      default: return dialect_ == Dialect::Plain && takeBold();
    }
  }

  bool takeRoll() {
    const auto inside = takeBetween(rest_, "[[", "]]");
    if (!inside) return false;
    take(rest_, "]");
    const auto label = takeBetween(rest_, "{", "}");
    out_ += label ? std::string(*label) : inlineRoll(*inside);
    return true;
  }

  bool takeLink() {
    std::string_view rest = rest_;
    const auto label = takeBetween(rest, "[", "]");
    const auto address = label ? takeBetween(rest, "(", ")") : std::nullopt;
    if (!address || !(address->starts_with("http") || address->starts_with('#') || address->contains(".md")))
      return false;
    out_ += *label;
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
    out_ += kind == "RollTable" || address->contains("RollTable.") ? phrase("[{}]", label) : std::string(label);
    rest_ = rest;
    return true;
  }

  bool takeRule() {
    auto rule = takeBetween(rest_, "&amp;Reference[", "]");
    if (!rule) rule = takeBetween(rest_, "&Reference[", "]");
    if (rule) out_ += takeBetween(rest_, "{", "}").value_or(rule->substr(0, rule->find(" apply=")));
    return rule.has_value();
  }

  bool takeEntity() {
    std::string_view rest = rest_;
    const auto letter = takeBetween(rest, "&", ";").and_then(entityNamed);
    if (!letter) return false;
    out_ += *letter;
    rest_ = rest;
    return true;
  }

  bool takeTag() {
    std::string_view rest = rest_;
    auto tag = takeBetween(rest, "<", ">");
    if (!tag) return false;
    take(*tag, "/");
    if (!isLetter(letterAt(*tag))) return false;
    if (!isInlineTag(lowered(takeWhile(*tag, isInWord)))) out_ += ' ';
    rest_ = rest;
    return true;
  }

  bool takeCode() {
    const auto code = rest_.starts_with("`dice") ? takeBetween(rest_, "`", "`") : std::nullopt;
    if (code) out_ += wordsOfCode(*code);
    return code.has_value();
  }

  // Stars may be a footnote's or a monster's, so only pairs that hug their words are dropped.
  bool takeBold() {
    if (inBold_ && take(rest_, "**")) return std::exchange(inBold_, false);
    std::string_view rest = rest_;
    const auto inside = takeBetween(rest, "**", "**");
    if (!inside || inside->empty() || trimmed(*inside) != *inside || (!out_.empty() && isInWord(out_.back())))
      return false;
    inBold_ = take(rest_, "**");
    return true;
  }

  std::string_view rest_;
  Dialect dialect_;
  bool inBold_ = false;
  std::string out_;
};

}  // namespace

std::string wordsOf(std::string_view text, Dialect dialect) { return Unmarking(text, dialect).words(); }

std::string inlineRoll(std::string_view inside) {
  const bool rolls =
      takeAny(inside, {"/r ", "/roll ", "/gmr ", "/gmroll ", "/br ", "/pr "}) || !inside.starts_with('/');
  if (rolls) {
    const std::string_view formula = trimmed(inside.substr(0, inside.find_first_of("#[")));
    if (isDice(formula)) return phrase("{{{}}}", formula);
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

std::string wordsOfCode(std::string_view code) {
  std::string plain(code);
  std::erase(plain, '\\');
  std::string_view roll = plain;
  if (!takeAny(roll, {"dice:", "dice+:", "dice-:", "dice-mod:"})) return std::string(code);
  const std::size_t link = roll.find('[');
  if (const std::size_t caret = roll.find('^'); link < caret && caret != std::string_view::npos) {
    const std::string_view id = roll.substr(caret, roll.find_first_of("])|", caret) - caret);
    const std::string_view times = trimmed(roll.substr(0, link));
    return isDice(times) ? phrase("[{} x {}]", times, id) : phrase("[{}]", id);
  }
  // Its flags follow a bar.
  return inlineRoll(stripped(roll.substr(0, roll.find('|')), " []#"));
}

std::string wordsOfMarkup(std::string_view markup) {
  if (markup.starts_with('&')) return entityNamed(stripped(markup, "&;")).value_or(std::string(markup));
  std::string_view tag = stripped(markup, "</");
  const std::string name = lowered(takeWhile(tag, isInWord));
  if (isInlineTag(name) || markup.starts_with("<!--")) return "";
  return isOneOf(name, {"br", "p", "div", "ul", "ol", "li"}) ? " " : std::string(markup);
}

bool isInlineTag(std::string_view name) {
  return isOneOf(name,
                 {"a", "b", "i", "u", "em", "strong", "span", "sup", "sub", "code", "font", "small", "abbr", "img"});
}

}  // namespace tenfoot::reading
