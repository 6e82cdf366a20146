#include "window/panels/allowance_control.h"

#include "language/wording.h"
#include "window/widgets/appearance.h"

#include <QGridLayout>

namespace separatrix::app {

AllowanceControl::AllowanceControl(Document& document) : fewest_(detailLabel()) {
    auto* name = new QLabel(tr("Errors allowed"));
    name->setBuddy(count_);
    setToolTip("<span>" + tr("A line counts as good if it makes no more errors than this.") + "</span>");
    slider_->setObjectName("allowed");
    slider_->setAccessibleName(name->text());
    slider_->setFocusPolicy(Qt::TabFocus);
    slider_->setPageStep(1);
    count_->setObjectName("allowedCount");
    count_->setKeyboardTracking(false);
    count_->setButtonSymbols(QAbstractSpinBox::NoButtons);
    fewest_->setObjectName("fewest");
    key_->setProperty("detail", true);
    key_->setTextFormat(Qt::RichText);
    const auto allow = [&document](int errors) {
        document.present([&](Presentation& presentation) { presentation.allowed = errors; });
    };
    connect(slider_, &QSlider::valueChanged, this, allow);
    connect(count_, &QSpinBox::valueChanged, this, allow);
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setVerticalSpacing(2);
    grid->addWidget(name, 0, 0);
    grid->addWidget(slider_, 0, 1);
    grid->addWidget(count_, 0, 2);
    grid->addWidget(fewest_, 1, 0, 1, 3);
    grid->addWidget(key_, 2, 0, 1, 3);
    grid->setColumnStretch(1, 1);
}

void AllowanceControl::refresh(const Scene& scene, const QList<Key>& keys) {
    const Outcome<Allowance>& allowance = scene.analysis->allowance;
    setEnabled(static_cast<bool>(allowance));
    showKey(scene, keys);
    if (!allowance)
        return fewest_->clear();
    // The user's choice is newer than the analysis, and the handle must not jump back to that.
    const std::size_t fewest = allowance->fewest.errors;
    const std::size_t allowed = std::max(fewest, scene.presentation().allowed.value_or(allowance->allowed));
    // Past a few standard errors the bands soon cover everything, so the slider's travel stops there.
    const std::size_t reach =
        std::min(allowance->smallerClass, fewest + 4 * (defaultAllowance(fewest) - fewest) + 5);
    const QSignalBlocker quietSlider(slider_);
    const QSignalBlocker quietCount(count_);
    if (!slider_->isSliderDown())
        slider_->setRange(static_cast<int>(fewest), static_cast<int>(std::max(reach, allowed)));
    slider_->setValue(static_cast<int>(allowed));
    count_->setRange(static_cast<int>(fewest), static_cast<int>(std::max(allowance->smallerClass, allowed)));
    if (count_->value() != static_cast<int>(allowed))
        count_->setValue(static_cast<int>(allowed));
    QString text = tr("Here %1.").arg(Wording::fewest(allowance->fewest));
    if (allowance->coversGuessing())
        text +=
            ' ' +
            tr("With this many allowed, no line does clearly better than always answering the larger class.");
    fewest_->setText(text);
}

void AllowanceControl::showKey(const Scene& scene, const QList<Key>& keys) {
    const Outcome<Bands>& bands = scene.analysis->bands;
    key_->setVisible(scene.shows(Overlay::ErrorBands) && !scene.shows(Overlay::ClassColours) && bands &&
                     bands->nested.size() > 1);
    if (key_->isHidden())
        return;
    QString cells;
    auto band = bands->nested.begin();
    for (const Key& key : keys) {
        if (const auto* fill = std::get_if<Fill>(&key.swatch);
            fill && key.layer == LayerId(Overlay::ErrorBands))
            cells += QStringLiteral("<td align='center' bgcolor='%1'>≤&nbsp;%L2</td>")
                         .arg(mixed(windowTheme().paper, fill->colour, fill->colour.alphaF()).name())
                         .arg((band++)->errors);
    }
    key_->setText("<table width='100%' cellspacing='1' cellpadding='2'><tr>" + cells + "</tr></table>");
}

} // namespace separatrix::app
