#include "sheets/own_procedure.h"

#include "drawing/map.h"
#include "host.h"
#include "map/painter.h"
#include "procedures/written/trials.h"
#include "sheets/forms.h"
#include "sheets/kept.h"
#include "sheets/recipe_lines.h"
#include "support/text.h"

namespace tenfoot {
namespace {

class ProcedureEditor {
 public:
  ProcedureEditor(Workspace& workspace, std::string replacing, Form& form)
      : workspace_(workspace), replacing_(std::move(replacing)), form_(form) {
    for (std::string& text : written::starterTexts()) starters_.push_back({text, written::readRecipe(text).name});
  }

  void draw(Ui& ui, Column& column, Sheets& sheets) {
    ui.field("procedure-text", column.cutTop(ui.safe().width() >= 760 ? std::round(ui.safe().height() * 0.42F) : 190),
             "lines", "The procedure", form_["text"],
             "d6 Beyond the door\n1-2 Corridor, 30 ft long\n3-5 Small room, 1d3 exits\n6 Stairs down");
    if (trimmed(form_["text"]).empty()) drawStarts(ui, column);
    read(ui);
    column.cutTop(6);
    ui.paragraph(column, problem_, type::strong, ui.look().accent);
    if (!trials_) return;
    ui.paragraph(column, joined({recipe_->name, recipe_->author}, ", by "), type::strong, ui.look().text);
    ui.paragraph(column,
                 trials_->finished() ? trials_->wording() : "Rolling a hundred dungeons, to see how large they run…",
                 type::small, ui.look().text);
    for (const std::string& note : notes_) hint(ui, column, note);
    ButtonFlow buttons(ui, column);
    if (buttons.add("procedure:keep", "Only keep it")) {
      sheets.submit([this] {
        keep(form_["text"], recipe_->name);
        workspace_.notify("It is in your library, and on offer wherever rooms are rolled.");
        return true;
      });
    }
    if (buttons.add("procedure:file", "Save to a file"))
      host::saveFile(recipe_->name + ".txt", "text/plain", form_["text"]);
  }

  // This is called in every frame, as the list's head is not.
  void drawSample(Ui& ui, Rect rect) {
    read(ui);
    runTrials(ui);
    if (rect.empty()) return;
    ui.fill(rect, sample_ ? Colour{paletteFor(ui, sample_->dungeon())[Ink::Rock]} : ui.look().raised, 10);
    if (!sample_) {
      ui.line(rect, "Its map will be drawn here.", type::small, ui.look().muted, Align::Centre);
      return;
    }
    const Box bounds = floorBounds(sample_->dungeon(), 1).grown(square);
    const Vec size = inFeet({bounds.width(), bounds.height()});
    const float scale = std::min({rect.width() / size.x, rect.height() / size.y, 4.0F});
    ui.pushClip(rect);
    painter_.paint(ui, {rect.centre() - inFeet(bounds.centre()) * scale, scale}, sample_->dungeon(), {}, SpaceId::None);
    ui.popClip();
    const Rect corner = rect.cutBottom(touchSize).cutRight(touchSize);
    ui.fill(corner.inset(3, 3), ui.look().panel, 10);
    if (!iconButton(ui, "sample", corner, "dices")) return;
    seed_ = host::newSeed();
    read_.clear();
    ui.animate();
  }

  const RecipeLines& lines() const { return lines_; }

  bool keepAndRoll() {
    if (trimmed(form_["text"]).empty()) refuse("there is no procedure yet");
    keep(form_["text"], written::readRecipe(form_["text"]).name);
    return workspace_.run(sampleOrder());
  }

 private:
  void drawStarts(Ui& ui, Column& column) {
    const Rect opener = column.cutTop(touchSize + 12).inset(0, 6);
    button(ui, "open-table", opener, "folder-open", "Open a file");
    std::string opened;
    ui.field("table-file", opener, "file", "Open a procedure's file", opened);
    if (!opened.empty()) form_["text"] = std::move(opened);
    sectionTitle(ui, column, "Or start from one of these");
    ButtonFlow buttons(ui, column);
    for (const auto& [text, name] : starters_) {
      if (buttons.add("starter:" + name, name)) form_["text"] = text;
    }
  }

  command::Create sampleOrder() {
    constexpr int rooms = 12;
    return {.seed = seed_, .procedure = {"", form_["text"]}, .rooms = rooms, .settings = usualSettings()};
  }

  void keep(const std::string& text, const std::string& name) const {
    host::keep(nameOf(Kept::Kind::Procedure), name, text, replacing_);
  }

  void fail(const std::optional<Refusal>& refusal) {
    if (!refusal) return;
    problem_ = capitalised(refusal->plain) + '.';
    trials_.reset();
  }

  // While a row is half typed, the last map stays.
  void read(Ui& ui) {
    if (form_["text"] == read_) return;
    read_ = form_["text"];
    ui.animate();
    problem_.clear();
    trials_.reset();
    lines_ = {};
    if (trimmed(read_).empty()) return;
    fail(refusalOf([&] {
      recipe_ = written::readRecipe(read_);
      lines_ = RecipeLines(*recipe_);
      notes_ = written::notesOn(*recipe_);
      trials_.emplace(*recipe_);
      auto sample = Session::create({sampleOrder()});
      sample->finish();
      sample_ = std::move(sample);
      painter_.forget();
    }));
  }

  void runTrials(Ui& ui) {
    constexpr double millisecondsPerFrame = 25;
    const double deadline = host::milliseconds() + millisecondsPerFrame;
    while (trials_ && !trials_->finished() && host::milliseconds() < deadline) {
      fail(refusalOf([&] { trials_->step(); }));
      ui.animate();
    }
  }

  Workspace& workspace_;
  std::string replacing_;
  Form& form_;
  std::vector<Option> starters_;
  std::string seed_ = host::newSeed();
  std::string read_;
  std::string problem_;
  std::optional<written::Recipe> recipe_;
  // Set only while the text is sound.
  std::optional<written::Trials> trials_;
  RecipeLines lines_;
  std::vector<std::string> notes_;
  std::unique_ptr<Session> sample_;
  Painter painter_;
};

}  // namespace

Page procedureSheet(Workspace& workspace, const std::string& name) {
  const Kept* kept = keptNamed(workspace, Kept::Kind::Procedure, name);
  Page page{"procedure", "Your own procedure"};
  page.form = std::make_shared<Form>("procedure " + name, Form::Answers{{"text", kept == nullptr ? "" : kept->text}});
  const auto editor = std::make_shared<ProcedureEditor>(workspace, name, *page.form);
  page.body = [editor](Ui& ui, Column& column, Sheets& sheets) { editor->draw(ui, column, sheets); };
  page.aside = [editor](Ui& ui, Rect rect) { editor->drawSample(ui, rect); };
  page.actionLabel = "Keep it, and roll";
  page.action = [editor] { return editor->keepAndRoll(); };
  page.count = [editor] { return editor->lines().count(); };
  page.item = [editor](Ui& ui, Column& column, Sheets&, std::size_t line) {
    if (line < editor->lines().count()) editor->lines().draw(ui, column, line, true);
  };
  return page;
}

}  // namespace tenfoot
