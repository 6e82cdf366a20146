#include "formats/tables/orange_tab.h"

#include "formats/atomic_write.h"
#include "formats/tables/delimited.h"
#include "formats/text/cell_text.h"

#include <QRegularExpression>

namespace separatrix::app {
namespace {

/// A space after a backslash is part of a word.
QStringList wordsOf(std::string_view cell) {
    static const QRegularExpression gap(R"((?<!\\) )");
    return QString::fromUtf8(cell).split(gap, Qt::SkipEmptyParts);
}

bool isOrangeType(std::string_view cell) {
    static const QStringList types{"",       "continuous", "c",    "discrete", "d",
                                   "string", "s",          "text", "time",     "t"};
    return types.contains(QString::fromUtf8(cell), Qt::CaseInsensitive) || wordsOf(cell).size() > 1;
}

bool isContinuousType(std::string_view cell) {
    const QString type = QString::fromUtf8(cell).toLower();
    return type == u"continuous" || type == u"c";
}

bool isOrangeFlags(std::string_view cell) {
    static const QStringList flags{"class", "c", "meta", "m", "ignore", "i", "weight", "w"};
    return std::ranges::all_of(wordsOf(cell), [](const QString& word) {
        return flags.contains(word, Qt::CaseInsensitive) || word.contains(u'=');
    });
}

/// With no types to go by, "m" could be metres: outside Orange's own tabs, a flag must be spelt out.
bool isFlagRowUnder(const HeadRow& names, const HeadRow& row, char separator) {
    const bool speltOut =
        std::ranges::any_of(row.cells, [](const std::string& cell) { return cell.size() > 1; });
    return names.cells.size() >= std::max<std::size_t>(row.cells.size(), 3) &&
           (separator == '\t' || speltOut) && std::ranges::all_of(row.cells, isOrangeFlags) &&
           std::ranges::count_if(row.cells, isContinuousType) <= 1;
}

Column::Role orangeRole(bool continuous, const QStringList& flags) {
    if (flags.contains(u"class", Qt::CaseInsensitive) || flags.contains(u"c", Qt::CaseInsensitive))
        return Column::Role::Label;
    if (std::ranges::any_of(flags, [](const QString& flag) { return !flag.contains(u'='); }))
        return Column::Role::Ignored;
    return continuous ? Column::Role::Unstated : Column::Role::Category;
}

} // namespace

std::optional<Header> orangeHeader(std::span<const HeadRow> rows, char separator) {
    for (std::size_t i = 1; i < rows.size(); ++i) {
        const HeadRow& names = rows[i - 1];
        // A row of blank types is not among `rows`, and leaves a gap of one line.
        const bool untyped =
            rows[i].line == names.nextLine() + 1 && isFlagRowUnder(names, rows[i], separator);
        const HeadRow types = untyped ? HeadRow{} : rows[i];
        const std::size_t flagsAt = untyped ? i : i + 1;
        const bool flagged = flagsAt < rows.size() && std::ranges::all_of(rows[flagsAt].cells, isOrangeFlags);
        const auto continuousTypes = std::ranges::count_if(types.cells, isContinuousType);
        const bool typed =
            names.cells.size() >= types.cells.size() && std::ranges::all_of(types.cells, isOrangeType);
        if (continuousTypes < (flagged ? 1 : 2) && !(flagged && typed))
            continue;
        const HeadRow flags = flagged ? rows[flagsAt] : HeadRow{};
        Header header{
            .firstLine = (flagged ? flags : types).nextLine(), .format = Format::OrangeTab, .plain = i == 1};
        for (std::size_t c = 0; c < std::max(names.cells.size(), types.cells.size()); ++c) {
            const bool continuous = types.at(c).empty() || isContinuousType(types.at(c));
            const QStringList words = wordsOf(flags.at(c));
            Column& column = header.columns.emplace_back(Column::titledBy(withOrangeSpaces(names.at(c))));
            column.role = orangeRole(continuous, words);
            for (const QString& value : wordsOf(types.at(c)))
                column.declare(value.toStdString());
            // A column's attributes, and classes that are only declared, are not written back.
            if (flags.at(c).find('=') != std::string_view::npos || wordsOf(types.at(c)).size() > 2)
                header.plain = false;
        }
        return header;
    }
    return std::nullopt;
}

void takeOrangePrefixes(Header& header) {
    for (Column& column : header.columns) {
        const QString prefix = QString::fromUtf8(orangePrefixOf(column.title.toStdString()));
        if (prefix.isEmpty() || column.verbatim)
            continue;
        QStringList flags;
        bool continuous = true;
        for (const QChar letter : prefix) {
            if (letter.isLower())
                flags << letter;
            else
                continuous = letter == u'C';
        }
        column.role = orangeRole(continuous, flags);
        column.title.remove(0, prefix.size() + 1);
        header.plain = false;
    }
}

std::string withOrangeSpaces(std::string_view cell) {
    QByteArray text(cell.data(), std::ssize(cell));
    return (cell.starts_with('\'') ? text : text.replace("\\ ", " ")).toStdString();
}

void writeOrangeTab(QIODevice& out, const Contents& contents, const Progress& progress) {
    writeBytes(out,
               pointHeader(contents.setup.names, '\t') + "continuous\tcontinuous\tdiscrete\n\t\tclass\n");
    writePointRows(out, spanOf(contents.points), spanOf(contents.setup.markers), contents.setup.names,
                   {.separator = '\t', .noClass = "?"}, progress);
}

} // namespace separatrix::app
