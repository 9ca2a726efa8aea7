#include "procedures/written/vocabulary.h"

#include "support/scan.h"

namespace tenfoot::written {
namespace {

constexpr int ordinal(auto value) { return static_cast<int>(value); }

// Where one phrase begins another, the longer comes first. A shape's first spelling is its name in a RoomPlan.
constexpr auto vocabulary = std::to_array<Word>({
    {"repeat the last result,repeat the last roll,repeat the last,repeat last,same as the last roll,same as the last "
     "result,same as last,as before",
     Deed::Repeat},
    {"dead end,cul de sac", Deed::DeadEnd},
    {"false door", Deed::FalseDoor},
    {"way out,exit to the surface,exit outside", Deed::WayOut},
    {"spiral staircase,spiral stair", Deed::Stairs, ordinal(ExitKind::Spiral)},
    {"trapdoor,trap door", Deed::Stairs, ordinal(ExitKind::TrapDoor)},
    {"staircase,stairway,stair,step", Deed::Stairs, ordinal(ExitKind::Stairs)},
    {"shaft,chute,lift,elevator", Deed::Stairs, ordinal(ExitKind::Shaft)},
    {"chimney,ladder", Deed::Stairs, ordinal(ExitKind::Chimney)},
    {"crossroad,cruciform,four way,4 way,x junction", Deed::Junction, LeftArm | AheadArm | RightArm},
    {"t junction,t intersection,fork,split,y junction,junction", Deed::Junction, LeftArm | RightArm},
    {"side passage,side corridor,branches,branch", Deed::Junction, AheadArm},
    {"turn,bend,curve,corner", Deed::Junction, 0},
    {"secret passage,secret tunnel,secret way", Deed::Exits, ordinal(ExitKind::Door), Bearing::Secret},
    {"heavy door,double door", Deed::Exits, ordinal(ExitKind::HeavyDoor)},
    {"door,doorway", Deed::Exits, ordinal(ExitKind::Door)},
    {"exit,way on,ways on", Deed::Exits, ordinal(ExitKind::Open)},
    {"archway,arches,arch,opening", Deed::Exits, ordinal(ExitKind::Arch)},
    {"portcullises,portcullis,gate", Deed::Exits, ordinal(ExitKind::Portcullis)},
    {"curtain", Deed::Exits, ordinal(ExitKind::Curtain)},
    {"goal room,final room,goal", Deed::Goal},
    {"room,chamber", Deed::Room},
    {"cave,cavern,grotto", Deed::Cave},
    {"corridor,passage,passageway,hallway", Deed::Corridor},
    {"tunnel", Deed::Tunnel},
    {"hall,vault,crypt,shrine", Deed::Room, 0, Bearing::Telling},
    {"circle,circular,round", Deed::Shape},
    {"oval", Deed::Shape},
    {"hexagon,hexagonal", Deed::Shape},
    {"octagon,octagonal", Deed::Shape},
    {"triangle,triangular", Deed::Shape},
    {"trapezoid,trapezoidal", Deed::Shape},
    {"ell,l shaped", Deed::Shape},
    {"tee,t shaped", Deed::Shape},
    {"cross shaped,cross", Deed::Shape},
    {"horseshoe,u shaped", Deed::Shape},
    {"rectangle,rectangular,square", Deed::Shape},
    {"tiny,small,short,medium,large,big,huge,wide,long,narrow", Deed::Size},
    {"twice the size,double size,doubled", Deed::Doubled},
    {"flooded", Deed::Flooded, 0, Bearing::Telling},
    {"pillared,pillar,column", Deed::Pillared, 0, Bearing::Telling},
    {"empty", Deed::Empty},
    {"stocked,usual content", Deed::Stocked},
    {"boss monster,boss", Deed::Monsters, 2},
    {"wandering monster,monster,creature,encounter,occupied,guardian", Deed::Monsters},
    {"trap", Deed::Trap},
    {"treasure,hoard,loot,chest", Deed::Treasure},
    {"gem,jewel", Deed::Gems},
    {"magic item", Deed::Magic},
    {"special,trick", Deed::Special},
    {"dressing,feature", Deed::Dressing},
    {"additional,further,other,more,onward", Deed::Nothing, 0, Bearing::Further},
    {"down,downward,descending", Deed::Nothing, 1, Bearing::Drop},
    {"up,upward,ascending", Deed::Nothing, -1, Bearing::Drop},
    {"left", Deed::Nothing, LeftArm, Bearing::Turn},
    {"right", Deed::Nothing, RightArm, Bearing::Turn},
    {"both sides,each side,either side", Deed::Nothing, 2, Bearing::Place},
    {"side", Deed::Nothing, 1, Bearing::Place},
    {"secret,hidden,concealed", Deed::Nothing, 0, Bearing::Secret},
    {"one way", Deed::Nothing, 0, Bearing::OneWay},
    {"locked", Deed::Nothing, ordinal(ExitState::Locked), Bearing::State},
    {"stuck", Deed::Nothing, ordinal(ExitState::Stuck), Bearing::State},
    {"blocked,choked", Deed::Nothing, ordinal(ExitState::Choked), Bearing::State},
    {"trapped", Deed::Nothing, 0, Bearing::Trapped},
    {"weak,weaker", Deed::Nothing, -1, Bearing::Strength},
    {"strong,stronger", Deed::Nothing, 1, Bearing::Strength},
    {"deadly", Deed::Nothing, 2, Bearing::Strength},
    {"two way,in two,the,in,at,to,of,on,it,is,there,then,ending,end,leading,lead,going,goes,containing,contain,hold,"
     "straight,ahead,continue,plain,ordinary,normal,random,sized,intersection,none,nothing,unlocked,x,×"},
});

bool takePhrase(std::string_view& text, std::string_view phrase) {
  for (std::size_t at = 0; at < phrase.size(); ++at) {
    const char letter = scan::letterAt(text, at);
    if (letter != phrase[at] && (letter != '-' || phrase[at] != ' ')) return false;
  }
  std::string_view rest = text.substr(phrase.size());
  if (phrase.size() > 2) scan::take(rest, "s");
  if (scan::isInWord(scan::letterAt(rest)) || rest.starts_with('\'')) return false;
  text = rest;
  return true;
}

}  // namespace

bool takeOneOf(std::string_view& text, std::string_view spellings) {
  std::string_view rest = text;
  scan::takeSpaces(rest);
  for (std::size_t end = 0; !spellings.empty(); spellings.remove_prefix(std::min(end + 1, spellings.size()))) {
    end = std::min(spellings.find(','), spellings.size());
    if (!takePhrase(rest, spellings.substr(0, end))) continue;
    text = rest;
    return true;
  }
  return false;
}

const Word* takeWord(std::string_view& text) {
  for (const Word& word : vocabulary) {
    if (takeOneOf(text, word.spellings)) return &word;
  }
  return nullptr;
}

std::string_view usualSize(std::string_view label) {
  switch (tagOf(label)) {
    case "tiny room"_tag: return "10 x 10 ft";
    case "small room"_tag:
    case "short room"_tag: return "20 x 20 ft";
    case "medium room"_tag: return "30 x 30 ft";
    case "large room"_tag: return "40 x 50 ft";
    case "huge room"_tag: return "60 x 80 ft";
    case "wide room"_tag: return "50 x 30 ft";
    case "long room"_tag: return "20 x 60 ft";
    case "narrow room"_tag: return "10 x 30 ft";
    case "tiny corridor"_tag: return "10 ft long";
    case "small corridor"_tag:
    case "short corridor"_tag: return "20 ft long";
    case "medium corridor"_tag: return "40 ft long";
    case "large corridor"_tag:
    case "long corridor"_tag: return "70 ft long";
    case "huge corridor"_tag: return "30 ft wide, 100 ft long";
    case "wide corridor"_tag: return "20 ft wide";
    case "narrow corridor"_tag: return "5 ft wide";
    default: return "";
  }
}

}  // namespace tenfoot::written
