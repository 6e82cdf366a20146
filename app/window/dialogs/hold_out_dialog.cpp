#include "window/dialogs/hold_out_dialog.h"

#include "document/test_set.h"
#include "window/widgets/appearance.h"
#include "window/widgets/task.h"

namespace separatrix::app {

HoldOutDialog::HoldOutDialog(Document& document, QWidget* parent)
    : FormDialog(tr("Hold out test points"), parent), document_(document) {
    percent_->setObjectName("percent");
    percent_->setRange(1, 99);
    percent_->setSingleStep(5);
    percent_->setSuffix(QStringLiteral("%"));
    percent_->setValue(30);
    seed_->setObjectName("seed");
    seed_->setRange(1, 999'999);
    seed_->setToolTip(tr("The same seed picks the same points."));
    QString about =
        tr("Points are picked at random from each class. No method sees them, and each is judged on them.");
    if (!document.setup().test.empty())
        about += u' ' + tr("The present test points return to training first.");
    QLabel* label = plainLabel(about);
    label->setMinimumWidth(340);
    form().addRow(label);
    form().addRow(tr("Share"), percent_);
    form().addRow(tr("Seed"), seed_);
}

std::optional<QString> HoldOutDialog::apply() {
    Draft split{document_.points(), document_.setup()};
    const double share = percent_->value() / 100.0;
    const auto seed = static_cast<std::uint64_t>(seed_->value());
    if (!runTask(this, windowTitle(), [&](const Progress& progress) {
            holdOutTestPoints(split, share, seed);
            progress.reached(1);
        }))
        return QString(); // Cancelled: the dialog stays open, with nothing to explain.
    if (split.setup.test.empty())
        return tr("That share sets no point aside. Take a larger one, or add points.");
    document_.edit(windowTitle(), [&](Draft& draft) { draft = split; });
    document_.showLayer(Overlay::TestPoints, true);
    return std::nullopt;
}

} // namespace separatrix::app
