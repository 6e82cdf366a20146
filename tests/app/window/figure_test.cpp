#include "fixture.h"

#include "cli/command.h"
#include "cli/figure_options.h"
#include "export/export.h"

#include <QApplication>
#include <QComboBox>
#include <QMenuBar>
#include <QSpinBox>
#include <QXmlStreamReader>

namespace separatrix::app {
namespace {

FigureSettings settingsFor(const QStringList& options, const QString& extension = "png") {
    QCommandLineParser parser;
    parser.addOptions(figureOptions());
    EXPECT_TRUE(parser.parse(QStringList{"export"} + options));
    return figureSettingsOf(parser, {}, extension);
}

QByteArray exported(const QString& extension, const QStringList& options, const LayerSet& layers,
                    const char* sample = "ten-bugs") {
    ExportSpec spec{.extension = extension, .contents = sampleNamed(sample)->contents()};
    spec.contents.presentation.layers = layers;
    spec.figure = FigureOptions::of(settingsFor(options, extension));
    const Scratch scratch;
    Export(spec).write(scratch.path("figure"));
    return bytesOf(scratch.path("figure"));
}

/// Each text of an SVG, with its size in the picture's units.
QMultiMap<QString, double> textsOf(const QByteArray& bytes) {
    QMultiMap<QString, double> texts;
    for (QXmlStreamReader svg(bytes); !svg.atEnd(); svg.readNext()) {
        if (svg.isStartElement() && svg.name() == u"text") {
            const double size = svg.attributes().value("font-size").toDouble();
            texts.insert(svg.readElementText(), size);
        }
    }
    return texts;
}

TEST(Figures, ASizeOnPaperIsExactInEveryFormat) {
    EXPECT_TRUE(exported("pdf", {"--size", "85x65mm"}, {}).contains("/MediaBox [0 0 240.9449 184.2520 "));
    EXPECT_TRUE(exported("svg", {"--size", "3.5x2in"}, {}).contains(R"(width="88.9mm" height="50.8mm")"));
    const QImage image = QImage::fromData(exported("png", {"--size", "2x1.5in"}, {}));
    EXPECT_EQ(image.size(), QSize(1200, 900));
    EXPECT_EQ(qRound(image.dotsPerMeterX() * 0.0254), 600);
}

TEST(Figures, TypeIsInPointsAndNeverUnderSeven) {
    const LayerSet many(allLayers().begin(), allLayers().begin() + 7);
    for (const char* legend : {"beside", "inside", "none"}) {
        const auto texts = textsOf(exported("svg", {"--size", "60x40mm", "--legend", legend}, many));
        EXPECT_TRUE(texts.contains("beetle")) << legend;
        EXPECT_GE(std::ranges::min(texts.values()) * 72 / 288, 7) << legend;
    }
    const auto texts = textsOf(exported("svg", {"--size", "6x4in", "--type-size", "12"}, {}));
    EXPECT_NEAR(texts.value("width") * 72 / 288, 12, 0.5);
}

TEST(Figures, TheLegendHoldsOnlyWhatIsDrawn) {
    const LayerSet layers{Method::MaxMargin, Method::LeastSquares};
    for (const char* legend : {"beside", "inside", "none"}) {
        const auto texts = textsOf(exported("svg", {"--legend", legend}, layers, "overlap"));
        for (const QString& name :
             {QString("beetle"), QString("caterpillar"), layerTitle(Method::LeastSquares)})
            EXPECT_EQ(texts.count(name), 1) << legend;
        EXPECT_FALSE(texts.contains(layerTitle(Method::MaxMargin))) << legend;
    }
}

TEST(Figures, SayWhenDistanceIsNotToScale) {
    const auto saysSo = [](const char* size, Method method) {
        return textsOf(exported("svg", {"--size", size}, {method})).contains("axes stretched");
    };
    EXPECT_TRUE(saysSo("1600x300", Method::MeanDistance));
    EXPECT_FALSE(saysSo("1600x300", Method::LeastSquares));
    EXPECT_FALSE(saysSo("800x600", Method::MeanDistance));
}

TEST(Figures, TakeClassColoursMarkSizeAndNoBackground) {
    const auto greenIn = [](const char* markSize) {
        const QImage image = QImage::fromData(exported(
            "png",
            {"--size", "500x400", "--transparent", "--colours", "#00ff00,navy", "--mark-size", markSize},
            {}));
        EXPECT_EQ(qAlpha(image.pixel(1, 1)), 0);
        int green = 0;
        for (int y = 0; y < image.height(); ++y)
            for (int x = 0; x < image.width(); ++x)
                green += image.pixel(x, y) == qRgb(0, 255, 0) ? 1 : 0;
        return green;
    };
    EXPECT_GT(greenIn("1.5"), 2 * greenIn("0.75"));
}

TEST(Figures, SideBySideTitlesEachMethodWithItsErrors) {
    const auto texts =
        textsOf(exported("svg", {}, {Overlay::SideBySide, Method::LeastSquares, Method::MeanDistance}));
    EXPECT_EQ(texts.count(layerTitle(Method::LeastSquares)), 1);
    EXPECT_EQ(texts.count(layerTitle(Method::MeanDistance)), 1);
    EXPECT_EQ(texts.keys().filter("errors").size(), 2);
    EXPECT_EQ(texts.count("length"), 1);
}

TEST(Figures, BadOptionsAreRefused) {
    for (const QStringList& options : QList<QStringList>{{"--size", "85x65cm"},
                                                         {"--size", "5x5mm"},
                                                         {"--size", "900x900in"},
                                                         {"--size", "85.5x65"},
                                                         {"--type-size", "6"},
                                                         {"--mark-size", "0"},
                                                         {"--colours", "red"},
                                                         {"--colours", "red,nothing"},
                                                         {"--legend", "above"},
                                                         {"--dpi", "0"}})
        EXPECT_THROW(settingsFor(options), UsageError) << options.back().toStdString();
}

TEST(Figures, AreNamedFromAScript) {
    QCommandLineParser parser;
    parser.addOptions(figureOptions());
    ASSERT_TRUE(parser.parse({"export", "--names", "ill, well", "--axes", R"("mass, kg",age)"}));
    EXPECT_EQ(namesOf(parser, {}), (Names{"ill", "well", "mass, kg", "age"}));
}

TEST_F(Window, ADocumentRemembersItsFigure) {
    expectDialog([](QDialog& dialog) {
        find<QComboBox>(dialog, "preset").setCurrentIndex(3);
        find<QDoubleSpinBox>(dialog, "typeSize").setValue(9);
        dialog.accept();
    });
    expectFileDialog(scratch.path("figure"));
    key(Qt::Key_E, Qt::ControlModifier);
    EXPECT_EQ(QImage(scratch.path("figure.png")).width(), 2008);
    EXPECT_EQ(document().presentation().figure, settingsFor({"--preset", "one-column", "--type-size", "9"}));

    Contents contents = document().shown();
    contents.presentation.figure = settingsFor(
        {"--size", "3x2in", "--theme", "dark", "--colours", "#000102,red", "--transparent", "--title", "T",
         "--legend", "none", "--dpi", "300", "--mark-size", "2", "--type-size", "9"});
    saveContents(scratch.path("work.separatrix"), contents);
    EXPECT_EQ(openPath(scratch.path("work.separatrix")).contents.presentation, contents.presentation);
}

TEST_F(Window, EveryDialogFitsASmallScreen) {
    // A 1920x1080 screen at 200%, less a title bar.
    const QSize smallest(960 - 16, 540 - 44);
    const QSize usual(1024 - 16, 600 - 44);
    int dialogs = 0;
    answerAllDialogs([&] {
        auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget());
        if (!dialog)
            return;
        ++dialogs;
        EXPECT_EQ(dialog->minimumSizeHint().expandedTo(smallest), smallest)
            << qPrintable(dialog->windowTitle());
        EXPECT_EQ(dialog->size().expandedTo(usual), usual) << qPrintable(dialog->windowTitle());
        dialog->reject();
    });
    for (QAction* action : window().menuBar()->findChildren<QAction*>())
        if (action->text().endsWith("…") || action->objectName() == u"help")
            action->trigger();
    EXPECT_GE(dialogs, 8);
}

} // namespace
} // namespace separatrix::app
