// The workbooks were written by openpyxl, odfpy and LibreOffice. libreoffice.* are uncalculated.xlsx, saved
// again.

#include "helpers.h"

#include "formats/workbooks/workbook.h"

#include <QtEndian>

namespace separatrix::app {
namespace {

Opened openSheet(const QString& file, const QString& sheet) {
    Input input = Input::file(testFile("workbooks/" + file));
    input.setSheet({sheet});
    return std::get<Opened>(readPoints(input));
}

TEST(Workbooks, GiveTheSamePointsAsText) {
    const Contents bugs = openPath(testFile("cases/clean.csv")).contents;
    EXPECT_EQ(openPath(testFile("workbooks/openpyxl.xlsx")).contents, bugs);
    // Under a title, beside dates, and partly from formulas.
    for (const char* file : {"libreoffice.xlsx", "libreoffice.ods"}) {
        const Opened opened = openSheet(file, "bugs");
        EXPECT_EQ(opened.contents, bugs) << file;
        EXPECT_EQ(opened.format, Format::Workbook);
        EXPECT_FALSE(opened.savesBackWhole);
    }
}

TEST(Workbooks, KeepEveryKindOfCellAndEveryRepeat) {
    const auto table = [](const QString& yes, const QString& no) {
        const QString rows = QString("0.1,1.234,%1\n").repeated(3) + "0.25,2.5,%2\n3,3,%2\n";
        return openText("share,price,ill\n" + rows.arg(yes, no).toUtf8()).contents;
    };
    EXPECT_EQ(openSheet("uncalculated.xlsx", "3").contents, table("TRUE", "FALSE"));
    EXPECT_EQ(openSheet("libreoffice.xlsx", "3").contents, table("TRUE", "FALSE"));
    // LibreOffice has made numbers of them.
    EXPECT_EQ(openSheet("libreoffice.ods", "3").contents, table("1", "0"));
    EXPECT_EQ(openPath(testFile("workbooks/repeats.ods")).contents,
              openText("1.5,1.5,TRUE\n1.5,1.5,TRUE\n1.5,1.5,TRUE\n2,2,FALSE\n").contents);
}

TEST(Workbooks, AskWhichSheetAmongThoseWithData) {
    for (const char* file : {"libreoffice.xlsx", "libreoffice.ods"}) {
        EXPECT_THROW(openSheet(file, {}), AmbiguousSheet);
        EXPECT_PRED2(mentions, errorOf([&] { openSheet(file, {}); }), "holds data: Bugs, Опыт.");
        EXPECT_PRED2(mentions, errorOf([&] { openSheet(file, "4"); }), "The sheets are: Notes, Bugs, Опыт.");
    }
}

TEST(Workbooks, NeverTakeAFormulaWithNoResultForZero) {
    EXPECT_PRED2(mentions, errorOf([] { openSheet("uncalculated.xlsx", "Bugs"); }), "no stored result");
}

TEST(Workbooks, RefuseWhatWouldUnpackPastTheLimit) {
    EXPECT_PRED2(mentions, errorOf([] { openPath(testFile("workbooks/endless.ods")); }), "512 MB");
    // In the archive's directory, the unpacked size stands 22 bytes before a part's name.
    QByteArray bytes = bytesOf(testFile("workbooks/openpyxl.xlsx"));
    qToLittleEndian<quint32>(600 << 20, bytes.data() + bytes.lastIndexOf("xl/worksheets/sheet1.xml") - 22);
    EXPECT_PRED2(mentions, errorOf([&] { openText(bytes); }), "512 MB");
}

TEST(Workbooks, DamageIsRefusedAndNeverChangesThePoints) {
    for (const char* file : {"workbooks/openpyxl.xlsx", "workbooks/repeats.ods"}) {
        const QByteArray whole = bytesOf(testFile(file));
        const Contents expected = openText(whole).contents;
        int refusals = 0;
        for (qsizetype at = 4; at < whole.size(); at += 37) {
            QByteArray bytes = whole;
            bytes[at] = static_cast<char>(~bytes[at]);
            refusals += errorOf([&] { EXPECT_EQ(openText(bytes).contents, expected) << at; }) != "no error";
        }
        EXPECT_GT(refusals, 0);
        EXPECT_PRED2(mentions, errorOf([&] { openText(whole.chopped(30)); }), "damaged");
    }
}

TEST(Encodings, AreNamedAndNeverGuessed) {
    Input input = Input::file(testFile("faults/windows-1251.csv"));
    EXPECT_THROW(readPoints(input), WrongEncoding);
    input.setEncoding("windows-1251");
    const Opened opened = std::get<Opened>(readPoints(input));
    EXPECT_EQ(opened.contents.setup.names, (Names{"А", "Б", "Рост", "Вес"}));
    EXPECT_EQ(opened.contents.points.value(0), (LabelledPoint{{170.5, 60}, Label::Positive}));

    Input marked = textInput("\xef\xbb\xbf"
                             "1,2,жук\n");
    marked.setEncoding("windows-1251");
    EXPECT_EQ(std::get<Opened>(readPoints(marked)).contents.setup.names.positive, "жук");
}

TEST(Encodings, ACharacterMayStraddleTwoBlocks) {
    // An odd length, so that some block ends inside the two bytes.
    Input input = textInput(QByteArray("1,2,\x92\x8e\n").repeated(240'000));
    input.setEncoding("Shift_JIS");
    const Contents contents = std::get<Opened>(readPoints(input)).contents;
    EXPECT_EQ(contents.setup.names.positive, "虫");
    EXPECT_EQ(std::ranges::count(contents.points, Label::Positive, &LabelledPoint::label), 240'000);
}

} // namespace
} // namespace separatrix::app
