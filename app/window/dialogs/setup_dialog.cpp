#include "window/dialogs/setup_dialog.h"

#include "document/test_set.h"
#include "document/viewport.h"
#include "language/wording.h"

#include <QPushButton>

namespace separatrix::app {
namespace {

constexpr std::array nameFields{&Names::positive, &Names::negative, &Names::x, &Names::y};

} // namespace

SetupDialog::SetupDialog(Document& document, QWidget* parent)
    : FormDialog(tr("Names, frame and grid"), parent), document_(document) {
    const Setup& setup = document.setup();
    const Names shown = Wording::shown(setup.names);
    const std::array titles{tr("First class"), tr("Second class"), tr("Horizontal axis"),
                            tr("Vertical axis")};
    for (std::size_t i = 0; i < names_.size(); ++i) {
        names_[i] = new QLineEdit(shown.*nameFields[i]);
        form().addRow(titles[i], names_[i]);
    }
    frame_ = {new NumberField(tr("Left edge of the frame")), new NumberField(tr("Right edge of the frame")),
              new NumberField(tr("Bottom edge of the frame")), new NumberField(tr("Top edge of the frame"))};
    addRow(tr("Frame, x from and to"), {frame_[0], frame_[1]});
    addRow(tr("Frame, y from and to"), {frame_[2], frame_[3]});
    showFrame(setup.frame);
    auto* fit = new QPushButton(tr("Fit the frame to the points"));
    fit->setAutoDefault(false);
    connect(fit, &QPushButton::clicked, this,
            [this] { showFrame(defaultFrame(spanOf(allPoints(document_.points(), document_.setup())))); });
    form().addRow(QString(), fit);

    gridStep_ = {new NumberField(tr("Grid step along x")), new NumberField(tr("Grid step along y"))};
    for (NumberField* field : gridStep_)
        field->setPlaceholderText(tr("automatic"));
    if (setup.gridStep) {
        gridStep_[0]->setValue(setup.gridStep->x);
        gridStep_[1]->setValue(setup.gridStep->y);
    }
    addRow(tr("Grid step, x and y"), {gridStep_[0], gridStep_[1]});
}

void SetupDialog::showFrame(const Rect& frame) {
    const std::array edges{frame.x0, frame.x1, frame.y0, frame.y1};
    for (std::size_t i = 0; i < edges.size(); ++i)
        frame_[i]->setValue(edges[i]);
}

Names SetupDialog::typedNames() const {
    // A default that was only shown in translation stays the default.
    Names names = document_.setup().names;
    const Names shown = Wording::shown(names);
    for (std::size_t i = 0; i < names_.size(); ++i)
        if (names_[i]->text() != shown.*nameFields[i])
            names.*nameFields[i] = names_[i]->text().trimmed();
    return names;
}

std::optional<QString> SetupDialog::apply() {
    const Names names = typedNames();
    if (std::ranges::any_of(nameFields, [&](auto field) { return (names.*field).isEmpty(); }))
        return tr("Each class and axis needs a name.");
    if (names_[0]->text().trimmed().compare(names_[1]->text().trimmed(), Qt::CaseInsensitive) == 0)
        return tr("The two classes need different names.");

    const double none = std::numeric_limits<double>::quiet_NaN();
    const Rect frame{frame_[0]->value().value_or(none), frame_[1]->value().value_or(none),
                     frame_[2]->value().value_or(none), frame_[3]->value().value_or(none)};
    if (!isValidFrame(frame))
        return tr("The frame needs four numbers, each “from” below its “to”.");

    std::optional<GridStep> step;
    if (!gridStep_[0]->text().isEmpty() || !gridStep_[1]->text().isEmpty()) {
        // One step serves both axes.
        const auto along = [&](std::size_t axis) {
            return gridStep_[gridStep_[axis]->text().isEmpty() ? 1 - axis : axis]->value().value_or(none);
        };
        step = {along(0), along(1)};
        if (!isValidGridStep(frame, *step))
            return tr("The grid step must be above 0, and give at most %L1 cells along each side of the "
                      "frame.")
                .arg(maxGridCells);
    }
    const bool reframed = frame != document_.setup().frame;
    document_.edit(windowTitle(), [&](Draft& draft) {
        draft.setup.names = names;
        draft.setup.gridStep = step;
        draft.setup.frame = frame;
        if (reframed)
            draft.setup.frameChosen = frame != defaultFrame(spanOf(allPoints(draft.points, draft.setup)));
    });
    // The fitted view follows the points, and might show nothing of the change.
    if (reframed)
        document_.present([&](Presentation& presentation) {
            presentation.view =
                document_.setup().frameChosen ? std::optional(fittedView(frame)) : std::nullopt;
        });
    return std::nullopt;
}

} // namespace separatrix::app
