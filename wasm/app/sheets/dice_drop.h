#pragma once

#include "sheets/sheets.h"

// Where real dice fell, and what they showed. They are the form's answer "drops".
namespace tenfoot {

// For a form that another page looks after.
Page dropSheet(const std::shared_ptr<Form>& form);
Page dropBeyondSheet(Workspace& workspace, ExitId id);

std::vector<EnteredDie> droppedDice(Form& form);

}  // namespace tenfoot
