#include "fixture.h"

namespace separatrix::app {
namespace {

/// The cells of an exported comparison, by method and column.
QMap<QString, QMap<QString, QString>> comparisonOf(const Contents& contents) {
    const QStringList lines =
        Export({Subject::Comparison, "csv", contents}).text(1 << 20).split('\n', Qt::SkipEmptyParts);
    const QStringList header = lines.front().split(',');
    QMap<QString, QMap<QString, QString>> table;
    for (const QString& line : lines.mid(1)) {
        const QStringList cells = line.split(',');
        EXPECT_EQ(cells.size(), header.size());
        for (qsizetype i = 0; i < cells.size(); ++i)
            table[cells.front()][header.value(i)] = cells[i];
    }
    return table;
}

TEST(ComparisonFile, HoldsTheTenBugsValues) {
    auto table = comparisonOf(samples().front().contents());
    EXPECT_EQ(table.size(), allMethods.size());
    EXPECT_EQ(table["first-zero-error"]["equation"], "y = 1.5x");
    EXPECT_EQ(table["first-zero-error"]["ties"], "1");
    EXPECT_EQ(table["last-zero-error"]["equation"], "y = 2.5x");
    EXPECT_EQ(table["equal-margins"]["equation"], "y = 1.9x");
    auto& widest = table["max-margin"];
    EXPECT_NEAR(widest["margin"].toDouble(), 6.549305, 1e-6);
    EXPECT_NEAR(-widest["w0"].toDouble() / widest["w1"].toDouble(), 15.0 / 13, 1e-12);
    EXPECT_NEAR(-widest["w2"].toDouble() / widest["w1"].toDouble(), 220.0 / 13, 1e-12);
    EXPECT_EQ(widest["cv_errors"], "0");
    EXPECT_EQ(widest["cv_tested"], "10");
    EXPECT_EQ(table["mean-distance"]["equation"], "");
    EXPECT_EQ(table["mean-distance"]["errors"], "0");
}

TEST(ComparisonFile, CountsTiesApartFromErrors) {
    auto table = comparisonOf(openPath(testFile("answers/yes-no.csv")).contents);
    for (const char* method : {"mean-distance", "least-squares"}) {
        EXPECT_EQ(table[method]["errors"], "10");
        EXPECT_EQ(table[method]["ties"], "80");
        EXPECT_EQ(table[method]["cv_tested"], "110");
    }
    EXPECT_EQ(table["max-margin"]["errors"], "");
}

TEST(ComparisonFile, HasSeparatingLinesForCollinearPointsAndTimestamps) {
    for (const QString name : {"diagonal", "milliseconds", "microseconds"}) {
        auto table = comparisonOf(openPath(testFile("answers/" + name + ".csv")).contents);
        for (const char* method : {"first-zero-error", "last-zero-error", "equal-margins", "least-squares"})
            EXPECT_EQ(table[method]["errors"] + table[method]["ties"], "00")
                << qPrintable(name) << ' ' << method;
    }
}

} // namespace
} // namespace separatrix::app
