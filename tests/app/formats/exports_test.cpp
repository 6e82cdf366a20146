#include "document/samples.h"
#include "export/boundaries.h"
#include "export/gif_encoder.h"
#include "export/result_tables.h"
#include "helpers.h"

#include <separatrix/study.h>

#include <QImageReader>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QPainter>

namespace separatrix::app {
namespace {

using namespace std::chrono_literals;

Boundaries boundariesOfSample(const QString& name, const LayerSet& layers) {
    Contents contents = sampleNamed(name)->contents();
    contents.setup.names.positive = "<b>&\"Жук";
    contents.presentation.layers = layers;
    return boundariesOf(contents);
}

TEST(Boundaries, GeoJsonHasClosedPolygonsWeightsAndNames) {
    LayerSet layers = defaultBoundaryLayers();
    layers.insert({Overlay::Search, Overlay::OwnLine, Method::EqualMargins});
    const Boundaries boundaries = boundariesOfSample("ten-bugs", layers);
    const QJsonDocument file =
        QJsonDocument::fromJson(writtenBy([&](QIODevice& out) { writeBoundariesGeoJson(out, boundaries); }));
    QMap<QString, QJsonValue> firstOfLayer;
    double regionArea = 0;
    for (const auto item : file["features"].toArray()) {
        const QJsonValue feature = item;
        if (feature["properties"]["part"] == 0)
            firstOfLayer[feature["properties"]["layer"].toString()] = feature["properties"];
        if (feature["geometry"]["type"] != "Polygon")
            continue;
        const QJsonArray ring = feature["geometry"]["coordinates"][0].toArray();
        EXPECT_EQ(ring.first(), ring.last());
        for (qsizetype i = 1; i < ring.size(); ++i)
            regionArea += (ring[i - 1][0].toDouble() * ring[i][1].toDouble() -
                           ring[i][0].toDouble() * ring[i - 1][1].toDouble()) /
                          2;
    }
    EXPECT_NEAR(regionArea, 1998.695652, 1e-6);
    EXPECT_EQ(
        firstOfLayer.keys().join(u' '),
        "approximation boundary equal-margins first-zero-error last-zero-error least-squares max-margin "
        "nearest-centroid own-line separating-points zero-error-region");
    EXPECT_NEAR(firstOfLayer["least-squares"]["w"][0].toDouble(), 0.0544658, 1e-7);
    EXPECT_EQ(firstOfLayer["separating-points"]["class"], "<b>&\"Жук");
}

TEST(Boundaries, CsvNumbersTheBranchesAndNotesWhatIsMissing) {
    const Boundaries boundaries = boundariesOfSample("xor", {Method::MeanDistance, Overlay::Region});
    const QByteArray text = writtenBy([&](QIODevice& out) { writeBoundariesCsv(out, boundaries); });
    EXPECT_TRUE(text.startsWith("layer,part,x,y\nboundary,0,"));
    EXPECT_TRUE(text.contains("\nboundary,1,"));
    EXPECT_FALSE(text.contains("region"));
    EXPECT_TRUE(boundaries.notes.value(0).contains("Zero-error region"));
}

TEST(ResultTables, TheStepTableHasARowForEachStep) {
    Study study{Dataset(tenBugs())};
    const QByteArrayList rows =
        writtenBy([&](QIODevice& out) { writeStepTable(out, *study.search()); }).split('\n');
    ASSERT_EQ(rows.size(), std::ssize(study.search()->steps) + 2);
    EXPECT_TRUE(rows[16].startsWith("16,green,1.5,1.5,-1,0,1.5,0,0,18.")) << rows[16].toStdString();
    EXPECT_TRUE(rows[20].endsWith(",1"));
    EXPECT_TRUE(rows[26].startsWith("26,brown,2.5,"));
}

TEST(ResultTables, NamesStayTextForASpreadsheet) {
    const std::vector<Point> queries{{1, 2}, {3, 4}};
    const Classified classified{queries, {Verdict::Positive, Verdict::Tie}};
    EXPECT_EQ(writtenBy([&](QIODevice& out) { writeClassified(out, classified, {"=a"}); }),
              "x,y,class\n1,2,'=a\n3,4,tie\n");
    EXPECT_EQ(writtenBy([](QIODevice& out) {
                  writeTextTable(out, {{"a,b", "=c"}, {"-1.50", ""}});
              }),
              "\"a,b\",'=c\n-1.50,\n");
}

QImage gifTestFrame(int step) {
    QImage frame(200, 100, QImage::Format_ARGB32_Premultiplied);
    frame.fill(QColor(250, 249, 247));
    for (int x = 0; x < 200; ++x) // More colours than a palette holds.
        for (int y = 0; y < 10; ++y)
            frame.setPixel(x, y, qRgb(x, y * 4, 90));
    QPainter(&frame).fillRect(20 * step, 50, 20, 20, QColor(230, 159, 1));
    return frame;
}

TEST(Gif, LoopsWithItsDelaysAndExactFlatColours) {
    const std::array steps{0, 1, 1, 5};
    QByteArray gif = writtenBy([&](QIODevice& out) {
        GifEncoder encoder(out);
        for (const int step : steps)
            encoder.addFrame(gifTestFrame(step), 100ms * (step + 1));
        EXPECT_THROW(encoder.addFrame(QImage(3, 3, QImage::Format_RGB32), 1s), FileError);
        encoder.finish();
    });
    QBuffer buffer(&gif);
    QImageReader reader(&buffer, "gif");
    ASSERT_EQ(reader.imageCount(), 4);
    EXPECT_EQ(reader.loopCount(), -1);
    for (const int step : steps) {
        const QImage shown = reader.read().convertToFormat(QImage::Format_RGB32);
        const QImage wanted = gifTestFrame(step).convertToFormat(QImage::Format_RGB32);
        EXPECT_EQ(reader.nextImageDelay(), 100 * (step + 1));
        EXPECT_EQ(shown.copy(0, 10, 200, 90), wanted.copy(0, 10, 200, 90));
        EXPECT_NEAR(qRed(shown.pixel(120, 5)), 120, 8);
    }
}

} // namespace
} // namespace separatrix::app
