#include "formats/tables/clipboard_text.h"

#include "formats/atomic_write.h"
#include "formats/tables/delimited.h"
#include "formats/text/row_writer.h"
#include "language/number_text.h"

#include <QBuffer>

namespace separatrix::app {
namespace {

QString textWrittenBy(const std::function<void(QIODevice&)>& write) {
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    write(buffer);
    return QString::fromUtf8(buffer.data());
}

void writeArrays(QIODevice& out, std::span<const LabelledPoint> points, const Names& names,
                 const std::string& suffix) {
    constexpr std::size_t labelsInALine = 20;
    // In a comment, only a line break could turn a name into code.
    const auto quoted = [](const QString& name) {
        return '"' + name.simplified().remove(QChar(0)).toStdString() + '"';
    };
    writeBytes(out, "\n# Columns: " + quoted(names.x) + ", " + quoted(names.y) + "\nX" + suffix +
                        " = np.array([\n");
    writeRows(out, points.size(), {}, [&](std::string& text, std::size_t i) {
        appendNumber(text += "    [", points[i].at.x);
        appendNumber(text += ", ", points[i].at.y);
        text += "],\n";
    });
    writeBytes(out, "], dtype=float).reshape(-1, 2)\n# 1 is " + quoted(names.positive) + ", -1 is " +
                        quoted(names.negative) + "\ny" + suffix + " = np.array([");
    writeRows(out, points.size(), {}, [&](std::string& text, std::size_t i) {
        text += i % labelsInALine == 0 ? "\n    " : " ";
        text += points[i].label == Label::Positive ? "1," : "-1,";
    });
    writeBytes(out, "\n], dtype=int)\n");
}

} // namespace

QString spreadsheetText(std::span<const LabelledPoint> points, std::span<const Point> markers,
                        const Names& names, const QLocale& locale) {
    return textWrittenBy([&](QIODevice& out) {
        writeBytes(out, pointHeader(names, '\t'));
        const PointRowStyle style{.separator = '\t',
                                  .decimalMark = locale.decimalPoint() == u',' ? ',' : '.'};
        writePointRows(out, points, markers, names, style, {});
    });
}

QString numpyText(std::span<const LabelledPoint> points, const Names& names,
                  std::span<const LabelledPoint> test) {
    return textWrittenBy([&](QIODevice& out) {
        writeBytes(out, "import numpy as np\n");
        writeArrays(out, points, names, "");
        if (!test.empty())
            writeArrays(out, test, names, "_test");
    });
}

} // namespace separatrix::app
