#include "fixture.h"

#include "export/comparison.h"
#include "plot/axes.h"
#include "tools/lasso.h"

#include <random>

namespace separatrix::app {
namespace {

void editAtRandom(Draft& draft, std::mt19937& random) {
    const auto place = [&] {
        const auto coordinate = [&] {
            return random() % 20 == 0 ? -0.0 : static_cast<double>(random() % 40) * 3.1;
        };
        return Point{coordinate(), coordinate()};
    };
    const Selection some = pointsWhere(draft.points, [&](Point) { return random() % 6 == 0; });
    switch (random() % 7) {
    case 0:
    case 1:
        draft.selection = draft.add(std::vector<LabelledPoint>(
            random() % 5, {place(), random() % 2 == 0 ? Label::Positive : Label::Negative}));
        break;
    case 2:
        return draft.remove(some);
    case 3:
        return draft.move(some, [&](qsizetype) { return place(); });
    case 4:
        return draft.relabel(some, opposite);
    case 5:
        draft.addMarker(place());
        break;
    default:
        draft.setup.names.x = QString::number(random());
    }
}

TEST(History, ThousandsOfEditsUndoToTheStartAndRedoToTheEnd) {
    for (const unsigned seed : {1U, 2U, 3U}) {
        std::mt19937 random(seed);
        Document document(samples().front().contents());
        std::vector<Contents> states{document.work()};
        QObject::connect(&document, &Document::historyChanged, [&] { states.push_back(document.work()); });
        const auto edit = [&](Draft& draft) { editAtRandom(draft, random); };
        for (int i = 0; i < 3000; ++i) {
            const auto kind = random() % 100;
            if (kind == 0) {
                document.replace("sample", samples()[random() % 9].contents(), {}, Document::Saved::Yes);
            } else if (kind < 70) {
                document.edit("edit", edit);
            } else {
                document.beginGesture();
                for (int update = 0; update < 3; ++update)
                    document.updateGesture(edit);
                if (kind < 90)
                    document.commitGesture("gesture");
                document.cancelGesture();
            }
            ASSERT_EQ(bitsOf(document.points()), bitsOf(states.back().points));
        }
        document.disconnect();
        ASSERT_GT(states.size(), 2000U);
        const auto isAt = [&](const Contents& state) {
            return bitsOf(document.points()) == bitsOf(state.points) && document.setup() == state.setup;
        };
        for (auto state = states.rbegin() + 1; state != states.rend(); ++state) {
            document.undo();
            ASSERT_TRUE(isAt(*state));
        }
        EXPECT_FALSE(document.undoName() || document.isModified());
        for (auto state = states.begin() + 1; state != states.end(); ++state) {
            document.redo();
            ASSERT_TRUE(isAt(*state));
        }
        EXPECT_FALSE(document.redoName());
    }
}

TEST(History, RemovingKeepsTheRestOfTheSelection) {
    Draft draft{samples().front().contents().points, {}, {1, 4, 7}};
    draft.remove({0, 4, 5});
    EXPECT_EQ(draft.selection, (Selection{0, 4}));
}

TEST(Words, EquationsReadAsPeopleWriteThem) {
    const Rect frame{0, 50, 0, 80};
    EXPECT_EQ(Wording::equation({1.9, -1, 0}, frame), "y = 1.9x");
    EXPECT_EQ(Wording::equation({-1, -1, -2.5}, frame), "y = −x − 2.5");
    EXPECT_EQ(Wording::equation({0, -1, 12}, frame), "y = 12");
    EXPECT_EQ(Wording::equation({1, 0.002, -20}, frame), "x = −0.002y + 20");
    EXPECT_EQ(Wording::equation({1, 1e-9, -20}, frame), "x = 20");
    EXPECT_EQ(Wording::equation({2, 0, -41}, frame), "x = 20.5");
    EXPECT_EQ(Wording::equation({1.9163, -1, 1e-13}, frame), "y = 1.9163x");
    EXPECT_EQ(Wording::equation({1, 0, -1000000020.25}, {1e9, 1e9 + 50, 0, 80}), "x = 1000000020.25");
    EXPECT_EQ(exactEquation({2.5e-7, -1, -3}, Notation::Latex), R"($y = 2.5 \times 10^{-7}x - 3$)");
    EXPECT_EQ(Wording::slopes(*equalMarginFan(Dataset(tenBugs()))), "slopes from 0.541 to 5");
    EXPECT_EQ(Wording::slopes({{}, 45, 135}), "slopes above 1 or below −1");
    EXPECT_EQ(Wording::slopes({{}, 90, 180}), "slopes from −∞ to 0");
    EXPECT_EQ(Wording::errors(1) + ", " + Wording::errors(2), "1 error, 2 errors");
}

TEST(Words, TickLabelsStayDistinctAtAnyZoom) {
    Axes axes;
    for (const double centre : {0.0, 0.3, -1e-6, 1e9, -1e15}) {
        Rect view{centre - 50, centre + 50, -50, 50};
        for (int notch = 0; notch < 200; ++notch) {
            view = zoomed(view, {centre, 0}, notch < 120 ? 0.8 : 3);
            axes.arrange({view}, Theme::of(ColourScheme::Light), {900, 100});
            const QStringList labels = axes.xTickLabels();
            ASSERT_GE(labels.size(), 2) << centre << ' ' << notch;
            ASSERT_EQ(QSet(labels.begin(), labels.end()).size(), labels.size()) << centre << ' ' << notch;
        }
    }
}

TEST(Words, TypedNumbersAreReadOrRefused) {
    EXPECT_EQ(typedNumber(" −1,5 "), -1.5);
    EXPECT_EQ(typedNumber("0,125"), 0.125);
    for (const char* text : {"1,000", "nan", "inf", "2e15", "", "1.2.3"})
        EXPECT_FALSE(typedNumber(text)) << text;
    for (const double value : {0.1, 1e15, 1e-300, -123456.789, 1.0 / 3})
        EXPECT_EQ(typedNumber(numberToType(value)), value);
}

TEST(Selecting, LassoEqualsThePlainTest) {
    std::mt19937 random(3);
    std::uniform_real_distribution<double> anywhere(-10, 10);
    for (int round = 0; round < 40; ++round) {
        Polygon outline(3 + random() % 80);
        std::ranges::generate(outline, [&] { return Point{anywhere(random), anywhere(random)}; });
        const Lasso lasso(outline);
        for (int i = 0; i < 300; ++i) {
            const Point p{anywhere(random), anywhere(random)};
            ASSERT_EQ(lasso.encloses(p), encloses(outline, p));
        }
    }
}

} // namespace
} // namespace separatrix::app
