#include "fixture.h"

#include "document/test_set.h"

#include <QClipboard>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QGuiApplication>
#include <QListWidget>
#include <QPushButton>
#include <QSpinBox>
#include <QTableWidget>
#include <QTest>

namespace separatrix::app {
namespace {

const QByteArray flowers =
    "a,b,c,kind\n1.5,2,3,p\n2.5,1,4,p\n5.5,6,7,q\n6.5,8,5,q\n9.5,1,2,r\n8.5,3,oops,r\n";

QPushButton& okButtonOf(QDialog& dialog) {
    return *Driver::find<QDialogButtonBox>(dialog).button(QDialogButtonBox::Ok);
}

void pressOk(QDialog& dialog) {
    EXPECT_LE(dialog.width(), 1024);
    EXPECT_LE(dialog.height(), 560);
    QTest::mouseClick(&okButtonOf(dialog), Qt::LeftButton);
}

TEST_F(Window, HoldsOutAShareAsOneStep) {
    const Contents before = document().work();
    for (const int percent : {40, 20}) {
        expectDialog([&](QDialog& dialog) {
            find<QSpinBox>(dialog, "percent").setValue(1);
            pressOk(dialog);
            EXPECT_TRUE(says(find<QLabel>(dialog, "problem").text(), "no point aside"));
            find<QSpinBox>(dialog, "percent").setValue(percent);
            pressOk(dialog);
        });
        choose("holdOut");
        EXPECT_EQ(document().setup().test.size(), percent / 10);
        EXPECT_TRUE(std::ranges::is_permutation(allPoints(points(), document().setup()), before.points));
    }
    EXPECT_TRUE(document().presentation().shows(Overlay::TestPoints));
    document().undo();
    document().undo();
    EXPECT_EQ(points(), before.points);
    EXPECT_EQ(document().setup(), before.setup);
    EXPECT_FALSE(document().presentation().shows(Overlay::TestPoints));
    document().redo();
    EXPECT_TRUE(document().presentation().shows(Overlay::TestPoints));
    choose("clearTest");
    EXPECT_FALSE(document().presentation().shows(Overlay::TestPoints));
}

TEST_F(Window, MarksCopiesAndReturnsTestPoints) {
    const PointList before = points();
    document().select({8, 9});
    choose("markTest");
    EXPECT_EQ(document().setup().test, before.last(2));
    EXPECT_EQ(points(), before.first(8));
    key(Qt::Key_C, Qt::ControlModifier);
    EXPECT_EQ(readPasted(QGuiApplication::clipboard()->text(), document().work()).points, before);

    expectFileDialog(scratch.path("bugs.csv"));
    expectMessage("Save anyway");
    key(Qt::Key_S, Qt::ControlModifier);
    EXPECT_TRUE(says(lastMessage(), "ordinary rows"));
    EXPECT_EQ(openPath(scratch.path("bugs.csv")).contents.points, before);

    choose("clearTest");
    EXPECT_EQ(points(), before);
    EXPECT_TRUE(document().setup().test.empty());
}

TEST_F(Window, LoadsTestPointsAndSwapsTheirClassesToo) {
    expectFileDialog(scratch.put("ants.csv", "1,2,ant\n"));
    expectMessage("OK");
    choose("loadTest");
    EXPECT_TRUE(says(lastMessage(), "“ant” is neither"));
    const QString path = scratch.put("test.csv", "length,width,class\n500,2,жук\n");
    expectFileDialog(path);
    choose("loadTest");
    expectFileDialog(path);
    expectMessage("Replace it");
    choose("loadTest");
    EXPECT_EQ(document().setup().test, (PointList{{{2, 500}, Label::Positive}}));
    EXPECT_TRUE(document().setup().frame.contains({2, 500}));

    const Contents before = document().work();
    choose("swapClasses");
    const auto& setup = document().setup();
    EXPECT_EQ(setup.names.positive, "caterpillar");
    EXPECT_EQ(setup.names.of(setup.test[0].label), "beetle");
    EXPECT_EQ(find<QAction>("tool1").text(), "Caterpillar");
    for (qsizetype i = 0; i < points().size(); ++i)
        EXPECT_EQ(setup.names.of(points()[i].label), before.setup.names.of(before.points[i].label));
    document().undo();
    EXPECT_EQ(document().work(), before);
}

TEST_F(Window, ChoosesOtherColumnsWithoutTheFileAndKeepsEdits) {
    expectDialog([](QDialog& dialog) {
        for (const auto& [column, reason] : {std::pair("a", "three different"), {"c", "Line 7: “oops”"}}) {
            find<QComboBox>(dialog, "y").setCurrentText(column);
            EXPECT_FALSE(okButtonOf(dialog).isEnabled());
            EXPECT_TRUE(says(find<QLabel>(dialog, "problem").text(), reason));
        }
        find<QComboBox>(dialog, "y").setCurrentText("b");
        pressOk(dialog);
    });
    open(scratch.put("flowers.csv", flowers));
    EXPECT_EQ(document().setup().names, (Names{"p", "not p", "a", "b"}));
    EXPECT_EQ(points().size(), 6);
    ASSERT_TRUE(QFile::remove(scratch.path("flowers.csv")));
    click(Point{4, 4});
    const Contents edited = document().work();

    expectDialog([](QDialog& dialog) {
        EXPECT_EQ(find<QComboBox>(dialog, "secondClass").currentText(), "All the rest");
        find<QComboBox>(dialog, "x").setCurrentText("c");
        find<QComboBox>(dialog, "secondClass").setCurrentIndex(1);
        pressOk(dialog);
    });
    choose("chooseColumns");
    EXPECT_EQ(document().setup().names, (Names{"p", "q", "c", "b"}));
    EXPECT_EQ(points().size(), 4);
    EXPECT_EQ(document().unsavedSets().size(), 1);
    key(Qt::Key_Z, Qt::ControlModifier);
    EXPECT_EQ(document().work(), edited);
}

TEST_F(Window, ADocumentTakesColumnsFromATableAndKeepsItsPages) {
    document().setPages("Add", {{.title = "Bugs", .setup = document().setup()}});
    const PointList bugs = points();
    expectFileDialog(scratch.put("flowers.csv", flowers));
    expectDialog(pressOk);
    choose("chooseColumns");
    EXPECT_EQ(points().size(), 6);
    const Pages pages = document().work().pages;
    ASSERT_EQ(pages.size(), 1);
    EXPECT_EQ(pages[0].points, bugs);
}

TEST_F(Window, AChosenGammaFollowsTheUnits) {
    const auto timesDefault = [this] {
        const Dataset data(spanOf(points()), document().setup().metric);
        return document().presentation().parameters.argumentsOf(Method::KernelSvm, data)[1] /
               Parameters().argumentsOf(Method::KernelSvm, data)[1];
    };
    document().present([](Presentation& shown) {
        shown.parameters.set(Method::KernelSvm, "gamma", 0.01);
        shown.parameters.set(Method::KernelSvm, "c", 7);
    });
    const double chosen = timesDefault();
    choose("standardise");
    EXPECT_DOUBLE_EQ(timesDefault(), chosen);
    key(Qt::Key_Z, Qt::ControlModifier);
    EXPECT_DOUBLE_EQ(timesDefault(), chosen);
    expectFileDialog(scratch.put("flowers.csv", flowers));
    expectDialog(pressOk);
    choose("chooseColumns");
    EXPECT_DOUBLE_EQ(timesDefault(), chosen);
    EXPECT_EQ(document().presentation().parameters.chosen().at({Method::KernelSvm, "c"}), 7);
}

TEST_F(Window, PastingAWideTableOpensIt) {
    const Contents bugs = document().work();
    QGuiApplication::clipboard()->setText(QString(flowers).replace(',', '\t'));
    expectDialog(pressOk);
    key(Qt::Key_V, Qt::ControlModifier);
    EXPECT_EQ(points().size(), 6);
    EXPECT_TRUE(document().isModified());
    key(Qt::Key_Z, Qt::ControlModifier);
    EXPECT_EQ(document().work(), bugs);
}

TEST_F(Window, AsksForTheEncodingAndTheSheet) {
    expectDialog([](QDialog& dialog) {
        const auto shown = [&] { return find<QTableWidget>(dialog).item(0, 0)->text(); };
        EXPECT_FALSE(says(shown(), "Рост"));
        QTest::keyClick(&find<QListWidget>(dialog), Qt::Key_Home);
        EXPECT_TRUE(says(shown(), "Рост"));
        pressOk(dialog);
    });
    open(testFile("faults/windows-1251.csv"));
    EXPECT_EQ(document().setup().names.x, "Рост");

    expectDialog([](QDialog& dialog) {
        QTest::keyClick(&find<QListWidget>(dialog), Qt::Key_Down);
        EXPECT_EQ(find<QTableWidget>(dialog).item(0, 1)->text(), "price");
        pressOk(dialog);
    });
    open(testFile("workbooks/libreoffice.ods"));
    EXPECT_EQ(document().setup().names.y, "price");
}

} // namespace
} // namespace separatrix::app
