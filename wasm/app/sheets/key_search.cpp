#include "dungeon/key.h"
#include "dungeon/search.h"
#include "dungeon/wording.h"
#include "sheets/key_sheets.h"
#include "support/text.h"

namespace tenfoot {
namespace {

// Reads a few entries in each frame, so that a huge dungeon never stalls the keyboard.
class KeySearch {
 public:
  struct Hit {
    SpaceId id;
    std::string sentence;
  };

  // Those with the whole of every word come first.
  std::vector<Hit> hits;

  void advance(const Workspace& workspace) {
    constexpr int spacesPerFrame = 500;
    const Dungeon& dungeon = workspace.shown();
    const KeyQuery query(workspace.keyQuery);
    if (const std::pair now(workspace.keyQuery, workspace.revision()); std::exchange(begunOn_, now) != now) {
      hits.clear();
      spaces_ = query.empty() ? std::vector<SpaceId>() : dungeon.spaces();
      next_ = 0;
      wholeHits_ = 0;
    }
    for (int read = 0; read < spacesPerFrame && !finished(); ++read, ++next_) {
      auto match = query.match(dungeon, spaces_[next_]);
      if (match)
        hits.insert(match->wholeWords ? hits.begin() + wholeHits_++ : hits.end(),
                    {spaces_[next_], std::move(match->sentence)});
    }
  }

  bool finished() const { return next_ >= spaces_.size(); }

  std::string status() const {
    if (spaces_.empty()) return "Looks through every floor's entries, its factions and your notes.";
    if (!finished()) return "Searching…";
    return hits.empty() ? "Nothing has all those words." : phrase("{} found", withCommas(std::ssize(hits)));
  }

 private:
  std::pair<std::string, int> begunOn_;
  std::vector<SpaceId> spaces_;
  std::size_t next_ = 0;
  std::ptrdiff_t wholeHits_ = 0;
};

bool drawHit(Ui& ui, Column& column, const Space& space, const KeySearch::Hit& hit) {
  const float top = column.top;
  column.cutTop(6);
  Rect heading = column.cutTop(26);
  const std::string floor = phrase("Floor {}", space.floor);
  const std::string label = spaceLabel(space);
  ui.line(heading.cutRight(ui.widthOf(floor, type::small)), floor, type::small, ui.look().muted);
  ui.line(heading.cutLeft(ui.widthOf(label, type::strong) + 10), label, type::strong, ui.look().accent);
  ui.line(heading, spaceName(space), type::body, ui.look().text);
  ui.paragraph(column, hit.sentence, type::small, ui.look().muted);
  column.cutTop(8);
  return ui.tappable(phrase("found:{}", numberOf(hit.id)), {column.left - 8, top, column.right + 8, column.top});
}

}  // namespace

Page searchSheet(Workspace& workspace, std::function<void()> chosen) {
  const auto search = std::make_shared<KeySearch>();
  Page page{"search", "Search the key"};
  page.body = [&workspace, search](Ui& ui, Column& column, Sheets&) {
    column.cutTop(4);
    const std::string before = workspace.keyQuery;
    ui.field("query", column.cutTop(touchSize), "line", "Search the key", workspace.keyQuery,
             "goblin, trap, silver key…");
    column.cutTop(8);
    hint(ui, column, search->status());
    if (!search->finished() || workspace.keyQuery != before) ui.animate();
  };
  page.count = [&workspace, search] {
    search->advance(workspace);
    return search->hits.size();
  };
  page.item = [&workspace, search, chosen = std::move(chosen)](Ui& ui, Column& column, Sheets& sheets,
                                                               std::size_t item) {
    const KeySearch::Hit& hit = search->hits[item];
    if (!search->finished()) ui.animate();
    if (!drawHit(ui, column, workspace.shown()[hit.id], hit)) return;
    workspace.show(hit.id);
    sheets.close();
    chosen();
  };
  return page;
}

}  // namespace tenfoot
