#include "fixture.h"

#include "cli/command.h"
#include "cli/figure_options.h"
#include "document/test_set.h"
#include "export/export.h"
#include "lesson/lessons.h"
#include "plot/charts/charts.h"
#include "plot/placing.h"
#include "window/dialogs/export_dialog.h"

#include <QApplication>
#include <QComboBox>
#include <QMenuBar>
#include <QSpinBox>
#include <QXmlStreamReader>

#include <random>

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

TEST(Figures, TheLegendHidesNoPointAndMovesNoAxis) {
    for (const Sample& sample : samples()) {
        // Plain marks, whose middles have their colour, and lines that need little time.
        Contents contents = sample.contents();
        contents.setup.names = {"first class", "second class"};
        contents.presentation.layers = {Method::LeastSquares, Method::NearestCentroid};
        FigureOptions options = FigureOptions::of(settingsFor({"--preset", "one-column"}));
        Figure figure(contents, options);
        figure.analyse();
        const QImage image = figure.image(1);
        // A legend would leave a point at 15% of its colour. The pale edges of other marks are thinner.
        const auto isVeiled = [&](const LabelledPoint& point) {
            const QPoint at = figure.mapping().toPixel(point.at).toPoint();
            return std::ranges::all_of(std::array{-4, -2, 0, 2, 4}, [&](int aside) {
                return image.pixelColor(at + QPoint(aside, 0)).saturation() < 60 &&
                       image.pixelColor(at + QPoint(0, aside)).saturation() < 60;
            });
        };
        EXPECT_EQ(std::ranges::count_if(contents.points, isVeiled), 0) << sample.name;
        contents.presentation.layers = {};
        const Mapping bare = Figure(contents, options).mapping();
        EXPECT_EQ(bare.area(), figure.mapping().area()) << sample.name;
        EXPECT_EQ(bare.view(), figure.mapping().view()) << sample.name;
    }
}

TEST(Figures, ThePointsFillHalfOfAColumnEachWay) {
    for (const Sample& sample : samples()) {
        const Contents contents = sample.contents();
        const Rect view =
            Figure(contents, FigureOptions::of(settingsFor({"--preset", "one-column"}))).mapping().view();
        const Rect wanted = fittedView(contents);
        EXPECT_GT(std::min(wanted.width() / view.width(), wanted.height() / view.height()), 0.5)
            << sample.name;
    }
}

TEST(Figures, TheInsetHidesNoPoint) {
    for (const char* name : {"vertical-gap", "overlap", "moons", "spirals"}) {
        Contents contents = sampleNamed(name)->contents();
        contents.presentation.layers = {Overlay::Inset};
        Figure figure(contents, FigureOptions::of(settingsFor({"--preset", "one-column"})));
        const QImage without = figure.image(1);
        figure.analyse();
        const QImage with = figure.image(1);
        ASSERT_NE(with, without) << name;
        // The tie may cross a point, but the box is paper with a pale tint.
        for (const LabelledPoint& point : contents.points) {
            const QPoint at = figure.mapping().toPixel(point.at).toPoint();
            EXPECT_LT(qGray(with.pixel(at)), std::max(150, qGray(without.pixel(at)) + 1)) << name;
        }
    }
}

TEST(Figures, FootprintsHoldEveryPointInView) {
    std::mt19937 random(3);
    std::normal_distribution<double> normal;
    std::vector<LabelledPoint> points(5000);
    for (LabelledPoint& point : points)
        point.at = {normal(random), normal(random)};
    const Mapping mapping({-2, 5, -5, 5}, {10, 20, 700, 400});
    const QList<QRectF> boxes = footprintsOf(points, mapping, 1);
    for (const LabelledPoint& point : points)
        if (mapping.view().contains(point.at)) {
            ASSERT_GE(overlap({mapping.toPixel(point.at), QSizeF(1, 1)}, boxes), 0.99);
        }
    EXPECT_EQ(emptiestPlace({100, 100}, mapping.area(), boxes).covered, 0);
}

TEST(Figures, ABoxPrefersAFreeSideToACornerWithALine) {
    const QRectF room(0, 0, 300, 300);
    const QList<Callout> lines{{.spots = {{10, 10}, {290, 290}}}, {.spots = {{290, 10}, {10, 290}}}};
    EXPECT_EQ(emptiestPlace({50, 50}, room, {}, lines).box, QRectF(250, 125, 50, 50));
    EXPECT_EQ(emptiestPlace({50, 50}, room, {}, {lines[1]}).box, QRectF(0, 0, 50, 50));
}

TEST(Figures, ATagKeepsOffTheHeadOfAnArrow) {
    Contents contents = sampleNamed("ten-bugs")->contents();
    contents.presentation.layers = {Overlay::MarkerClasses};
    const Mapping mapping = Figure(contents, {}).mapping();
    const QPointF marker = mapping.area().center();
    contents.setup.markers = {mapping.toData(marker)};
    for (int degrees = 0; degrees < 360; degrees += 45) {
        const QPointF way = QLineF::fromPolar(1, degrees).p2();
        contents.setup.notes = {{mapping.toData(marker + 150 * way), mapping.toData(marker + 30 * way), {}}};
        Figure figure(contents, {});
        figure.analyse();
        EXPECT_EQ(figure.image(1).pixelColor((marker + 44 * way).toPoint()).rgb(),
                  figure.options().theme().ink.rgb())
            << degrees;
    }
}

TEST(Figures, SupportVectorsLeaveTheRingsOfErrorsWhole) {
    Contents contents = sampleNamed("overlap")->contents();
    contents.presentation.chosen = Method::Logistic;
    const auto redPixels = [&](const LayerSet& layers) {
        contents.presentation.layers = layers;
        Figure figure(contents, {.legend = false});
        figure.analyse();
        const QImage image = figure.image(2);
        const std::span pixels(reinterpret_cast<const QRgb*>(image.constBits()), image.sizeInBytes() / 4);
        return std::ranges::count(pixels, figure.options().theme().error.rgb());
    };
    const auto alone = redPixels({Method::Logistic});
    EXPECT_GT(alone, 100);
    EXPECT_GE(redPixels({Method::Logistic, Method::KernelSvm}), alone * 9 / 10);
}

TEST(Figures, TightIslandsLeaveTheirMarksOnShow) {
    const auto pinkPixels = [](const LayerSet& layers) {
        ExportSpec spec{.contents = sampleNamed("breast-cancer")->contents()};
        spec.contents.presentation.layers = layers;
        spec.contents.presentation.parameters.set(Method::KernelSvm, "gamma", 30);
        const QImage image = Export(spec).image(1);
        double count = 0;
        for (int y = 0; y < image.height(); ++y)
            for (int x = 0; x < image.width(); ++x)
                count += qRed(image.pixel(x, y)) - qBlue(image.pixel(x, y)) > 60 ? 1 : 0;
        return count;
    };
    EXPECT_GT(pinkPixels({Method::KernelSvm}) / pinkPixels({}), 0.7);
}

TEST(Figures, TheTickLabelsOfANarrowChartStandApart) {
    const Theme theme = Theme::of(ColourScheme::Light, 1);
    ChartSpec spec{.xLabel = "step %1", .xFrom = 0.5, .xTo = 28.5, .wholeX = true};
    spec.series = {{.name = "errors (Q)", .points = {{1, 5}}},
                   {.name = "margin gap", .onRightAxis = true, .points = {{1, 20}}}};
    Chart chart;
    chart.show(spec, theme);
    for (const int width : {130, 170, 240, 600}) {
        QImage image(width, 98, QImage::Format_RGB32);
        image.fill(Qt::white);
        QPainter(&image).drawPicture(0, 0, chart.record(image.size()));
        // The longest stretch of ink along the labels with no gap wider than a space.
        int longest = 0;
        for (int x = 0, start = 0, last = -width; x < width; ++x) {
            for (int y = image.height() - 12; y < image.height(); ++y) {
                if (qGray(image.pixel(x, y)) < 200) {
                    start = x - last > 8 ? x : start;
                    last = x;
                    longest = std::max(longest, last - start);
                }
            }
        }
        EXPECT_GT(longest, 20) << width;
        EXPECT_LE(longest, QFontMetrics(theme.font(11.5)).horizontalAdvance("step 10")) << width;
    }
}

TEST(Figures, EveryMarkAndAxisIsExplained) {
    const auto texts = textsOf(exported("svg", {"--preset", "two-column"}, {Method::Lda}, "iris"));
    for (const char* words : {"Its errors", "Repeated points", "4.0", "5.5"})
        EXPECT_TRUE(texts.contains(words)) << words;

    Contents contents = sampleNamed("moons")->contents();
    contents.presentation.layers = {Method::Neighbours, Overlay::ErrorCurve};
    contents.presentation.chosen = Method::Neighbours;
    const Scratch scratch;
    Export({.extension = "svg", .contents = contents}).write(scratch.path("curve"));
    EXPECT_TRUE(textsOf(bytesOf(scratch.path("curve"))).contains("k: how many of the nearest points vote"));
}

TEST_F(Window, TheMethodsPanelKeysTheRings) {
    choose("moons");
    document().edit("Hold out", [](Draft& draft) { holdOutTestPoints(draft, 0.3, 1); });
    choose("methodList");
    click("row-lda");
    QStringList names;
    for (const QLabel* label : window().findChildren<QLabel*>("methodKey"))
        if (label->isVisible())
            names << label->text();
    EXPECT_EQ(names, (QStringList{"Test points", "Test errors", "Its errors", "1 and 2 σ"}));
}

TEST_F(Window, TheMethodsPanelNamesTheTies) {
    choose("methodList");
    EXPECT_EQ(text("errorsHeading"), "errors");
    document().edit("Twin", [](Draft& draft) {
        draft.points = {{{0, 0}, Label::Positive},
                        {{2, 2}, Label::Negative},
                        {{1, 1}, Label::Positive},
                        {{1, 1}, Label::Negative}};
    });
    click("row-nearest-centroid");
    EXPECT_EQ(text("training-nearest-centroid"), "0+2 (50%)");
    EXPECT_EQ(text("errorsHeading"), "errors+ties");
    EXPECT_TRUE(says(find<QLabel>("training-nearest-centroid").toolTip(), "2 ties\nA tie is"));
}

TEST_F(Window, TheOverfittingCurveGivesWayInALowWindow) {
    document().showLayer(Overlay::ErrorCurve, true);
    const auto heightIn = [&](int height) {
        window().resize(1280, height);
        waitUntil([&] { return window().height() == height; });
        settle();
        return find<QWidget>("curveStrip").height();
    };
    EXPECT_EQ(heightIn(1000), 172);
    EXPECT_LE(heightIn(600), 135);
}

TEST_F(Window, TheExportDialogOffersEachLessonAsSlides) {
    expectDialog([](QDialog& dialog) {
        auto& lesson = find<QComboBox>(dialog, "lesson");
        auto& subject = find<QComboBox>(dialog, "subject");
        EXPECT_FALSE(lesson.isVisible());
        subject.setCurrentIndex(subject.findData(static_cast<int>(Subject::Lesson)));
        EXPECT_TRUE(lesson.isVisible());
        for (const Lesson& each : lessons()) {
            lesson.setCurrentText(each.title());
            EXPECT_EQ(dynamic_cast<ExportDialog&>(dialog).spec().lesson, &each);
        }
        dialog.reject();
    });
    key(Qt::Key_E, Qt::ControlModifier);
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

TEST(Figures, NarrowTitlesSayLessAndAreNotCut) {
    ExportSpec spec{.extension = "svg", .contents = sampleNamed("moons")->contents()};
    spec.contents.setup.test = spec.contents.points;
    spec.contents.presentation.layers = {Overlay::SideBySide, Overlay::TestPoints, Method::Logistic,
                                         Method::KernelSvm,   Method::Neighbours,  Method::Tree};
    spec.figure = FigureOptions::of(settingsFor({"--preset", "one-column"}, "svg"));
    const Scratch scratch;
    Export(spec).write(scratch.path("figure"));
    const QStringList texts = textsOf(bytesOf(scratch.path("figure"))).keys();
    EXPECT_EQ(texts.filter("…"), QStringList());
    EXPECT_EQ(texts.filter(", test ").size(), 4);
    EXPECT_TRUE(texts.contains("Decision tree, depth = 3"));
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
