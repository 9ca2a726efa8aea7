// HTML as it is copied from a blog or a word processor: its tables, headings and lists. Tags need not be closed.
#include <utility>

#include "support/limits.h"
#include "support/scan.h"
#include "support/text.h"
#include "tables/reading/formats.h"
#include "tables/reading/inline_text.h"

namespace tenfoot::reading {
namespace {

using namespace scan;

int attributeOf(std::string_view tag, std::string_view name, int most) {
  const std::size_t at = lowered(tag).find(phrase(" {}=", name));
  if (at == std::string::npos) return 1;
  tag.remove_prefix(at + name.size() + 2);
  takeAny(tag, {"\"", "'"});
  return std::clamp(parseInteger(takeWhile(tag, isDigit)).value_or(1), 0, most);
}

class HtmlReader {
 public:
  HtmlReader(std::string_view html, int line, Document& document) : rest_(html), line_(line), document_(document) {}

  void read() {
    while (!rest_.empty()) {
      const bool isTag = rest_[0] == '<' && (isLetter(letterAt(rest_, 1)) || rest_.starts_with("</") ||
                                             rest_.starts_with("<!") || rest_.starts_with("<?"));
      if (isTag) {
        readTag(passTo(rest_.starts_with("<!--") ? "-->" : ">").substr(1));
        continue;
      }
      if (trimmed(text_).empty()) textLine_ = line_;
      text_ += pass(rest_.find('<', 1));
    }
    endTable();
    endLine();
  }

 private:
  struct Span {
    std::string text;
    int rows = 0;
  };

  std::string_view pass(std::size_t length) {
    const std::string_view passed = rest_.substr(0, length);
    line_ += static_cast<int>(std::ranges::count(passed, '\n'));
    rest_.remove_prefix(passed.size());
    return passed;
  }

  std::string_view passTo(std::string_view end) {
    const std::size_t at = rest_.find(end);
    return pass(at == std::string_view::npos ? at : at + end.size());
  }

  std::string takeWords() { return wordsOf(std::exchange(text_, ""), Dialect::Html); }

  void readTag(std::string_view tag) {
    const bool closes = take(tag, "/");
    const std::string_view written = takeWhile(tag, isInWord);
    const std::string name = lowered(written);
    if (!closes && isOneOf(name, {"script", "style", "title", "nav", "footer"})) {
      passTo(phrase("</{}>", written));
    } else if (name == "table") {
      // One within another's cell ends that, which was there for layout.
      endTable();
      endLine();
      inTable_ = !closes;
    } else if (inTable_) {
      readTableTag(name, closes, tag);
    } else if (!isInlineTag(name)) {
      readProseTag(name, closes, tag);
    }
  }

  void readProseTag(std::string_view name, bool closes, std::string_view tag) {
    endLine();
    if (name == "ol" || name == "ul") {
      nextItem_ = closes || name == "ul" ? std::nullopt : std::optional(attributeOf(tag, "start", limits::sides));
      if (closes) document_.back().prose.push_back({line_});
    } else if (name == "li") {
      lead_ = closes ? "" : nextItem_ ? phrase("{}. ", (*nextItem_)++) : "- ";
    } else if (name.size() == 2 && name[0] == 'h' && isDigit(name[1])) {
      lead_ = closes ? "" : "# ";
    }
  }

  // Each has a number of its own, by which it can be corrected, even where the page is all on one line.
  int freshLine(int line) { return lastLine_ = std::max(lastLine_ + 1, line); }

  void endLine() {
    if (const std::string words = takeWords(); !words.empty())
      document_.back().prose.push_back({freshLine(textLine_), std::exchange(lead_, "") + words});
  }

  void readTableTag(std::string_view name, bool closes, std::string_view tag) {
    if (name == "caption" && closes) {
      document_.back().grid.title = readTitle(takeWords());
    } else if (name == "tr") {
      endRow();
    } else if (name == "td" || name == "th") {
      endCell();
      if (closes) return;
      if (row_.cells.empty()) row_ = {.line = line_, .isHeading = true};
      row_.isHeading = row_.isHeading && name == "th";
      columns_ = std::max(1, attributeOf(tag, "colspan", limits::columns));
      rows_ = attributeOf(tag, "rowspan", limits::tableRows);
    } else if (!isInlineTag(name)) {
      text_ += ' ';
    }
  }

  // A cell that spans rows is repeated in each, but for a roll, which would then overlap itself.
  void fillFromAbove() {
    for (std::size_t at = row_.cells.size(); at < above_.size() && above_[at].rows > 0; ++at) {
      --above_[at].rows;
      row_.cells.push_back(at == 0 && isKey(above_[at].text) ? "" : above_[at].text);
    }
  }

  void endCell() {
    std::string words = takeWords();
    if (columns_ == 0 || row_.cells.size() > limits::columns) return;
    fillFromAbove();
    for (; columns_ > 0; --columns_) {
      above_.resize(std::max(above_.size(), row_.cells.size() + 1));
      above_[row_.cells.size()] = {words.size() <= limits::nameCharacters ? words : "", rows_ - 1};
      row_.cells.push_back(std::exchange(words, ""));
    }
  }

  void endRow() {
    endCell();
    if (row_.cells.empty()) return;
    fillFromAbove();
    row_.line = freshLine(row_.line);
    document_.back().grid.add(std::exchange(row_, {}));
  }

  void endTable() {
    if (!inTable_) return;
    endRow();
    above_.clear();
    if (!document_.back().grid.records.empty()) document_.emplace_back();
  }

  std::string_view rest_;
  int line_;
  Document& document_;
  std::string text_;
  int textLine_ = 0;
  int lastLine_ = 0;
  // What marks the next line as a heading or an item.
  std::string lead_;
  std::optional<int> nextItem_;
  bool inTable_ = false;
  Record row_;
  // Those that the open cell spans; no columns if none is open.
  int columns_ = 0;
  int rows_ = 0;
  std::vector<Span> above_;
};

}  // namespace

bool looksLikeHtml(std::string_view text) {
  const std::string lower = lowered(trimmed(text));
  const auto has = [&](std::string_view part) { return lower.contains(part); };
  if (has("|--") || has("| --") || has("\n# ") || has("\n## ")) return false;
  return has("</li>") || (lower.starts_with('<') && (has("<tr") || has("<li") || has("</p>") || has("<br")));
}

void readHtml(std::string_view html, int firstLine, Document& document) {
  HtmlReader(html, firstLine, document).read();
}

}  // namespace tenfoot::reading
