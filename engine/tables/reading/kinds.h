#pragma once

#include <span>

#include "tables/reading/draft.h"

// One reader for each kind of input. Each gives nothing for text that is not of its kind.
namespace tenfoot::reading {

struct Line {
  int number = 0;
  std::string_view text;
};
using Lines = std::span<const Line>;

Drafts readJsonTables(std::string_view text);
Drafts readMarkdown(Lines lines);
Drafts readCsv(std::string_view text);
Drafts readPlain(Lines lines);

}  // namespace tenfoot::reading
