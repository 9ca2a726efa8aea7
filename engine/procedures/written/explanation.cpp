#include "procedures/written/explanation.h"

#include "procedures/written/cards.h"
#include "procedures/written/trials.h"
#include "support/assets.h"
#include "support/json_fields.h"
#include "support/json_writer.h"
#include "support/text.h"
#include "tables/markup.h"

namespace tenfoot::written {
namespace {

std::string withTimesSigns(std::string text) {
  for (std::size_t star = 0; (star = text.find('*', star)) != std::string::npos;) text.replace(star, 1, " × ");
  return text;
}

std::string amountWording(const Expression& amount) { return withTimesSigns(amount.text()); }

std::string numbered(const Step& step, std::string_view noun) {
  if (!step.amount || step.amount == exactly(1)) return std::string(noun);
  return phrase("{} {}s", step.amount == exactly(0) ? "no" : amountWording(*step.amount), noun);
}

std::string lookWording(const Exit& way) {
  return joined({way.secret ? "secret" : "", way.oneWay ? "one-way" : "",
                 std::string(way.state == ExitState::Free ? "" : nameOf(way.state)), way.trapped ? "trapped" : ""},
                " ");
}

std::string junctionWording(int arms) {
  const std::string side = (arms & LeftArm) != 0 ? "left" : (arms & RightArm) != 0 ? "right" : "either way";
  const bool isBoth = (arms & LeftArm) != 0 && (arms & RightArm) != 0;
  if ((arms & AheadArm) != 0) return isBoth ? "crossroads" : "branch " + side;
  return isBoth ? "T-junction" : "turn " + side;
}

std::string monstersWording(const Step& step) {
  if (!step.words.empty()) return "monsters: " + step.words;
  const std::string level = !step.isRelative  ? phrase(" of level {}", step.value)
                            : step.value != 0 ? phrase(" of level {:+}", step.value)
                                              : "";
  return (step.amount ? numbered(step, "monster") : "monsters") + level;
}

class Explainer {
 public:
  explicit Explainer(const Recipe& recipe) : recipe_(recipe) {}

  ExplainedRow explain(std::string roll, const std::string& text, const Steps& steps, int ways) {
    kept_.clear();
    std::string understood = wordingOf(steps);
    return {std::move(roll), text, std::move(understood), joined(kept_, "; "), ways};
  }

 private:
  std::string wordingOf(const Steps& steps) {
    std::vector<std::string> parts;
    for (const Step& step : steps) parts.push_back(wordingOf(step));
    return joined(parts, " · ");
  }

  std::string orElse(const Steps& steps) {
    const std::string words = wordingOf(steps);
    return !words.empty() ? words : steps.empty() ? "nothing" : "words";
  }

  std::string rollWording(const Step& step) {
    const Chart& chart = recipe_.charts[step.value];
    if (!chart.isInline) return phrase("{} on {}", numbered(step, "roll"), chart.table.name);
    std::vector<std::string> branches;
    branches.reserve(chart.results.size());
    for (std::size_t row = 0; row < chart.results.size(); ++row)
      branches.push_back(
          phrase("{} {}", rangeText(chart.table.rows[row].from, chart.table.rows[row].to), orElse(chart.results[row])));
    return phrase("{} ({})", chart.table.dice.text(), joined(branches, "; "));
  }

  std::string wordingOf(const Step& step) {
    const std::string amount = amountWording(step.amount.value_or(exactly(1)));
    switch (step.deed) {
      case Deed::Room: return numbered(step, "room");
      case Deed::Cave: return numbered(step, "cave");
      case Deed::Corridor: return "corridor";
      case Deed::Tunnel: return "tunnel";
      case Deed::Junction: return junctionWording(step.value);
      case Deed::DeadEnd: return "dead end";
      case Deed::Stairs:
        return phrase("{} {}{}", lowered(inPlainWords(nameOf(step.way.kind))), step.way.drop > 0 ? "down" : "up",
                      std::abs(step.way.drop) > 1 ? phrase(" {} floors", std::abs(step.way.drop)) : "");
      case Deed::WayOut: return "way out";
      case Deed::FalseDoor: return "false door";
      case Deed::Shape:
      case Deed::Size: return step.words;
      case Deed::Sides: return phrase("{} by {} ft", amount, amountWording(step.second));
      case Deed::Across: return amount + " ft across";
      case Deed::Length: return amount + " ft long";
      case Deed::Width: return amount + " ft wide";
      case Deed::Doubled: return "twice the size";
      case Deed::Flooded: return "water";
      case Deed::Pillared: return "columns";
      case Deed::Exits:
        return numbered(step, joined({lookWording(step.way), step.value != 0 ? "side" : "",
                                      step.way.kind == ExitKind::Open ? "exit"
                                                                      : lowered(inPlainWords(nameOf(step.way.kind)))},
                                     " ")) +
               (recipe_.countsWayIn && !step.isRelative ? ", with the way in" : "");
      case Deed::Door: return lookWording(step.way);
      case Deed::Empty: return "empty";
      case Deed::Stocked: return "stocked as usual";
      case Deed::Monsters: return monstersWording(step);
      case Deed::Trap: return step.words.empty() ? numbered(step, "trap") : "trap: " + step.words;
      case Deed::Treasure:
        return step.words.empty() ? numbered(step, "treasure")
                                  : "treasure: " + withTimesSigns(plainWording(step.words, 1));
      case Deed::Gems: return numbered(step, "gem");
      case Deed::Magic: return numbered(step, "magic item");
      case Deed::Special: return numbered(step, "special");
      case Deed::Dressing: return "dressing";
      case Deed::Goal: return "the goal";
      case Deed::AtMost: return "at most " + amount;
      case Deed::Name:
      case Deed::Text: kept_.push_back(step.words); return "";
      case Deed::Roll: return rollWording(step);
      case Deed::Repeat: return "the last result again";
      case Deed::Caves: return phrase("the next {} are caves", amount);
      case Deed::FromRoom:
      case Deed::FromFloor: {
        const std::string then = orElse(step.then);
        return phrase("from {} {} ({}), otherwise ({})", step.deed == Deed::FromRoom ? "room" : "floor", step.value,
                      then, orElse(step.otherwise));
      }
      default: return "";
    }
  }

  const Recipe& recipe_;
  std::vector<std::string> kept_;
};

}  // namespace

std::vector<ExplainedPart> explain(const Recipe& recipe) {
  constexpr std::array<std::string_view, 4> gauges{"", "depth", "level", "rooms"};
  std::vector<ExplainedPart> parts;
  Explainer explainer(recipe);
  for (const Chart& chart : recipe.charts) {
    if (chart.isInline || (recipe.drawsCards && &chart == &recipe.charts[0])) continue;
    ExplainedPart& part = parts.emplace_back(chart.table.name, chart.table.dice.text(), chart.outcomes());
    if (chart.gauge != Gauge::None)
      part.dice += phrase(" {} {}", chart.sign > 0 ? '+' : '-', gauges[static_cast<std::size_t>(chart.gauge)]);
    for (std::size_t at = 0; at < chart.results.size(); ++at) {
      const Row& row = chart.table.rows[at];
      part.rows.push_back(explainer.explain(rangeText(row.from, row.to), row.text, chart.results[at], chart.ways[at]));
    }
    if (chart.gauge != Gauge::None)
      chart.sign > 0 ? part.rows.back().roll += '+' : part.rows.front().roll.insert(0, "≤ ");
  }
  if (recipe.rules.empty()) return parts;
  ExplainedPart& rules = parts.emplace_back(recipe.drawsCards ? "Cards and rules" : "Rules", "",
                                            recipe.drawsCards ? recipe.charts[0].outcomes() : 0);
  for (const Rule& rule : recipe.rules) {
    rules.rows.push_back(explainer.explain(rule.label, rule.text, rule.steps, rule.cards));
    if (rule.cards > 1 && rankIn(rule.text) != std::string::npos)
      rules.rows.back().understood += ", for its highest card";
  }
  return parts;
}

std::vector<std::string> notesOn(const Recipe& recipe) {
  std::vector<std::string> notes = recipe.notes;
  if (!recipe.namesExits) notes.emplace_back("No room is given exits, so each has 1d3.");
  if (!recipe.namesContents) notes.emplace_back("No room is given contents, so each is stocked by Moldvay's odds.");
  std::vector<bool> isRolled(recipe.charts.size());
  const auto mark = [&](this const auto& self, const Steps& steps) -> void {
    for (const Step& step : steps) {
      if (step.deed == Deed::Roll) isRolled[step.value] = true;
      self(step.then);
      self(step.otherwise);
    }
  };
  for (const Chart& chart : recipe.charts) std::ranges::for_each(chart.results, mark);
  for (const Rule& rule : recipe.rules) mark(rule.steps);
  for (int at = 1; at < std::ssize(recipe.charts); ++at) {
    if (!isRolled[at] && !recipe.charts[at - 1].hasNext && !std::ranges::contains(recipe.chartFor, at))
      notes.push_back(phrase("Nothing rolls on {}.", excerpt(recipe.charts[at].table.name)));
  }
  return notes;
}

std::vector<std::string> starterTexts() {
  std::vector<std::string> texts;
  readJson(asset("starters.json"), [&](const JsonValue& json) { Range().read(json["starters"], texts); });
  return texts;
}

std::string describeRecipe(std::string_view text, bool withTrials) {
  const Recipe recipe = readRecipe(text);
  JsonWriter json;
  json.beginObject().field("name", recipe.name).field("author", recipe.author).key("notes").list(notesOn(recipe));
  json.key("tables").beginList();
  for (const ExplainedPart& part : explain(recipe)) {
    json.beginObject().field("name", part.name).field("dice", part.dice).key("rows").beginList();
    for (const auto& [roll, words, understood, kept, ways] : part.rows) {
      json.beginObject().field("roll", roll).field("text", words).field("understood", understood).field("kept", kept);
      if (!part.dice.empty() || ways > 0) json.key("odds").list(std::array{ways, part.outcomes});
      json.endObject();
    }
    json.endList().endObject();
  }
  json.endList();
  if (withTrials) {
    Trials trials(recipe);
    while (!trials.finished()) trials.step();
    json.field("size", trials.wording());
  }
  return json.endObject().take();
}

}  // namespace tenfoot::written
