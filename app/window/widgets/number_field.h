#pragma once

#include <QLineEdit>

#include <optional>

namespace separatrix::app {

/// A number as a person types it, with either decimal mark; nothing if it is none, could mean two numbers,
/// or lies past the limit of coordinates.
std::optional<double> typedNumber(const QString& text);
/// The shortest text that typedNumber() reads as the same value.
QString numberToType(double value);

/// A field for one number of any size and precision, which a spin box cannot hold.
class NumberField : public QLineEdit {
    Q_OBJECT

public:
    explicit NumberField(const QString& name, QWidget* parent = nullptr);

    std::optional<double> value() const { return typedNumber(text()); }
    /// Leaves alone what the user is in the middle of typing.
    void setValue(std::optional<double> value);
    QSize sizeHint() const override;
    /// What to say of text that typedNumber() refuses.
    static QString advice();

Q_SIGNALS:
    /// The user typed a number and confirmed it.
    void entered(double value);

private:
    void markInvalid(bool invalid);

    std::optional<double> given_;
};

} // namespace separatrix::app
