// Excel's workbooks. The workbook part names the sheets, and its relationships lead to their parts, to the
// strings that cells share, and to the styles, which alone tell a date from a number.

#include "formats/workbooks/worksheet.h"
#include "formats/workbooks/zip_archive.h"

#include <QDir>
#include <QHash>
#include <QRegularExpression>
#include <QTimeZone>

#include <cmath>

namespace separatrix::app {
namespace {

/// By its local name, since strict and transitional files have different namespaces.
QString attributeOf(const QXmlStreamReader& xml, QStringView name) {
    for (const QXmlStreamAttribute& attribute : xml.attributes())
        if (attribute.name() == name)
            return attribute.value().toString();
    return {};
}

/// The parts that `part` refers to, each under its ID and under the last word of its type.
QHash<QString, QString> relationshipsOf(ZipArchive& archive, const QString& part) {
    const QString folder = part.left(part.lastIndexOf(u'/') + 1);
    QHash<QString, QString> targets;
    archive.forEachElement(
        folder + "_rels/" + part.sliced(folder.size()) + ".rels", [&](QXmlStreamReader& xml) {
            const QString target = attributeOf(xml, u"Target");
            targets[attributeOf(xml, u"Id")] = targets[attributeOf(xml, u"Type").section(u'/', -1)] =
                QDir::cleanPath(target.startsWith(u'/') ? target.sliced(1) : folder + target);
        });
    return targets;
}

/// The text of a string, plain or in runs, without its phonetic guides.
QString stringIn(QXmlStreamReader& xml) {
    QString text;
    for (int depth = 1; depth > 0 && !xml.hasError();) {
        if (!xml.readNextStartElement())
            --depth;
        else if (xml.name() == u"t")
            text += xml.readElementText();
        else if (xml.name() == u"r")
            ++depth;
        else
            xml.skipCurrentElement();
    }
    // Excel's spelling of a carriage return.
    return text.remove(QLatin1String("_x000D_"));
}

bool isDateFormat(int id, QString code) {
    static const QRegularExpression literals(R"("[^"]*"|[\\_*].|\[[^\]]*\])");
    static const QRegularExpression fields("[ymdhs]", QRegularExpression::CaseInsensitiveOption);
    // The formats that are built in have a number and no code.
    if (code.isEmpty())
        return (id >= 14 && id <= 22) || (id >= 27 && id <= 36) || (id >= 45 && id <= 47) ||
               (id >= 50 && id <= 58);
    return code.remove(literals).contains(fields);
}

/// From 0, for a reference such as "AB12".
qint64 columnIn(QStringView reference) {
    constexpr qsizetype mostLetters = 3;
    qint64 column = 0;
    for (const QChar c : reference.left(mostLetters))
        if (c >= u'A' && c <= u'Z')
            column = 26 * column + c.unicode() - u'A' + 1;
    return column - 1;
}

class XlsxReader {
public:
    explicit XlsxReader(ZipArchive& archive) : archive_(archive) {}

    std::vector<Worksheet> sheets() {
        const QString workbook = relationshipsOf(archive_, {}).value("officeDocument");
        const QHash<QString, QString> parts = relationshipsOf(archive_, workbook);
        QList<std::pair<QString, QString>> namesAndParts;
        archive_.forEachElement(workbook, [&](QXmlStreamReader& xml) {
            if (xml.name() == u"sheet")
                namesAndParts.append({attributeOf(xml, u"name"), parts.value(attributeOf(xml, u"id"))});
            else if (QStringList{"1", "true"}.contains(attributeOf(xml, u"date1904")))
                dayZero_ = {1904, 1, 1};
        });
        if (parts.contains("sharedStrings"))
            archive_.forEachElement(parts["sharedStrings"], [&](QXmlStreamReader& xml) {
                if (xml.name() == u"si")
                    strings_.push_back(SheetCell::ofText(stringIn(xml)));
            });
        if (parts.contains("styles"))
            readStyles(parts["styles"]);
        std::vector<Worksheet> sheets;
        sheets.reserve(namesAndParts.size());
        for (const auto& [name, part] : namesAndParts)
            sheets.push_back(sheet(name, part));
        return sheets;
    }

private:
    void readStyles(const QString& part) {
        QHash<int, QString> codes;
        archive_.forEachElement(part, [&](QXmlStreamReader& xml) {
            if (xml.name() == u"numFmt")
                codes[attributeOf(xml, u"numFmtId").toInt()] = attributeOf(xml, u"formatCode");
            if (xml.name() != u"cellXfs")
                return;
            for (; !xml.hasError() && xml.readNextStartElement(); xml.skipCurrentElement()) {
                const int id = attributeOf(xml, u"numFmtId").toInt();
                isDateStyle_.append(isDateFormat(id, codes.value(id)));
            }
        });
    }

    Worksheet sheet(const QString& name, const QString& part) const {
        WorksheetBuilder builder(name, archive_);
        qint64 row = -1;
        archive_.forEachElement(part, [&](QXmlStreamReader& xml) {
            if (xml.name() != u"row")
                return;
            // A row or a cell need not say where it is, and then follows the last.
            const int number = attributeOf(xml, u"r").toInt();
            row = number > 0 ? number - 1 : row + 1;
            for (qint64 column = 0; !xml.hasError() && xml.readNextStartElement(); ++column) {
                const QXmlStreamAttributes attributes = xml.attributes();
                if (const qint64 stated = columnIn(attributes.value(QLatin1String("r"))); stated >= 0)
                    column = stated;
                builder.addCell(column, cell(xml, attributes));
            }
            builder.endRow(row);
        });
        return builder.finish();
    }

    SheetCell cell(QXmlStreamReader& xml, const QXmlStreamAttributes& attributes) const {
        QString value;
        bool formula = false;
        while (!xml.hasError() && xml.readNextStartElement()) {
            formula = formula || xml.name() == u"f";
            if (xml.name() == u"v")
                value = xml.readElementText();
            else if (xml.name() == u"is")
                value = stringIn(xml);
            else
                xml.skipCurrentElement();
        }
        const QStringView type = attributes.value(QLatin1String("t"));
        if (value.isEmpty())
            return {.uncalculated = formula && type != u"str"};
        if (type == u"s") {
            if (value.toUInt() >= strings_.size())
                archive_.refuseAsDamaged();
            return strings_[value.toUInt()];
        }
        if (type == u"b")
            return SheetCell::ofTruth(value);
        if (!type.isEmpty() && type != u"n")
            return SheetCell::ofText(value);
        if (isDateStyle_.value(attributes.value(QLatin1String("s")).toInt()))
            return dateCell(value);
        return SheetCell::ofNumber(value);
    }

    /// As text, which is how a CSV file would have it.
    SheetCell dateCell(const QString& value) const {
        constexpr double secondsInADay = 86'400;
        constexpr double daysToYear10000 = 2'958'466;
        const std::optional<double> days = parseNumber(value.toStdString(), DecimalMark::Point);
        if (!days || std::abs(*days) >= daysToYear10000)
            return SheetCell::ofNumber(value);
        const QDateTime time =
            dayZero_.startOfDay(QTimeZone::utc()).addSecs(std::llround(*days * secondsInADay));
        return SheetCell::ofText(
            time.toString(QStringView(*days < 1                    ? u"HH:mm:ss"
                                      : time.time() == QTime(0, 0) ? u"yyyy-MM-dd"
                                                                   : u"yyyy-MM-ddTHH:mm:ss")));
    }

    ZipArchive& archive_;
    std::vector<SheetCell> strings_;
    QList<bool> isDateStyle_;
    QDate dayZero_{1899, 12, 30};
};

} // namespace

std::vector<Worksheet> xlsxSheets(ZipArchive& archive) {
    return XlsxReader(archive).sheets();
}

} // namespace separatrix::app
