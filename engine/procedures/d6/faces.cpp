#include "procedures/d6/d6.h"

namespace tenfoot::d6 {
namespace {

ExitKind kindSetBy(const Work& work, std::string_view setting) {
  return named<ExitKind>(work.settings().text(setting)).value_or(ExitKind::Door);
}

}  // namespace

std::vector<Face> rollFaces(Work& work, Tag table, std::string_view diceSetting) {
  std::vector<Face> faces(6);
  for (int dice = work.settings().number(diceSetting); dice > 0; --dice) {
    const Dice::Mark roll = work.dice.mark();
    const Row& row = work.roll(table);
    Face& face = faces[work.dice.last().total() - 1];
    if (face.times++ == 0) face = {&row, 1, roll};
  }
  std::erase_if(faces, [](const Face& face) { return face.times == 0; });
  return faces;
}

Exit tunnelMouth(const Work& work) { return {.kind = kindSetBy(work, "d6.exit"), .beyond = Beyond::Passage}; }
Exit portal(const Work& work) { return {.kind = kindSetBy(work, "d6.portal"), .beyond = Beyond::Room}; }

Exit wayFor(const Work& work, int times) {
  if (times >= 3) return {.kind = kindSetBy(work, "d6.special-portal"), .beyond = Beyond::SpecialRoom};
  return (times == 2) != work.settings().isOn("d6.swap") ? portal(work) : tunnelMouth(work);
}

ExitKind wayThrough(const Work& work, const Meeting& meeting) {
  const ExitKind plain = plainWayThrough(work.dungeon, meeting);
  return plain == ExitKind::Arch ? kindSetBy(work, "d6.exit") : plain;
}

}  // namespace tenfoot::d6
