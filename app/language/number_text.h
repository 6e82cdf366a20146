#pragma once

// The one parser of numbers, and the one exact formatter. Wording::number() rounds them for reading.

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace separatrix::app {

/// What settles whether "1,234" is a little over one or over a thousand.
enum class DecimalMark : std::uint8_t { Unknown, Point, Comma };

/// The finite number in a cell, with either decimal mark and any grouping of thousands. Nothing for other
/// text, or for "1,234" while the mark is unknown.
std::optional<double> parseNumber(std::string_view text, DecimalMark mark);
/// The same for a coordinate, where "10%" is 10. NaN for nothing is markedly faster over millions of cells.
double numberOrNan(std::string_view text, DecimalMark mark);
/// Whether it is a coordinate under some decimal mark.
bool isNumber(std::string_view text);
/// The decimal mark without which `text` would be no number; Unknown if either will do.
DecimalMark markShownBy(std::string_view text);

/// The shortest text that reads back as the same double, in every locale alike.
void appendNumber(std::string& text, double value);
std::string numberText(double value);

} // namespace separatrix::app
