#include "fixture.h"

#include "cli/export_options.h"
#include "export/figure_export.h"
#include "formats/atomic_write.h"
#include "window/dialogs/preview.h"
#include "window/widgets/task.h"

#include <QApplication>
#include <QClipboard>
#include <QImageReader>
#include <QMenu>
#include <QProcess>
#include <QProgressDialog>
#include <QSvgRenderer>
#include <QXmlStreamReader>

#include <csignal>
#include <sys/resource.h>

namespace separatrix::app {
namespace {

ExportSpec everyLayer(const QString& extension) {
    ExportSpec spec{.extension = extension, .contents = samples().front().contents()};
    spec.contents.presentation.layers = app::everyLayer();
    // These two rearrange the figure.
    spec.contents.presentation.layers.erase(Overlay::SideBySide);
    spec.contents.presentation.layers.erase(Overlay::ErrorCurve);
    spec.contents.presentation.step = finalStep;
    return spec;
}

struct Ending {
    int status;
    QString errors;
};

Ending runExport(const QStringList& arguments) {
    QProcess program;
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const char* variable : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM", "XDG_RUNTIME_DIR"})
        environment.remove(variable);
    program.setProcessEnvironment(environment);
    program.start(SEPARATRIX_PROGRAM, QStringList{"export"} + arguments);
    program.waitForFinished(-1);
    return {program.exitStatus() == QProcess::NormalExit ? program.exitCode() : -1,
            program.readAllStandardError()};
}

TEST(Figures, SvgIsVectorsWithNamesAsTyped) {
    const Scratch scratch;
    ExportSpec spec = everyLayer("svg");
    spec.contents.setup.names.x = "<b>&\"";
    spec.figure.size = {1280, 1200}; // so that so many keys have room for their equations
    spec.figure.title = "Жук %1";
    spec.contents.setup.names.y = "a\x01z\uFFFF";
    Export(spec).write(scratch.path("plot.svg"));
    QXmlStreamReader svg(bytesOf(scratch.path("plot.svg")));
    QStringList texts;
    while (!svg.atEnd()) {
        svg.readNext();
        EXPECT_NE(svg.name(), u"image");
        if (svg.isStartElement() && svg.name() == u"text")
            texts << svg.readElementText();
    }
    EXPECT_FALSE(svg.hasError());
    for (const char* text : {"<b>&\"", "Жук %1", "y = 1.5x"})
        EXPECT_EQ(texts.count(text), 1) << text;
    EXPECT_TRUE(says(texts.join(QString()), "a\uFFFDz\uFFFD"));
}

TEST(Figures, TheAxesStayPutAndNothingSpillsPastThem) {
    ExportSpec full = everyLayer("png");
    full.contents.presentation.view = Rect{15, 30, 30, 50};
    full.figure.legend = false;
    ExportSpec bare = full;
    bare.contents.presentation.layers = {};
    bare.contents.points = {};
    const QRectF area = Figure(full.contents, full.figure).mapping().area();
    const auto outside = [&](const ExportSpec& spec) {
        QImage image = Export(spec).image(1);
        QPainter(&image).fillRect(area.adjusted(-1, -1, 1, 1), Qt::black);
        return image;
    };
    EXPECT_EQ(outside(full), outside(bare));
    full.figure.title = "A title";
    EXPECT_EQ(Figure(full.contents, full.figure).mapping().area(), area);
}

TEST(Figures, GridLinesLieWhereTheirCoordinatesAreDrawn) {
    constexpr int scale = 4;
    Contents contents;
    contents.presentation = {.layers = {}, .view = Rect{-9, 9, -9, 9}, .freeScales = true};
    contents.setup.frame = {-100, 100, -100, 100};
    const Figure figure(contents, {.size = {500, 400}, .legend = false});
    const QImage image = figure.image(scale);
    // The middle of the ink on a short cut across the line through `on`, in units.
    const auto inkNear = [&](Point on, QPoint across) {
        const QPoint middle = (figure.mapping().toPixel(on) * scale).toPoint();
        QPointF sum;
        double total = 0;
        for (int i = -3 * scale; i <= 3 * scale; ++i) {
            const QPoint pixel = middle + across * i;
            const double ink = qGray(image.pixel(middle + across * 3 * scale)) - qGray(image.pixel(pixel));
            sum += (pixel + QPointF(0.5, 0.5)) * ink;
            total += ink;
        }
        return sum / total / scale;
    };
    const QPointF origin = figure.mapping().toPixel({0, 0});
    EXPECT_NEAR(inkNear({0.5, 0}, {0, 1}).y(), origin.y(), 0.3);
    EXPECT_NEAR(inkNear({0, 0.5}, {1, 0}).x(), origin.x(), 0.3);
}

/// Cuts `write` short at its first byte, in its middle and at its last, as a full disk would.
void expectAFullDiskHarmsNothing(const QString& name, const std::function<void(const QString&)>& write) {
    SCOPED_TRACE(name.toStdString());
    const Scratch scratch;
    write(scratch.path(name));
    const QStringList entries = scratch.entries();
    const QString first = scratch.path(entries.front());
    const qint64 size = QFileInfo(first).size();
    scratch.put(entries.front(), "old");
    for (const qint64 room : {qint64{0}, size / 2, size - 1}) {
        rlimit usual{};
        getrlimit(RLIMIT_FSIZE, &usual);
        const rlimit small{static_cast<rlim_t>(room), usual.rlim_max};
        std::signal(SIGXFSZ, SIG_IGN);
        setrlimit(RLIMIT_FSIZE, &small);
        const std::string error = errorOf([&] { write(scratch.path(name)); });
        setrlimit(RLIMIT_FSIZE, &usual);
        EXPECT_PRED2(mentions, error, first.toStdString() + ": It cannot be written: File too large");
        EXPECT_EQ(bytesOf(first), "old");
        EXPECT_EQ(scratch.entries(), entries);
    }
}

TEST(FullDisk, EveryWriterNamesTheCauseAndKeepsTheOldFile) {
    for (const SubjectInfo& subject : subjectInfos()) {
        for (const QString& extension : subject.extensions) {
            ExportSpec spec{subject.id, extension, samples().front().contents()};
            if (subject.id == Subject::Sweep)
                spec.contents.presentation.choose(Method::Neighbours);
            spec.figure.size = {160, 100};
            expectAFullDiskHarmsNothing(subject.name + ('.' + extension),
                                        [&](const QString& path) { Export(spec).write(path); });
        }
    }
    for (const FormatInfo& format : formatInfos())
        if (format.write)
            expectAFullDiskHarmsNothing("points." + format.extensions.front(), [](const QString& path) {
                saveContents(path, samples().front().contents());
            });
}

TEST(Figures, FramesReplaceALongerRunAndWriteThroughLinks) {
    const Scratch scratch;
    const Scratch elsewhere;
    for (const char* name : {"f-028.png", "f-040.png", "f-2024.png", "g-030.png"})
        scratch.put(name, "old");
    ASSERT_TRUE(QFile::link(elsewhere.put("slide.png", "old"), scratch.path("f-002.png")));
    ExportSpec spec{Subject::Animation, "png", samples().front().contents()};
    spec.figure.size = {160, 100};
    Export(spec).write(scratch.path("f.png"));
    EXPECT_EQ(scratch.entries(), (numberedPaths("f.png", 27) + QStringList{"f-2024.png", "g-030.png"}));
    EXPECT_TRUE(QFileInfo(scratch.path("f-002.png")).isSymLink());
    EXPECT_EQ(QImage(elsewhere.path("slide.png")).size(), spec.figure.size);
    EXPECT_EQ(elsewhere.entries(), QStringList{"slide.png"});
}

TEST(Figures, ThePaperPresetHasNoColour) {
    ExportSpec spec = everyLayer("png");
    spec.figure.scheme = ColourScheme::Greyscale;
    const QImage image = Export(spec).image(1);
    EXPECT_TRUE(image.allGray());
}

std::array<double, 2> pixelsOfEachClass(const QImage& image) {
    std::array<double, 2> pixels{};
    for (int y = 0; y < image.height(); ++y)
        for (int x = 0; x < image.width(); ++x)
            // An even blend of the two colours has 30 more blue than red.
            if (const int lead = qRed(image.pixel(x, y)) - qBlue(image.pixel(x, y)) + 30; std::abs(lead) > 60)
                ++pixels[lead > 0 ? 1 : 0];
    return pixels;
}

TEST(Figures, NeitherClassBuriesTheOther) {
    for (const std::size_t count : {20'000, 200'000}) {
        ExportSpec spec{.contents = generatedContents({Shape::Clouds, count})};
        PointList& points = spec.contents.points;
        for (qsizetype i = 0; i < points.size() / 2; ++i)
            points[points.size() - 1 - i].at = points[(i * 7 + 1) % (points.size() / 2)].at + Point{0.3, 0.2};
        const std::array pixels = pixelsOfEachClass(Export(spec).image(1));
        EXPECT_NEAR(pixels[0] / (pixels[0] + pixels[1]), 0.5, 0.15) << count;
    }
}

TEST(Figures, ACrowdInVectorsLooksAsItDoesInPixels) {
    const Scratch scratch;
    for (const std::size_t count : {5000, 40'000}) {
        ExportSpec spec{.extension = "svg", .contents = generatedContents({Shape::Clouds, count})};
        spec.contents.presentation.layers = {};
        Export(spec).write(scratch.path("plot.svg"));
        const QByteArray svg = bytesOf(scratch.path("plot.svg"));
        // Each group states its colours anew.
        EXPECT_LT(svg.count("<g "), static_cast<qsizetype>(count / 4));

        const QImage pixels = Export(spec).image(1);
        QImage vectors(pixels.size(), pixels.format());
        QPainter painter(&vectors);
        QSvgRenderer(svg).render(&painter);
        painter.end();
        const std::array expected = pixelsOfEachClass(pixels);
        const std::array found = pixelsOfEachClass(vectors);
        for (std::size_t side = 0; side < found.size(); ++side)
            EXPECT_NEAR(found[side] / expected[side], 1, 0.2) << count;
    }
}

TEST(Figures, LongSearchesAreThinnedButKeepGreenAndBrown) {
    const Search search = *runSearch(Dataset(tenBugs()), {.kind = SearchKind::Slope, .step = 0.0001});
    const std::vector<std::size_t> steps = animationSteps(search);
    EXPECT_LT(steps.size(), 70U);
    for (const std::size_t kept : {std::size_t{0}, *search.green(), *search.brown(), search.steps.size() - 1})
        EXPECT_EQ(std::ranges::count(steps, kept), 1);
}

TEST(Figures, ACancelledExportChangesNoFile) {
    const Scratch scratch;
    for (const SubjectInfo& subject : subjectInfos()) {
        for (const QString& extension : subject.extensions) {
            ExportSpec spec = everyLayer(extension);
            spec.subject = subject.id;
            spec.contents.presentation.chosen = Method::Neighbours;
            spec.figure.size = {320, 200};
            const QString path = scratch.put("old." + extension, "old");
            std::stop_source stop;
            const auto stopPartWay = [&](double done) {
                if (done > 0.1)
                    stop.request_stop();
            };
            EXPECT_THROW(Export(spec).write(path, {stopPartWay, stop.get_token()}), Cancelled)
                << subject.name;
            EXPECT_EQ(bytesOf(path), "old");
            EXPECT_EQ(scratch.entries().size(), 1);
            QFile::remove(path);
        }
    }
}

TEST(ExportCommand, WritesEveryKindWithNoDisplay) {
    const Scratch scratch;
    const std::map<QString, QByteArray> marks{
        {"png", "PNG"}, {"svg", "<svg"},        {"pdf", "%PDF"},     {"gif", "NETSCAPE"},
        {"csv", ","},   {"geojson", "Feature"}, {"txt", "y = 1.9x"}, {"tex", "$y = 1.9x$"}};
    for (const SubjectInfo& subject : subjectInfos()) {
        // It needs a method with a slider, and has a test of its own.
        if (subject.id == Subject::Sweep)
            continue;
        for (const QString& extension : subject.extensions) {
            const QString path = scratch.path(subject.name + ('.' + extension));
            const Ending ending = runExport(
                {"sample:ten-bugs", path, "--what", subject.name, "--size", "400x250", "--scale", "1.5"});
            EXPECT_EQ(ending.status, 0) << path.toStdString();
            EXPECT_EQ(ending.errors.toStdString(), "");
            const int numbered = subject.id == Subject::Animation && extension == u"png" ? 27
                                 : subject.id == Subject::Lesson && extension != u"pdf"  ? 17
                                                                                         : 0;
            EXPECT_TRUE(bytesOf(numbered > 0 ? numberedPaths(path, numbered).back() : path)
                            .contains(marks.at(extension)))
                << path.toStdString();
        }
    }
    EXPECT_EQ(QImage(scratch.path("plot.png")).size(), QSize(600, 375));
    EXPECT_EQ(bytesOf(scratch.path("lesson.pdf")).count("/Type /Page\n"), 17);
    EXPECT_FALSE(bytesOf(scratch.path("plot.pdf")).contains("/Subtype /Image"));
}

TEST(ExportCommand, TheDefaultGifIsSmall) {
    const Scratch scratch;
    ASSERT_EQ(runExport({"sample:ten-bugs", scratch.path("search.gif")}).status, 0);
    EXPECT_EQ(QImageReader(scratch.path("search.gif")).imageCount(), 27);
    EXPECT_LT(QFileInfo(scratch.path("search.gif")).size(), 1'000'000);
}

TEST(ExportCommand, ASweepHasAFrameForEachValueAndTheLastIsTheStillAtThatValue) {
    const Scratch scratch;
    const std::vector<double> depths =
        infoOf(Method::Tree).parameters[0].sweepFor(Dataset(spanOf(sampleNamed("moons")->contents().points)));
    const QStringList common{"--method", "tree",   "--layers", "class-colours,error-curve",
                             "--size",   "500x400"};
    ASSERT_EQ(
        runExport(QStringList{"sample:moons", scratch.path("f.png"), "--what", "sweep"} + common).status, 0);
    const QString last = QString("tree.depth=%1").arg(depths.back());
    ASSERT_EQ(
        runExport(QStringList{"sample:moons", scratch.path("still.png"), "--set", last} + common).status, 0);
    const QStringList frames = framePaths(scratch.path("f.png"));
    EXPECT_EQ(QImage(frames[std::ssize(depths) - 1]), QImage(scratch.path("still.png")));
    EXPECT_NE(QImage(frames[0]), QImage(scratch.path("still.png")));
    EXPECT_FALSE(QFile::exists(frames[std::ssize(depths)]));
    EXPECT_TRUE(
        says(runExport({"sample:moons", scratch.path("a.gif"), "--what", "sweep"}).errors, "has a slider"));
}

TEST_F(Window, AFigureMadeOnAWorkerHasTheOverfittingCurve) {
    choose("moons");
    ExportSpec spec{.extension = "svg", .contents = document().shown()};
    spec.contents.presentation.choose(Method::Neighbours);
    spec.contents.presentation.layers.insert(Overlay::ErrorCurve);
    Export job(spec);
    ASSERT_TRUE(runTask(&window(), {},
                        [&](const Progress& progress) { job.write(scratch.path("a.svg"), progress); }));
    EXPECT_TRUE(bytesOf(scratch.path("a.svg")).contains("training errors"));
}

TEST(ExportCommand, ADocumentExportsAsItWasSaved) {
    const Scratch scratch;
    ExportSpec spec = everyLayer("png");
    spec.contents.presentation.step = 17;
    spec.contents.presentation.view = Rect{10, 45, 20, 75};
    saveContents(scratch.path("work.separatrix"), spec.contents);
    ASSERT_EQ(runExport({scratch.path("work.separatrix"), scratch.path("work.png")}).status, 0);
    const QImage saved(scratch.path("work.png"));
    ASSERT_EQ(
        runExport({"sample:ten-bugs", scratch.path("same.png"), "--layers",
                   layerNameList(spec.contents.presentation.layers), "--at", "18", "--view", "10,45,20,75"})
            .status,
        0);
    EXPECT_EQ(saved, QImage(scratch.path("same.png")));
    EXPECT_EQ(saved.size(), spec.figure.size);
}

TEST(ExportCommand, SlidesDoNotTakeTheSizeOfTheDocumentsFigure) {
    const Scratch scratch;
    Contents work = sampleNamed("ten-bugs")->contents();
    work.pages = {withPicture({"Bugs"}, work, false)};
    work.presentation.figure = {.size = {85, 65}, .unit = SizeUnit::Millimetres};
    saveContents(scratch.path("work.separatrix"), work);
    ASSERT_EQ(runExport({scratch.path("work.separatrix"), scratch.path("s.png"), "--what", "lesson"}).status,
              0);
    EXPECT_EQ(QImage(scratch.path("s-001.png")).size(), QSize(1280, 720));
}

TEST(ExportCommand, RefusesWhatItCannotDo) {
    const Scratch scratch;
    const QString out = scratch.path("plot.png");
    for (const QStringList& options : QList<QStringList>{{"--size", "big"},
                                                         {"--scale", "100"},
                                                         {"--scale", "-1"},
                                                         {"--layers", "bugs"},
                                                         {"--what", "steps"},
                                                         {"--at", "0"},
                                                         {"--step", "0"},
                                                         {"--compare", "max-margin"}})
        EXPECT_EQ(runExport(QStringList{"sample:ten-bugs", out} + options).status, 2)
            << options.front().toStdString();
    const Ending huge = runExport({"sample:ten-bugs", scratch.path("huge.gif"), "--size", "4097x100"});
    EXPECT_EQ(huge.status, 2);
    EXPECT_TRUE(says(huge.errors, "4096"));
    EXPECT_EQ(runExport({"sample:ten-bugs", out, "--step", "3", "--at", "green"}).status, 1);
    EXPECT_EQ(runExport({"sample:ten-bugs", scratch.path("missing/plot.pdf")}).status, 1);
    EXPECT_TRUE(scratch.entries().empty());
}

TEST_F(Window, TheExportDialogPreviewsAndWritesWithoutMovingTheView) {
    click("stage5");
    wheel(pixelOf({20, 40}), 2);
    settle();
    const Rect view = plot().mapping().view();
    expectDialog([](QDialog& dialog) {
        auto& preview = find<Preview>(dialog);
        auto& subject = find<QComboBox>(dialog, "subject");
        for (int i = subject.count() - 1; i >= 0; --i) {
            subject.setCurrentIndex(i);
            waitUntil([&] { return preview.isSettled(); });
            EXPECT_EQ(preview.currentIndex() == 0, subjectInfos()[i].isPicture);
        }
        EXPECT_TRUE(says(find<QPlainTextEdit>(preview).toPlainText(), "layer,part,x,y"));
        find<QComboBox>(dialog, "preset").setCurrentIndex(2);
        dialog.accept();
    });
    expectFileDialog(scratch.path("figure"));
    key(Qt::Key_E, Qt::ControlModifier);
    EXPECT_EQ(QImage(scratch.path("figure.png")).size(), QSize(2040, 1320));
    EXPECT_EQ(plot().mapping().view(), view);
    choose("copyPlot");
    EXPECT_EQ(QGuiApplication::clipboard()->image().size(), QSize(2040, 1320));
}

TEST_F(Window, CopiesAnyLinesEquation) {
    auto& menu = find<QMenu>("latexEquations");
    Q_EMIT menu.aboutToShow();
    menu.actions().front()->trigger();
    EXPECT_EQ(QGuiApplication::clipboard()->text(), "$y = 1.5x$");
}

TEST_F(Window, AnExceptionOnAWorkerBecomesAMessage) {
    expectMessage("OK");
    EXPECT_FALSE(runTask(&window(), "Failing", [](const Progress&) { throw std::logic_error("the cause"); }));
    EXPECT_TRUE(says(lastMessage(), "the cause"));

    // The core refuses a coordinate that is not a number.
    ExportSpec spec{Subject::Steps, "csv", samples().front().contents()};
    spec.contents.points[0].at.x = std::numeric_limits<double>::quiet_NaN();
    Preview preview;
    preview.display(spec);
    waitUntil([&] { return preview.isSettled(); });
    EXPECT_TRUE(says(find<QPlainTextEdit>(preview).toPlainText(), "not a number"));
}

TEST_F(Window, AFailedAnalysisIsShownAndTheNextOneWorks) {
    Contents contents = samples().front().contents();
    contents.presentation = {.layers = {Method::MeanDistance}, .view = Rect{-1e31, 1e31, -1e31, 1e31}};
    saveContents(scratch.path("far.separatrix"), contents);
    open(scratch.path("far.separatrix"));
    EXPECT_TRUE(says(session().analysis.failure(), "1e30"));
    key(Qt::Key_0);
    EXPECT_EQ(session().analysis.failure(), "");
    EXPECT_TRUE(analysis().boundaries[Method::MeanDistance]);
}

TEST_F(Window, ALongTaskShowsProgressAndCancels) {
    QTimer canceller;
    QObject::connect(&canceller, &QTimer::timeout, [] {
        if (auto* dialog = qobject_cast<QProgressDialog*>(QApplication::activeModalWidget());
            dialog && dialog->value() == 40)
            find<QPushButton>(*dialog).click();
    });
    canceller.start(5);
    EXPECT_FALSE(runTask(&window(), "Endless", [](const Progress& progress) {
        while (true)
            progress.reached(0.4);
    }));
}

} // namespace
} // namespace separatrix::app
