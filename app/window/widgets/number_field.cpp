#include "window/widgets/number_field.h"

#include "language/number_text.h"

#include <separatrix/dataset.h>

#include <QLocale>
#include <QMetaMethod>
#include <QStyle>

namespace separatrix::app {

std::optional<double> typedNumber(const QString& text) {
    std::string typed = text.trimmed().toStdString();
    // "1," is on the way to "1,5".
    if (typed.ends_with(','))
        typed.back() = '.';
    std::optional<double> value = parseNumber(typed, DecimalMark::Unknown);
    if (!value && QLocale().decimalPoint() == u",")
        value = parseNumber(typed, DecimalMark::Comma);
    return value && std::abs(*value) <= maxCoordinate ? value : std::nullopt;
}

QString numberToType(double value) {
    return QString::fromStdString(numberText(value)).replace('.', QLocale().decimalPoint());
}

NumberField::NumberField(const QString& name, QWidget* parent) : QLineEdit(parent) {
    setAccessibleName(name);
    setToolTip(name);
    connect(this, &QLineEdit::textChanged, this, [this] { markInvalid(!text().isEmpty() && !value()); });
    connect(this, &QLineEdit::editingFinished, this, [this] {
        if (!isModified())
            return;
        const std::optional<double> typed = value();
        setModified(false);
        if (typed)
            Q_EMIT entered(*typed);
        else if (given_ && isSignalConnected(QMetaMethod::fromSignal(&NumberField::entered)))
            setValue(given_);
    });
}

void NumberField::setValue(std::optional<double> value) {
    given_ = value;
    const QString shown = value ? numberToType(*value) : QString();
    if ((hasFocus() && isModified()) || shown == text())
        return;
    setText(shown);
    setCursorPosition(0);
}

QSize NumberField::sizeHint() const {
    return {fontMetrics().horizontalAdvance("00.00000") + 12, QLineEdit::sizeHint().height()};
}

QString NumberField::advice() {
    return tr("Type a number such as 12.5, with no mark between the thousands, up to ±1e15.");
}

void NumberField::markInvalid(bool invalid) {
    if (property("invalid").toBool() == invalid)
        return;
    setProperty("invalid", invalid);
    const QString problem = invalid ? advice() : QString();
    setToolTip(invalid ? problem : accessibleName());
    setAccessibleDescription(problem);
    style()->polish(this);
}

} // namespace separatrix::app
