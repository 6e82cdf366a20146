#include "formats/orange_tab.h"

#include "formats/atomic_write.h"
#include "formats/delimited.h"

#include <QRegularExpression>

namespace separatrix::app {
namespace {

QStringList wordsOf(std::string_view cell) {
    return QString::fromUtf8(cell).toLower().split(u' ', Qt::SkipEmptyParts);
}

bool isContinuousType(std::string_view cell) {
    const QString type = QString::fromUtf8(cell).toLower();
    return type == u"continuous" || type == u"c";
}

bool isOrangeFlags(std::string_view cell) {
    static const QStringList flags{"class", "c", "meta", "m", "ignore", "i", "weight", "w"};
    return std::ranges::all_of(
        wordsOf(cell), [](const QString& word) { return flags.contains(word) || word.contains(u'='); });
}

Column::Role orangeRole(bool continuous, const QStringList& flags) {
    if (flags.contains(u"class") || flags.contains(u"c"))
        return Column::Role::Label;
    if (std::ranges::any_of(flags, [](const QString& flag) { return !flag.contains(u'='); }))
        return Column::Role::Ignored;
    return continuous ? Column::Role::Unstated : Column::Role::Category;
}

} // namespace

std::optional<Header> orangeHeader(std::span<const HeadRow> rows) {
    for (std::size_t i = 1; i < rows.size(); ++i) {
        const HeadRow& names = rows[i - 1];
        const HeadRow& types = rows[i];
        const bool flagged = i + 1 < rows.size() && std::ranges::all_of(rows[i + 1].cells, isOrangeFlags);
        if (std::ranges::count_if(types.cells, isContinuousType) < (flagged ? 1 : 2))
            continue;
        const HeadRow flags = flagged ? rows[i + 1] : HeadRow{};
        Header header{
            .firstLine = (flagged ? flags : types).nextLine(), .format = Format::OrangeTab, .plain = i == 1};
        for (std::size_t c = 0; c < std::max(names.cells.size(), types.cells.size()); ++c) {
            const bool continuous = types.at(c).empty() || isContinuousType(types.at(c));
            const QStringList words = wordsOf(flags.at(c));
            header.columns.emplace_back(Column::titledBy(names.at(c))).role = orangeRole(continuous, words);
            // A column's attributes, and classes that are only declared, are not written back.
            if (flags.at(c).find('=') != std::string_view::npos || wordsOf(types.at(c)).size() > 2)
                header.plain = false;
        }
        return header;
    }
    return std::nullopt;
}

void takeOrangePrefixes(Header& header) {
    static const QRegularExpression prefixed("^([cmi]?)([CDST]?)#(.+)$");
    const auto hasPrefix = [](const Column& column) { return prefixed.match(column.title).hasMatch(); };
    // One such name may be chance, as in "C# skill".
    if (std::ranges::count_if(header.columns, hasPrefix) < std::ssize(header.columns))
        return;
    header.plain = false;
    for (Column& column : header.columns) {
        const auto match = prefixed.match(column.title);
        column.role = orangeRole(match.captured(2).isEmpty() || match.captured(2) == u"C",
                                 wordsOf(match.captured(1).toStdString()));
        column.title = match.captured(3);
    }
}

void writeOrangeTab(QIODevice& out, const Contents& contents, const Progress& progress) {
    writeBytes(out,
               pointHeader(contents.setup.names, '\t') + "continuous\tcontinuous\tdiscrete\n\t\tclass\n");
    writePointRows(out, spanOf(contents.points), spanOf(contents.setup.markers), contents.setup.names,
                   {.separator = '\t', .noClass = "?"}, progress);
}

} // namespace separatrix::app
