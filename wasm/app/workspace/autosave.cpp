#include "workspace/autosave.h"

#include "host.h"
#include "support/text.h"

namespace tenfoot {

void Autosave::follow(Session* session, bool isNew) {
  session_ = session;
  if (session_ == nullptr || !isNew) return;
  host::beginDungeon();
  session_->markAllUnsaved();
}

void Autosave::store(double deadline, const Dungeon& shown) {
  constexpr std::size_t recordsAtOnce = 32;
  if (!hasUnstored() || session_->busy()) return;
  do {
    for (const Record& record : session_->takeUnsaved(recordsAtOnce)) host::putRecord(record);
  } while (session_->hasUnsaved() && host::milliseconds() < deadline);
  if (session_->hasUnsaved()) return;
  if (state_ == SaveState::Saved) state_ = SaveState::Saving;
  host::commit(session_->dungeon().header.name,
               phrase("{}, {}", counted(shown.roomCount(), "room"), counted(std::ssize(shown.floors()), "floor")));
}

void Autosave::setState(SaveState state, const std::string& reason) {
  state_ = state;
  if (state != SaveState::Saving) problem_ = reason;
}

}  // namespace tenfoot
