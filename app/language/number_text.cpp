#include "language/number_text.h"

#include <QRegularExpression>

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <limits>

namespace separatrix::app {
namespace {

constexpr std::size_t longestNumber = 400;
constexpr double notANumber = std::numeric_limits<double>::quiet_NaN();

double plainNumber(std::string_view text) {
    if (text.starts_with('+') && !text.starts_with("+-"))
        text.remove_prefix(1);
    double value = 0;
    const char* const last = text.data() + text.size();
    const auto [end, error] = std::from_chars(text.data(), last, value);
    if (error != std::errc() || end != last || !std::isfinite(value))
        return notANumber;
    return value;
}

/// Whether `text` has the form of "1,234", where `sign` may be a decimal mark or may group thousands.
bool mayGroupThousands(std::string_view text, char sign) {
    if (text.starts_with('-') || text.starts_with('+'))
        text.remove_prefix(1);
    const std::size_t at = text.find(sign);
    return at >= 1 && at <= 3 && text.size() == at + 4 && text[0] != '0' &&
           std::ranges::count_if(text, [](char c) { return c < '0' || c > '9'; }) == 1;
}

double numberWithComma(std::string_view text) {
    const std::size_t at = text.find(',');
    if (at == std::string_view::npos || at + 1 == text.size() || text.size() > longestNumber)
        return notANumber;
    std::array<char, longestNumber> copy;
    std::ranges::copy(text, copy.begin());
    copy[at] = '.';
    return plainNumber({copy.data(), text.size()});
}

/// Such as "1 234,5", "1,234.5" or "1.234.567".
double groupedNumber(std::string_view text) {
    static const QRegularExpression grouped(
        R"(^([-+]?[1-9]\d{0,2}([,. '\x{a0}\x{202f}\x{2009}])\d{3}(?:\2\d{3})*)(?:(?!\2)[.,](\d+))?$)");
    if (text.size() < 5 || text.size() > longestNumber || text.back() < '0' || text.back() > '9')
        return notANumber;
    const auto match = grouped.match(QString::fromUtf8(text));
    if (!match.hasMatch())
        return notANumber;
    return plainNumber(
        (match.captured(1).remove(match.captured(2)) + u'.' + match.captured(3)).toStdString());
}

std::string_view withoutPercent(std::string_view text) {
    for (const std::string_view sign : {" %", "\u00a0%", "\u202f%", "%"})
        if (text.ends_with(sign))
            return text.substr(0, text.size() - sign.size());
    return text;
}

} // namespace

double numberOrNan(std::string_view text, DecimalMark mark) {
    if (text.ends_with('%'))
        text = withoutPercent(text);
    if (mark == DecimalMark::Comma && mayGroupThousands(text, '.'))
        return groupedNumber(text);
    if (const double value = plainNumber(text); !std::isnan(value))
        return value;
    if (mark != DecimalMark::Comma && mayGroupThousands(text, ','))
        return mark == DecimalMark::Point ? groupedNumber(text) : notANumber;
    if (const double value = numberWithComma(text); !std::isnan(value))
        return value;
    constexpr std::string_view typesetMinus = "−";
    if (text.starts_with(typesetMinus))
        return numberOrNan(std::string(1, '-').append(text.substr(typesetMinus.size())), mark);
    return groupedNumber(text);
}

std::optional<double> parseNumber(std::string_view text, DecimalMark mark) {
    const double value = numberOrNan(text, mark);
    return std::isnan(value) || text.ends_with('%') ? std::nullopt : std::optional(value);
}

bool isNumber(std::string_view text) {
    return !std::isnan(numberOrNan(text, DecimalMark::Point));
}

DecimalMark markShownBy(std::string_view text) {
    text = withoutPercent(text);
    const std::size_t last = text.find_last_of(".,");
    if (last == std::string_view::npos || mayGroupThousands(text, text[last]) || !isNumber(text))
        return DecimalMark::Unknown;
    const bool groups = text.find(text[last]) != last;
    return (text[last] == ',') != groups ? DecimalMark::Comma : DecimalMark::Point;
}

void appendNumber(std::string& text, double value) {
    // Left to itself, to_chars writes 100000 as 1e+05.
    const double size = std::abs(value);
    const auto format =
        size == 0 || (size >= 1e-5 && size < 1e16) ? std::chars_format::fixed : std::chars_format::scientific;
    std::array<char, 32> digits;
    const char* const end = std::to_chars(digits.data(), digits.data() + digits.size(), value, format).ptr;
    text.append(digits.data(), static_cast<std::size_t>(end - digits.data()));
}

std::string numberText(double value) {
    std::string text;
    appendNumber(text, value);
    return text;
}

} // namespace separatrix::app
