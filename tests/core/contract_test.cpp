// What every entry in the list of methods must do.

#include "oracle.h"

#include <separatrix/cross_validation.h>
#include <separatrix/evaluation.h>
#include <separatrix/samples.h>

#include <algorithm>

namespace separatrix::test {
namespace {

class Contract : public testing::TestWithParam<Method> {
protected:
    const Method method = GetParam();
    const MethodInfo& info = infoOf(method);

    /// Separable and overlapping sets, in both metrics, on which the method exists.
    std::vector<Study> studies() const {
        std::vector<Study> found;
        for (const Points& points :
             {tenBugs(), generate(sampleRecipe(Shape::Outlier)), generate({Shape::Clouds, 150}),
              transformed(generate({Shape::Xor, 60}), {100, 0.01})})
            for (const Metric metric : {Metric::Plain, Metric::Standardised})
                if (Study study{Dataset(points, metric)}; study.classifier(method))
                    found.push_back(study);
        EXPECT_GE(found.size(), 4);
        return found;
    }
};

INSTANTIATE_TEST_SUITE_P(Methods, Contract, testing::ValuesIn(allMethods), [](const auto& entry) {
    std::string name(nameOf(entry.param));
    std::ranges::replace(name, '-', '_');
    return name;
});

TEST_P(Contract, TheDrawnBoundaryAgreesWithTheVerdicts) {
    Dice dice(1);
    for (Study& study : studies()) {
        const Classifier& classifier = *study.classifier(method);
        EXPECT_EQ(classifier.line().has_value(), !info.bends);
        // The whole frame, and a deep zoom onto the boundary.
        std::vector<Rect> views{study.frame()};
        if (const auto& curves = study.boundary(method)->curves; !curves.empty()) {
            const Point on = (curves.front()[0] + curves.front()[1]) * 0.5;
            const Point half{study.frame().width() / 500, study.frame().height() / 500};
            views.push_back({on.x - half.x, on.x + half.x, on.y - half.y, on.y + half.y});
        }
        for (const Rect& view : views) {
            const Outcome<Boundary> boundary = classifier.boundary(view, quarterPixel(view));
            const std::vector<Point> queries = dice.manyIn(view, 400);
            const std::vector<Verdict> verdicts = classifier.classify(queries);
            for (std::size_t i = 0; i < queries.size(); ++i) {
                ASSERT_EQ(classifier.explain(queries[i]).verdict, verdicts[i]);
                const bool filled = countEnclosing(boundary->positiveArea, queries[i]) % 2 == 1;
                ASSERT_TRUE(filled == (verdicts[i] == Verdict::Positive) || !boundary->complete ||
                            isNearCurves(*boundary, queries[i], quarterPixel(view) * 2))
                    << queries[i];
            }
        }
    }
}

TEST_P(Contract, SwappingTheClassesOnlySwapsTheVerdicts) {
    Dice dice(2);
    for (Study& study : studies()) {
        const auto points = study.data().points();
        Study other = study.on(Dataset(swapped({points.begin(), points.end()}), study.data().metric()));
        const std::vector<Point> queries = dice.manyIn(study.frame(), 300);
        std::vector<Verdict> expected = *study.classify(method, queries);
        for (Verdict& verdict : expected)
            verdict = static_cast<Verdict>(-static_cast<int>(verdict));
        EXPECT_EQ(*other.classify(method, queries), expected);
    }
}

TEST_P(Contract, TheOrderOfTheRowsChangesNothing) {
    Dice dice(3);
    std::mt19937 random(3);
    for (Study& study : studies()) {
        Points points(study.data().points().begin(), study.data().points().end());
        std::ranges::shuffle(points, random);
        Study other = study.on(Dataset(points, study.data().metric()));
        const std::vector<Point> queries = dice.manyIn(study.frame(), 300);
        // The perceptron learns from the rows in turn, so only its success is the same.
        if (method == Method::Perceptron)
            EXPECT_TRUE(!study.data().separable() || other.score(method)->missed() == 0);
        else
            EXPECT_EQ(*other.classify(method, queries), *study.classify(method, queries));
    }
}

TEST_P(Contract, DependsOnlyOnWhatItsEntrySays) {
    const Points points = transformed(generate(sampleRecipe(Shape::Outlier)), {4, 1});
    Study study{Dataset(points)};
    const std::vector<Point> queries = Dice(4).manyIn(study.frame(), 20'000);
    const auto differs = [&](Study other) {
        return *other.classify(method, queries) != *study.classify(method, queries);
    };
    // Some sets give the same line in any metric, so two are tried.
    Study corners{
        Dataset(classesOf({{0, 0}, {-9, -1}, {-4, -2}, {-12, -3}}, {{40, 5}, {52, 6}, {45, 8}, {60, 9}}))};
    Study standardised = corners.on(Dataset(corners.data().points(), Metric::Standardised));
    EXPECT_EQ(differs(study.on(Dataset(points, Metric::Standardised))) ||
                  *corners.classify(method, queries) != *standardised.classify(method, queries),
              info.measuresDistance);
    EXPECT_EQ(differs({study.data(), scaled(study.frame(), 3)}), info.usesFrame);
    EXPECT_EQ(differs({study.data(), study.frame(), {.kind = SearchKind::Turn, .step = 0.013}}),
              info.usesSearch);
    Study tested = study.on(study.data());
    tested.setTestPoints(generate({Shape::Xor, 50}));
    EXPECT_FALSE(differs(tested));
    for (const Parameter& parameter : info.parameters) {
        EXPECT_TRUE(parameter.allows(parameter.defaultFor(study.data())));
        const std::vector<double> sweep = parameter.sweepFor(study.data());
        EXPECT_TRUE(std::ranges::is_sorted(sweep) && parameter.allows(sweep.front()) &&
                    parameter.allows(sweep.back()));
    }
}

TEST_P(Contract, ScoresCountItsVerdicts) {
    const Points test = generate({Shape::Overlap, 40, 1, 9});
    for (Study& study : studies()) {
        EXPECT_EQ(absenceOf(study.testScore(method)), Absence::NoTestPoints);
        study.setTestPoints(test);
        Score expected;
        for (const LabelledPoint& point : test) {
            const Verdict verdict = study.classifier(method)->explain(point.at).verdict;
            ++expected.confusion.at(point.label == Label::Positive ? 0 : 1).at(1 - static_cast<int>(verdict));
            if (verdict == static_cast<Verdict>(opposite(point.label)))
                expected.wrong.push_back(point.at);
        }
        EXPECT_EQ(*study.testScore(method), expected);
        if (const Outcome<RatedLine>& rated = study.line(method)) {
            EXPECT_EQ(study.score(method)->errors(), rated->errors);
            EXPECT_EQ(study.score(method)->ties(), rated->ties);
        }
    }
}

TEST_P(Contract, HonoursAStopAndRecovers) {
    Study study{Dataset(tenBugs())};
    EXPECT_THROW(study.score(method, stoppedToken()), Cancelled);
    EXPECT_THROW(study.boundary(method, stoppedToken()), Cancelled);
    EXPECT_THROW(crossValidate(study, method, 1, stoppedToken()), Cancelled);
    EXPECT_EQ(study.score(method)->count(), 10);
}

TEST_P(Contract, DegenerateDataGivesAReasonOrAFiniteAnswer) {
    EXPECT_EQ(absenceOf(Study(Dataset()).classifier(method)), Absence::NoPoints);
    EXPECT_EQ(absenceOf(Study(Dataset(classesOf({{1, 1}, {2, 3}}, {}))).classifier(method)),
              Absence::OneClass);
    Dice dice(5);
    std::vector<Points> sets{classesOf({{1, 1}}, {{1, 1}}), classesOf({{0, 0}}, {{1, 1}}), xorCorners(),
                             classesOf({{0, 5}, {1, 5}, {2, 5}}, {{3, 5}, {4, 5}, {5, 5}}),
                             transformed(tenBugs(), {6e7, 1e-4}, {9e14, 0})};
    while (sets.size() < 40)
        sets.push_back(latticeSet(dice));
    for (const Points& points : sets) {
        Study study{Dataset(points)};
        const Outcome<Classifier>& classifier = study.classifier(method);
        ASSERT_TRUE(classifier.computed());
        if (!classifier)
            continue;
        EXPECT_EQ(classifier->classify({{{std::nan(""), 0}}}), std::vector{Verdict::Tie});
        if (const std::optional<Line> line = classifier->line()) {
            EXPECT_TRUE(std::isfinite(line->w0 + line->w1 + line->w2) && (line->w0 != 0 || line->w1 != 0));
        }
        const Outcome<Boundary> boundary =
            classifier->boundary(study.frame(), quarterPixel(study.frame()) * 8);
        for (const Polyline& curve : boundary ? boundary->curves : std::vector<Polyline>())
            EXPECT_TRUE(std::ranges::all_of(curve, [&](Point p) { return study.frame().contains(p); }));
    }
}

} // namespace
} // namespace separatrix::test
