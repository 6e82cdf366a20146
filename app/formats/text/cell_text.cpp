#include "formats/text/cell_text.h"

#include "language/number_text.h"

#include <algorithm>
#include <array>

#include <csv.h>

namespace separatrix::app {
namespace {

bool needsApostrophe(std::string_view name, NameOf what) {
    // A name may itself begin with apostrophes, and then one more keeps them.
    const std::size_t apostrophes = std::min(name.find_first_not_of('\''), name.size());
    name.remove_prefix(apostrophes);
    if (name.empty())
        return false;
    if (isNumber(name)) {
        const bool plain = numberText(numberOrNan(name, DecimalMark::Point)) == name || name == "+1";
        return apostrophes > 0 || what != NameOf::Class || !plain;
    }
    const auto isYTitle = [&](const AxisTitles& titles) {
        return QString::fromUtf8(name).toLower() == titles.y;
    };
    if ((apostrophes > 0 || what == NameOf::SwappedAxis) && std::ranges::any_of(knownAxisTitles, isYTitle))
        return true;
    if ((apostrophes > 0 || what != NameOf::Class) && !orangePrefixOf(name).empty())
        return true;
    return isMissing(name) || name.find("\\ ") != std::string_view::npos ||
           std::string_view("=+-@#`\t\r").find(name[0]) != std::string_view::npos;
}

} // namespace

std::string_view trimmedCell(std::string_view cell) {
    constexpr std::string_view noBreakSpace = "\u00a0";
    const auto isBlank = [](char c) { return c == ' ' || c == '\t'; };
    while (!cell.empty() && (isBlank(cell.front()) || cell.starts_with(noBreakSpace)))
        cell.remove_prefix(isBlank(cell.front()) ? 1 : noBreakSpace.size());
    while (!cell.empty() && (isBlank(cell.back()) || cell.ends_with(noBreakSpace)))
        cell.remove_suffix(isBlank(cell.back()) ? 1 : noBreakSpace.size());
    return cell;
}

bool isMissing(std::string_view cell) {
    static constexpr auto words = std::to_array<std::string_view>(
        {"", "?", "~", "na", "n/a", "#n/a", "<na>", "nan", "null", "<null>", "#Н/Д"});
    return std::ranges::any_of(words, [&](std::string_view word) {
        return word.size() == cell.size() &&
               (word.empty() || qstrnicmp(word.data(), cell.data(), word.size()) == 0);
    });
}

bool isMissingWord(std::string_view cell) {
    return cell.size() > 1 && isMissing(cell);
}

std::string_view orangePrefixOf(std::string_view title) {
    // A role and a type at most. "C# skill" is a plain title.
    const std::size_t end = title.find_first_not_of("cmiwCDST");
    const bool prefixed = end <= 2 && end + 1 < title.size() && title[end] == '#' && title[end + 1] != ' ';
    return title.substr(0, prefixed ? end : 0);
}

QString excerptOf(std::string_view cell) {
    constexpr qsizetype longest = 40;
    QString text = QString::fromUtf8(cell.substr(0, 8 * longest)).simplified();
    std::ranges::replace_if(
        text, [](QChar c) { return c.category() == QChar::Other_Control; }, QChar::ReplacementCharacter);
    return text.size() > longest ? text.left(longest) + u'…' : text;
}

std::string quotedField(const QString& text) {
    std::string bare = text.toStdString();
    if (bare.find_first_of(",;|\t\"\r\n") == std::string::npos)
        return bare;
    std::string quoted(csv_write(nullptr, 0, bare.data(), bare.size()), '\0');
    csv_write(quoted.data(), quoted.size(), bare.data(), bare.size());
    return quoted;
}

std::string nameField(const QString& name, NameOf what) {
    return quotedField(needsApostrophe(name.toStdString(), what) ? u'\'' + name : name);
}

QString nameIn(std::string_view cell) {
    if (cell.starts_with('\'') && needsApostrophe(cell.substr(1), NameOf::SwappedAxis))
        cell.remove_prefix(1);
    return QString::fromUtf8(cell).trimmed();
}

std::string_view byteOrderMarkFor(const QString& text) {
    return std::ranges::all_of(text, [](QChar c) { return c.unicode() < 128; }) ? "" : "\ufeff";
}

} // namespace separatrix::app
