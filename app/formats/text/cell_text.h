#pragma once

#include <QString>

#include <array>
#include <string>
#include <string_view>

namespace separatrix::app {

std::string_view trimmedCell(std::string_view cell);
/// Whether the cell is empty or says that there is no value: NA, N/A, #N/A, NaN, null, ~ or ?.
bool isMissing(std::string_view cell);
/// Whether the cell is missing by a word, such as NA, that could also be the name of a class.
bool isMissingWord(std::string_view cell);
/// The letters before the # in a title of Orange's, such as "cD#kind"; empty if it has none.
std::string_view orangePrefixOf(std::string_view title);
/// The cell in a message: on one line, and cut short.
QString excerptOf(std::string_view cell);

/// `text` as a field of delimited text, in quotes if it needs them under any separator.
std::string quotedField(const QString& text);

/// The titles that say which axis is which, in whatever order the columns come.
struct AxisTitles {
    QStringView x;
    QStringView y;
};
inline constexpr auto knownAxisTitles =
    std::to_array<AxisTitles>({{u"x", u"y"}, {u"width", u"length"}, {u"ширина", u"длина"}});

enum class NameOf : std::uint8_t {
    Class,
    Column,
    SwappedAxis, ///< an x axis that knownAxisTitles would take for y
};
/// A name as a field. An apostrophe goes before one that a spreadsheet would run as a formula, or that would
/// be read back as something else: a missing value, a comment, another number, the other axis or Orange's
/// markup.
std::string nameField(const QString& name, NameOf what);
/// The name in a cell, without that apostrophe.
QString nameIn(std::string_view cell);

/// The byte-order mark without which a spreadsheet garbles `text`; empty if it is all ASCII.
std::string_view byteOrderMarkFor(const QString& text);

} // namespace separatrix::app
