#include "fixture.h"

#include <QComboBox>

namespace separatrix::app {
namespace {

TEST_F(Window, ReadsAFileOfQueriesLikeThePoints) {
    open(scratch.put("points.csv", "length,width,class\n50,10,long\n20,30,wide\n"));
    expectFileDialog(scratch.put("queries.csv", "60,12\n"));
    choose("classifyFile");
    EXPECT_EQ(document().setup().markers, (QList<Point>{{12, 60}}));
}

TEST_F(Window, AsksForTheAxesOfAFileOfQueriesWithColumnsToSpare) {
    expectFileDialog(scratch.put("queries.csv", "7,60,10\n8,30,35\n"));
    expectDialog([](QDialog& dialog) {
        find<QComboBox>(dialog, "x").setCurrentIndex(2);
        EXPECT_EQ(dialog.findChild<QComboBox*>("label"), nullptr);
        dialog.accept();
    });
    choose("classifyFile");
    EXPECT_EQ(document().setup().markers.mid(1), (QList<Point>{{10, 60}, {35, 30}}));
}

} // namespace
} // namespace separatrix::app
