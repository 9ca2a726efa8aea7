#pragma once

#include "sheets/form.h"
#include "tables/own/paste.h"
#include "ui/widgets.h"

namespace tenfoot {

// How a text's tables were read, as a list in which a tap corrects a column or a row.
class TablePreview {
 public:
  // The corrections are kept in the form.
  explicit TablePreview(Form& form) : form_(form) {}

  std::vector<Correction> corrections() const;
  // Drops those that may no longer point at what they did.
  void forgetCorrections(bool ofColumnsToo);
  void correct(const Correction& correction);

  // It must last until the next call.
  void show(const Pasted* pasted);
  std::size_t count() const { return items_.size(); }
  // `drawUse` is given the place among the keys of a table whose heading has just been drawn.
  void draw(Ui& ui, Column& column, std::size_t item, const std::function<void(std::size_t)>& drawUse);

 private:
  struct Item {
    enum class Kind : std::uint8_t { Grid, Record, Table, Row };
    Kind kind = Kind::Grid;
    // Of the grid, or of the table.
    std::size_t whole = 0;
    std::size_t part = 0;
  };

  void keep(const std::vector<Correction>& corrections);
  void drawGrid(Ui& ui, Column& column, std::size_t grid);
  void drawColumns(Ui& ui, Column& column, std::size_t grid);
  void drawRecord(Ui& ui, Column& column, std::size_t grid, std::size_t record);
  // Makes what has been drawn since `top` a way to correct that line.
  void offerLine(Ui& ui, Column& column, float top, const std::string& id, std::size_t grid, int line);
  // Whether the choices under this id are on show, after any tap on it.
  bool isOpen(const std::string& id, bool tapped);

  Form& form_;
  const Pasted* pasted_ = nullptr;
  std::vector<Item> items_;
  std::string open_;
  // What is being typed among those choices.
  std::string typed_;
};

}  // namespace tenfoot
