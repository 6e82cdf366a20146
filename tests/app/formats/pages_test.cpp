#include "helpers.h"

#include <QJsonDocument>
#include <QJsonObject>

namespace separatrix::app {
namespace {

Contents versionTwoExample() {
    Contents contents = openPath(testFile("version-1.separatrix")).contents;
    contents.setup.search.end = 170;
    contents.setup.notes = {{{5, 6}, std::nullopt, "A label"}, {{7, 8}, Point{9, 10}}};
    contents.setup.test = {{{25, 35}, Label::Positive}};
    Presentation& shown = contents.presentation;
    shown.layers = {Overlay::ErrorBands, Method::Neighbours};
    shown.withOrigin = true;
    shown.figure = {{85, 65}, SizeUnit::Millimetres, 2, 300, ColourScheme::Greyscale,
                    "Bugs",   LegendPlace::Inside,   8, 1.5, {{0x112233, 0xaabbcc}},
                    true};
    shown.compared = {Method::Logistic, Method::Tree};
    shown.chosen = Method::KernelSvm;
    shown.allowed = 2;
    shown.swept = 1;
    shown.parameters.set(Method::Neighbours, "k", 3);

    Page first{"On the document's points", "It makes {errors:tree}.", "Drag one.", Animation::ToGreen};
    first.setup.frame = {0, 50, 0, 80};
    first.setup.markers = {{1, 2}};
    first.marker = 0;
    first.presentation.layers = {Method::Tree};
    Page second{"On its own", {}, {}, Animation::Sweep, PointList{{{3, 4}, Label::Negative}}};
    second.setup.names = {"a", "b", "u", "v"};
    second.setup.frame = {0, 5, 0, 8};
    second.presentation.layers = {};
    contents.pages = {first, second};
    return contents;
}

TEST(Document, VersionTwoOpensWholeAndItsExampleHasEveryMember) {
    const QByteArray example = bytesOf(testFile("version-2.separatrix"));
    const Contents contents = openText(example).contents;
    EXPECT_EQ(contents, versionTwoExample());
    const QByteArray saved =
        writtenBy([&](QIODevice& out) { infoOf(Format::Document).write(out, contents, {}); });
    EXPECT_EQ(openText(saved).contents, contents);
    const auto members = [](const QByteArray& text) {
        return QJsonDocument::fromJson(text).object().keys().join(' ').toStdString();
    };
    EXPECT_EQ(members(saved), members(example));
}

TEST(Document, RefusesABadPage) {
    for (const auto& [good, bad] :
         {std::pair("\"marker\": 0", "\"marker\": 1"), {"\"sweep\"", "\"dance\""}, {"[3, 4, -1]", "[3, 4]"}})
        EXPECT_PRED2(mentions, errorOf([text = bytesOf(testFile("version-2.separatrix")).replace(good, bad)] {
                         openText(text);
                     }),
                     "“pages” has a value");
}

TEST(Saving, OnlyADocumentHoldsPagesAndLabels) {
    for (const FormatInfo& info : formatInfos()) {
        if (!info.write)
            continue;
        const QString losses = lossesOf(versionTwoExample(), info.id).join(' ');
        EXPECT_EQ(losses.contains("pages") && losses.contains("labels and arrows"),
                  info.id != Format::Document);
    }
}

} // namespace

} // namespace separatrix::app
