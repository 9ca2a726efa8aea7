// A plan's contents, by the actions that every procedure uses.
#include "layout/furniture.h"
#include "procedures/written/written.h"
#include "stocking/draw.h"
#include "stocking/moldvay.h"
#include "stocking/plain_words.h"
#include "stocking/stocking.h"
#include "support/scan.h"
#include "support/text.h"
#include "tables/own/prose.h"

namespace tenfoot::written {
namespace {

// More of one thing than this would only bury the key.
constexpr int mostAlike = 12;

class Filler {
 public:
  Filler(const Plan& plan, SpaceId id) : plan_(plan), work_(plan.work), id_(id), level_(work_.dungeon[id].level) {}

  void fill() {
    work_.dice.concern(id_);
    for (const Step* step : plan_.steps) carryOut(*step);
    if (!hoard_.items.empty()) placeTreasure(work_, id_, std::move(hoard_), {});
    if (!seen_.empty() || !hidden_.empty())
      addContent(work_, id_, {.body = Description{.secret = plainText(hidden_)}, .look = seen_});
    const Space& space = work_.dungeon[id_];
    if (!space.isRoom()) return;
    if (!plan_.recipe.namesContents && !plan_.hasAny(Deed::Empty, Deed::Special))
      addStocking(work_, id_, rollStocking(work_));
    // The author's own words are dressing enough.
    if (seen_.empty() && hidden_.empty() && !plan_.has(Deed::Dressing)) dress(work_, id_);
  }

 private:
  std::string rolled(std::string_view words) { return word(work_, withAmountsMarked(words), level_); }
  int timesOf(const Step& step) const { return std::clamp(plan_.amountOf(step), 0, mostAlike); }

  void addWords(std::string_view words) {
    const std::string text = rolled(words);
    const std::string lower = lowered(text);
    const bool isSecret = std::ranges::any_of(
        split("secret,hidden,conceal,invisible,false,trap,deathtrap,ambush,check,save,damage,teleport,if ", ','),
        [&](std::string_view sign) { return scan::findWord(lower, sign, false) != std::string::npos; });
    const bool goesOn = std::exchange(isGlued_, false) && latest_ != nullptr;
    if (goesOn) latest_->pop_back();
    if (!goesOn) latest_ = isSecret ? &hidden_ : &seen_;
    *latest_ = joined({*latest_, goesOn ? text : capitalised(text)}, " ");
    if (!latest_->ends_with('.') && !latest_->ends_with('!') && !latest_->ends_with('?')) *latest_ += '.';
  }

  void addMonsters(const Step& step) {
    const bool isRoom = work_.dungeon[id_].isRoom();
    const int count = plan_.amountOf(step, 2, "stock.number"_tag);
    if (count < 1) return;
    if (const auto group = groupAtStart(work_.theme(), step.words, true)) {
      addContent(work_, id_, {.body = groupAsWritten(work_, id_, *group, count)});
    } else if (!step.amount && step.isRelative && step.value == 0) {
      isRoom ? addMonster(work_, id_) : addWanderingMonster(work_, id_);
    } else {
      constexpr int deepestMonsters = 10;
      const int level = std::clamp(step.value + (step.isRelative ? level_ : 0), 1, deepestMonsters);
      const Drawn monster(work_, "monsters"_tag, level_, {"level", std::to_string(level), anyRow});
      placeMonsters(work_, id_, monster, step.amount ? count : rollNumberAppearing(work_, monster, level));
      if (auto* placed = work_.dungeon.edit(id_).contents.back().as<Monster>()) placed->neverAddedTo = true;
    }
  }

  void addTerrain(const char* look, std::vector<Mark> marks) {
    addContent(work_, id_, {.body = Terrain{}, .look = look, .marks = std::move(marks)});
  }

  // What the theme supplies, as many times as is asked.
  void addRolled(const Step& step) {
    for (int left = timesOf(step); left > 0; --left) {
      switch (step.deed) {
        case Deed::Stocked: addStocking(work_, id_, rollStocking(work_)); break;
        case Deed::Trap: addTrap(work_, id_); break;
        case Deed::Treasure: addTreasure(work_, id_, plan_.hasAny(Deed::Monsters, Deed::Trap)); break;
        case Deed::Special: addSpecial(work_, id_); break;
        default:
          work_.dungeon[id_].isRoom() ? dress(work_, id_) : placeFeature(work_, id_, {work_, "features"_tag, level_});
      }
    }
  }

  void addTrapNamed(std::string_view words) {
    addContent(work_, id_,
               {.body = Trap{capitalised(rolled(words)) + '.'},
                .marks = symbolIn(work_, id_, lowered(words).ends_with("pit") ? "pit" : "trap")});
  }

  void carryOut(const Step& step) {
    const Space& space = work_.dungeon[id_];
    // Rooms that are stocked afresh keep their looks.
    const bool isOfMap = step.deed <= Deed::Pillared || step.deed == Deed::Name;
    if (work_.keepsMap && isOfMap) return;
    switch (step.deed) {
      case Deed::Name:
        if (!space.isRoom() || space.ownName) {
          addWords(step.words);
        } else {
          work_.dungeon.edit(id_).name = shortened(capitalised(rolled(step.words)), limits::nameCharacters - 3);
          work_.dungeon.edit(id_).ownName = true;
        }
        break;
      case Deed::Text: addWords(step.words); break;
      case Deed::Glue: isGlued_ = true; break;
      case Deed::FalseDoor:
        addContent(work_, id_,
                   {.body = Feature{.secret = plainText("It is false, and opens on bare rock.")},
                    .look = "A door ends the way."});
        break;
      case Deed::Flooded: addTerrain("Water covers the floor.", regionInside(space, "water", halfSquare)); break;
      case Deed::Pillared:
        addTerrain("Columns hold up the roof.", space.isRoom() ? pillarsIn(work_.dungeon, id_) : std::vector<Mark>());
        break;
      case Deed::Monsters: addMonsters(step); break;
      case Deed::Door:
        if (step.way.trapped) addTrap(work_, id_);
        break;
      case Deed::Trap: step.words.empty() ? addRolled(step) : addTrapNamed(step.words); break;
      case Deed::Treasure:
        if (step.words.empty()) addRolled(step);
        std::ranges::move(hoardAsWritten(work_, step.words, level_), std::back_inserter(hoard_.items));
        break;
      case Deed::Gems:
        addValuables(work_, hoard_, "gems"_tag, std::clamp(plan_.amountOf(step), 0, limits::monsters), level_);
        break;
      case Deed::Magic: addMagicItems(work_, hoard_, timesOf(step), level_); break;
      case Deed::Stocked:
      case Deed::Special:
      case Deed::Dressing: addRolled(step); break;
      default: break;
    }
  }

  const Plan& plan_;
  Work& work_;
  SpaceId id_;
  int level_;
  Treasure hoard_;
  // The author's words, for players and for the referee, and which of those was last added to.
  std::string seen_;
  std::string hidden_;
  std::string* latest_ = nullptr;
  bool isGlued_ = false;
};

}  // namespace

void fill(const Plan& plan, SpaceId id) { Filler(plan, id).fill(); }

}  // namespace tenfoot::written
