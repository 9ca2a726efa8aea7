#include "procedures/written/plan.h"

#include "support/text.h"

namespace tenfoot::written {
namespace {

// How many rooms were passed on the way by which the space was first come to.
int depthOf(const Dungeon& dungeon, SpaceId id) {
  // Past any table's reach, and so that a huge dungeon costs no more a room.
  constexpr int deepest = 200;
  int depth = -1;
  for (int steps = 0; dungeon.find(id) != nullptr && depth < deepest && steps < 5 * deepest; ++steps) {
    depth += dungeon[id].isRoom() ? 1 : 0;
    const std::vector<ExitId>& exits = dungeon.exitsOf(id);
    const auto wayIn = std::ranges::find_if(exits, [&](ExitId exit) { return dungeon[exit].from < id; });
    id = wayIn == exits.end() ? SpaceId::None : dungeon[*wayIn].from;
  }
  return std::max(depth, 0);
}

}  // namespace

int Plan::gaugeOf(const Chart& chart) const {
  switch (chart.gauge) {
    case Gauge::Depth: return depthOf(work.dungeon, from_);
    case Gauge::Floor: return floor_;
    case Gauge::Rooms: return work.dungeon.roomCount();
    default: return 0;
  }
}

std::size_t Plan::roll(int chart) {
  const Chart& rolled = recipe.charts[chart];
  if (++rolls_ > limits::rollsForAnExit)
    refuse("{} has set off more than the limit of {} rolls for one exit", excerpt(rolled.table.name),
           withCommas(limits::rollsForAnExit));
  const std::size_t row = &work.dice.roll(rolled.table, rolled.sign * gaugeOf(rolled)) - rolled.table.rows.data();
  follow(rolled.results[row]);
  if (rolled.hasNext) roll(chart + 1);
  return row;
}

void Plan::repeat() {
  const Carried& last = work.dungeon.header.carried;
  const bool isKnown = last.row > 0 && last.chart < std::ssize(recipe.charts) &&
                       last.row <= std::ssize(recipe.charts[last.chart].results);
  if (!isKnown) {
    work.dice.rule("There is no last result, so the table is rolled again.");
    roll(0);
  } else if (!std::exchange(isRepeating_, true)) {
    const Chart& chart = recipe.charts[last.chart];
    work.dice.rule(phrase("The last result was: {}", chart.table.rows[last.row - 1].text));
    follow(chart.results[last.row - 1]);
  }
}

void Plan::follow(const Steps& more) {
  for (const Step& step : more) {
    if (step.deed == Deed::Roll) {
      for (int left = amountOf(step); left > 0; --left) roll(step.value);
    } else if (step.deed >= Deed::FromRoom) {
      const int reached = step.deed == Deed::FromRoom ? work.dungeon.roomCount() + 1 : floor_;
      follow(reached >= step.value ? step.then : step.otherwise);
    } else {
      steps.push_back(&step);
      if (step.deed == Deed::Repeat) repeat();
    }
  }
}

void Plan::followRule(std::string_view label) {
  const auto isPlainExit = [](const Step* step) { return step->deed == Deed::Exits && !step->way.secret; };
  const bool hasOwnExits = has(Deed::DeadEnd) || std::ranges::any_of(steps, isPlainExit);
  steps.push_back(&endOfRow);
  const auto before = std::ssize(steps);
  if (const Steps* more = recipe.rule(label)) follow(*more);
  if (hasOwnExits) steps.erase(std::remove_if(steps.begin() + before, steps.end(), isPlainExit), steps.end());
}

const Step* Plan::find(Deed deed) const {
  const auto found = std::ranges::find(steps, deed, &Step::deed);
  return found == steps.end() ? nullptr : *found;
}

bool Plan::hasAny(Deed first, Deed last) const {
  return std::ranges::any_of(steps, [&](const Step* step) { return step->deed >= first && step->deed <= last; });
}

bool Plan::isRoom() const {
  return hasAny(Deed::Room, Deed::Cave) || has(Deed::Goal) || !hasAny(Deed::Corridor, Deed::FalseDoor) ||
         (hasAny(Deed::Sides, Deed::Across) && !hasAny(Deed::Corridor, Deed::Junction));
}

int Plan::amountOf(const Step& step, int otherwise, Tag purpose) const {
  const int amount = step.amount ? work.amount(*step.amount, purpose) : otherwise;
  const auto place = std::ranges::find(steps, &step);
  if (steps.end() - place < 2 || place[1]->deed != Deed::AtMost) return amount;
  const int most = work.amount(place[1]->amount.value_or(exactly(amount)), purpose);
  if (most < amount) work.dice.ruleOnLatest(phrase("There are at most {}.", most));
  return std::min(amount, most);
}

}  // namespace tenfoot::written
