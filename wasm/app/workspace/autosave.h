#pragma once

#include "commands/session.h"

namespace tenfoot {

enum class SaveState : std::uint8_t { Saved, Saving, Unsaved };
inline Names namesOf(SaveState) {
  static constexpr std::array<std::string_view, 3> names{"saved", "saving", "unsaved"};
  return names;
}

// Hands the page each record that has changed, and knows how the storing of them stands.
class Autosave {
 public:
  // Null while nothing is to be stored.
  void follow(Session* session, bool isNew);
  bool hasUnstored() const { return session_ != nullptr && session_->hasUnsaved(); }
  // Until the host's clock reaches the deadline. The library's summary is of what may be shown.
  void store(double deadline, const Dungeon& shown);

  SaveState state() const { return state_ == SaveState::Saved && hasUnstored() ? SaveState::Saving : state_; }
  const std::string& problem() const { return problem_; }
  // As the page reports it.
  void setState(SaveState state, const std::string& reason);

 private:
  Session* session_ = nullptr;
  SaveState state_ = SaveState::Saved;
  std::string problem_;
};

}  // namespace tenfoot
