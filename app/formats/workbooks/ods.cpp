// OpenDocument spreadsheets. One part holds every sheet; equal neighbours, rows or cells, are stored once
// with a count, and a typed cell has its value in an attribute, apart from the text that shows it.

#include "formats/workbooks/worksheet.h"
#include "formats/workbooks/zip_archive.h"

#include <algorithm>

namespace separatrix::app {
namespace {

constexpr QLatin1String officeSpace("urn:oasis:names:tc:opendocument:xmlns:office:1.0");
constexpr QLatin1String tableSpace("urn:oasis:names:tc:opendocument:xmlns:table:1.0");

qint64 repeatsOf(const QXmlStreamReader& xml, const char* attribute) {
    return std::max(xml.attributes().value(tableSpace, QLatin1String(attribute)).toInt(), 1);
}

/// The paragraphs of a cell, without its comments and drawings.
QString paragraphsIn(QXmlStreamReader& xml) {
    QString text;
    for (int depth = 1; depth > 0 && !xml.atEnd();) {
        const QXmlStreamReader::TokenType token = xml.readNext();
        if (token == QXmlStreamReader::Characters && depth > 1) {
            text += xml.text();
        } else if (token == QXmlStreamReader::EndElement) {
            --depth;
        } else if (token == QXmlStreamReader::StartElement && depth == 1 && xml.name() != u"p") {
            xml.skipCurrentElement();
        } else if (token == QXmlStreamReader::StartElement) {
            ++depth;
            if (xml.name() == u"p" || xml.name() == u"s" || xml.name() == u"tab" ||
                xml.name() == u"line-break")
                text += u' ';
        }
    }
    return text;
}

SheetCell odsCell(QXmlStreamReader& xml) {
    const QXmlStreamAttributes attributes = xml.attributes();
    const auto office = [&](const char* name) { return attributes.value(officeSpace, QLatin1String(name)); };
    const QStringView type = office("value-type");
    const QString shown = paragraphsIn(xml);
    if (type == u"float" || type == u"percentage" || type == u"currency")
        return SheetCell::ofNumber(office("value"));
    if (type == u"boolean")
        return SheetCell::ofTruth(office("boolean-value"));
    if (type == u"date")
        return SheetCell::ofText(office("date-value").toString());
    if (type.isEmpty() && shown.isEmpty())
        return {.uncalculated = attributes.hasAttribute(tableSpace, QLatin1String("formula"))};
    return SheetCell::ofText(shown.isEmpty() ? office("string-value").toString() : shown);
}

void readOdsRow(QXmlStreamReader& xml, WorksheetBuilder& builder) {
    for (qint64 column = 0; !xml.hasError() && xml.readNextStartElement();) {
        const qint64 times = repeatsOf(xml, "number-columns-repeated");
        builder.addCell(column, odsCell(xml), times);
        column += times;
    }
}

} // namespace

std::vector<Worksheet> odsSheets(ZipArchive& archive) {
    std::vector<Worksheet> sheets;
    std::optional<WorksheetBuilder> builder;
    qint64 row = 0;
    archive.forEachElement("content.xml", [&](QXmlStreamReader& xml) {
        // Charts and links to other files have tables of their own.
        if (xml.name() == u"shapes" || xml.name() == u"dde-links") {
            xml.skipCurrentElement();
        } else if (xml.name() == u"table") {
            if (builder)
                sheets.push_back(builder->finish());
            builder.emplace(xml.attributes().value(tableSpace, QLatin1String("name")).toString(), archive);
            row = 0;
        } else if (xml.name() == u"table-row" && builder) {
            const qint64 times = repeatsOf(xml, "number-rows-repeated");
            readOdsRow(xml, *builder);
            builder->endRow(row, times);
            row += times;
        }
    });
    if (builder)
        sheets.push_back(builder->finish());
    return sheets;
}

} // namespace separatrix::app
