// Numbers, points and equations, with as many digits as their use needs.

#include "language/number_text.h"
#include "language/wording.h"

#include <QLocale>
#include <QRegularExpression>

namespace separatrix::app {
namespace {

using NumberWriter = std::function<QString(double)>;

/// With `exchanged`, the equation is of the line with x and y swapped, and is written with them swapped back.
QString writeEquation(const Equation& equation, bool exchanged, const NumberWriter& slope,
                      const NumberWriter& intercept, const QString& minus) {
    const QString left = equation.vertical != exchanged ? "x = " : "y = ";
    const QString factor = slope(std::abs(equation.slope));
    if (equation.vertical || factor == u"0")
        return left + intercept(equation.intercept);
    QString text = left + (equation.slope < 0 ? minus : QString()) + (factor == u"1" ? QString() : factor) +
                   (exchanged ? 'y' : 'x');
    if (const QString constant = intercept(std::abs(equation.intercept)); constant != u"0")
        text += ' ' + (equation.intercept < 0 ? minus : QStringLiteral("+")) + ' ' + constant;
    return text;
}

int digitsFor(double value, double resolution) {
    const double digits = std::floor(std::log10(std::abs(value))) - std::floor(std::log10(resolution)) + 1;
    return std::isfinite(digits) ? static_cast<int>(std::clamp(digits, 0.0, 17.0)) : 0;
}

} // namespace

QString Wording::number(double value, int digits) {
    QLocale locale;
    locale.setNumberOptions(QLocale::OmitGroupSeparator | QLocale::OmitLeadingZeroInExponent);
    const double size = std::abs(value);
    // Whole digits are kept, so that 12345 does not turn into 1.235e+4.
    if (size < 1e16)
        digits = std::max(digits, digitsFor(value, 1));
    return (value < 0 ? QStringLiteral("−") : QString()) + locale.toString(size, 'g', digits).toLower();
}

QString Wording::distinct(double value, double difference) {
    return number(value, std::clamp(digitsFor(value, std::abs(difference)) + 1, 3, 13));
}

QString Wording::coordinate(double value, double span) {
    const int digits = digitsFor(value, span / 1000);
    return digits == 0 ? number(0) : number(value, digits);
}

QString Wording::point(Point p, const Rect& frame) {
    const bool commaIsTaken = QLocale().decimalPoint() == u",";
    return '(' + coordinate(p.x, frame.width()) + (commaIsTaken ? ";\u00a0" : ",\u00a0") +
           coordinate(p.y, frame.height()) + ')';
}

QString Wording::equation(const Line& line, const Rect& frame) {
    // Near the vertical, lines that nearly agree have wildly different slopes, so x is written in terms of y.
    constexpr double steepest = 8;
    const bool steep = std::abs(line.w0) * frame.width() > steepest * std::abs(line.w1) * frame.height();
    const Rect box = steep ? Rect{frame.y0, frame.y1, frame.x0, frame.x1} : frame;
    const double reach = std::max(std::abs(box.x0), std::abs(box.x1));
    const auto slope = [&](double value) {
        const int digits = digitsFor(value, box.height() / reach / 2000);
        return digits == 0 ? number(0) : number(value, std::max(digits, 4));
    };
    return writeEquation(
        equationOf(steep ? Line{line.w1, line.w0, line.w2} : line), steep, slope,
        [&](double value) { return coordinate(value, box.height()); }, "−");
}

QString exactEquation(const Line& line, Notation notation) {
    const NumberWriter exact = [notation](double value) {
        static const QRegularExpression exponent(R"(e\+?(-?)0*(\d+))");
        QString text = QString::fromStdString(numberText(value + 0.0));
        return notation == Notation::Latex ? text.replace(exponent, R"( \times 10^{\1\2})") : text;
    };
    const QString text = writeEquation(equationOf(line), false, exact, exact, "-");
    return notation == Notation::Latex ? '$' + text + '$' : text;
}

} // namespace separatrix::app
