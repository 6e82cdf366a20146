#include "analysis/calculator.h"
#include "document/samples.h"
#include "fixture.h"

namespace separatrix::app {
namespace {

/// Every number of a result, so that two can be compared whole.
class Digest {
public:
    template <class... Values>
    explicit Digest(const Values&... values) {
        (add(values), ...);
    }
    friend bool operator==(const Digest&, const Digest&) = default;

private:
    template <class... Values>
    void addAll(const Values&... values) {
        (add(values), ...);
    }
    template <class T>
    void add(const T& value) {
        if constexpr (std::is_arithmetic_v<T> || std::is_enum_v<T>) {
            numbers_.push_back(static_cast<double>(value));
        } else if constexpr (std::ranges::range<T>) {
            add(std::size(value));
            for (const auto& item : value)
                add(item);
        } else {
            add(static_cast<bool>(value));
            if (value)
                add(*value);
        }
    }
    void add(Point p) { addAll(p.x, p.y); }
    void add(const LabelledPoint& p) { addAll(p.at, p.label); }
    void add(const Line& line) { addAll(line.w0, line.w1, line.w2); }
    void add(const Segment& s) { addAll(s.from, s.to); }
    void add(const RatedLine& r) { addAll(r.line, r.errors, r.ties, r.margin, r.marginGap); }
    void add(const Score& s) { addAll(s.confusion, s.wrong); }
    void add(const Boundary& b) { addAll(b.curves, b.positiveArea); }
    void add(const Evidence& e) { addAll(e.margins, e.corridor, e.supportVectors, e.centres); }
    void add(const Explanation& e) { addAll(e.verdict, e.score, e.neighbours); }
    void add(const CrossValidation& c) { addAll(c.errors, c.ties, c.tested); }
    void add(const SearchStep& s) { addAll(s.line, s.errors); }
    void add(const Search& s) { addAll(s.steps, s.green(), s.brown(), s.best); }
    void add(const Region& r) { addAll(r.polygons, r.area); }
    void add(const Fan& f) { addAll(f.pivot, f.fromDegrees, f.toDegrees); }
    void add(const OwnLine& o) { addAll(o.rated, o.training, o.test); }
    void add(const Grid& g) { addAll(g.verdicts, g.positiveRow, g.negativeRow); }
    void add(const Decision& d) { addAll(d.verdict, d.route); }
    void add(const Allowance& a) { addAll(a.fewest.errors, a.allowed); }
    void add(const ErrorBand& b) { addAll(b.errors, b.polygons); }
    void add(const Bands& b) { add(b.nested); }
    void add(const Price& p) { addAll(p.positive, p.negative); }
    void add(const ErrorCurve::Step& s) { addAll(s.value, s.training, s.heldOut); }
    void add(const ErrorCurve& c) { add(c.steps); }
    void add(const ErrorMap& m) { add(m.errors); }
    void add(const WeightPicture& w) { addAll(w.errors, w.allowedLines, w.equalMargins); }

    std::vector<double> numbers_;
};

Digest digestOf(const Need& need, const Analysis& a) {
    if (const auto* wanted = std::get_if<MethodNeed>(&need)) {
        const Method m = wanted->method;
        switch (wanted->aspect) {
        case Aspect::Line:
            return Digest(a.lines[m]);
        case Aspect::Score:
            return Digest(a.scores[m], a.testScores[m]);
        case Aspect::Boundary:
            return Digest(a.boundaries[m]);
        case Aspect::Evidence:
            return Digest(a.evidence[m]);
        case Aspect::Verdicts:
            return Digest(a.verdicts[m]);
        case Aspect::Explanation:
            return Digest(a.explanations[m]);
        case Aspect::Wobble:
            return Digest(a.wobbles[m]);
        case Aspect::ErrorCurve:
            return Digest(a.errorCurves[m]);
        case Aspect::CrossValidation:
            return Digest(a.crossValidations[m]);
        }
    }
    switch (std::get<Product>(need)) {
    case Product::Search:
        return Digest(a.search);
    case Product::Region:
        return Digest(a.region);
    case Product::FrameRegion:
        return Digest(a.frameRegion);
    case Product::Allowance:
        return Digest(a.allowance);
    case Product::StrictSearch:
        return Digest(a.strictSearch);
    case Product::Bands:
        return Digest(a.bands);
    case Product::Price:
        return Digest(a.price);
    case Product::Fans:
        return Digest(a.fans, a.equalMarginPivot);
    case Product::StrictFan:
        return Digest(a.strictFan);
    case Product::OwnLine:
        return Digest(a.ownLine);
    case Product::Sliver:
        return Digest(a.sliver, a.frameBoundary);
    case Product::Grid:
        return Digest(a.grid, a.gridFit);
    case Product::RefinedArea:
        return Digest(a.refinedArea);
    case Product::Decisions:
        return Digest(a.decisions);
    case Product::Weights:
        return Digest(a.weights);
    }
    Q_UNREACHABLE();
}

Needs everyNeed() {
    Needs needs;
    for (int product = 0; product <= static_cast<int>(Product::Weights); ++product)
        needs.insert(static_cast<Product>(product));
    for (const Method method : allMethods)
        for (int aspect = 0; aspect <= static_cast<int>(Aspect::CrossValidation); ++aspect)
            needs.insert(MethodNeed{method, static_cast<Aspect>(aspect)});
    return needs;
}

TEST(Analysing, KeptResultsEqualFreshOnes) {
    Request request = requestFor(sampleNamed("outlier")->contents(), everyNeed());
    request.view.tolerance = {0.5, 0.5};
    request.probe = Point{40, 70};
    request.setup.markers = {{40, 70}};
    auto& setup = request.setup;
    const std::vector<std::function<void()>> changes{
        [&] { request.points[0].at.x += 1; },
        [&] { setup.frame.y1 += 30; },
        [&] { setup.search = SearchSettings{.kind = SearchKind::Turn, .step = 0.05}; },
        [&] { request.view.rect.y0 += 25; },
        [&] {
            setup.gridStep = GridStep{2, 2};
        },
        [&] {
            setup.markers[0] = Point{1, 2};
        },
        [&] {
            setup.ownLine = Segment{{0, 0}, {10, 30}};
        },
        [&] { setup.test = samples().front().contents().points; },
        [&] { setup.test.removeLast(); },
        [&] {
            request.probe = Point{3, 4};
        },
        [&] {
            request.weightWindow = WeightWindow{{}, {-1, 1, -1, 1}};
        },
        [&] { request.seed = 5; },
        [&] { request.allowed = 2; },
        [&] { request.swept = 1; },
        [&] { request.parameters.set(Method::KernelSvm, "c", 30); },
        [&] { setup.metric = Metric::Standardised; },
        [&] { request.points = samples().front().contents().points; },
    };
    Calculator calculator;
    Analysis before = calculator.analyse(request);
    for (std::size_t i = 0; i < changes.size(); ++i) {
        changes[i]();
        // Through take(), as the lanes' results go.
        Analysis kept;
        kept.take(calculator.analyse(request));
        const Analysis fresh = Calculator().analyse(request);
        int changed = 0;
        for (const Need& need : request.needs) {
            EXPECT_TRUE(digestOf(need, kept) == digestOf(need, fresh)) << "change " << i;
            changed += digestOf(need, kept) != digestOf(need, before) ? 1 : 0;
        }
        EXPECT_GT(changed, 0) << "change " << i;
        before = kept;
    }
}

TEST_F(Window, PanelsAreRightThoughThePlotIsNeverPainted) {
    plot().hide();
    choose("show-boundary");
    choose("enterStage2");
    EXPECT_TRUE(says(text("caption"), "shaded region"));
    const auto labels = find<QWidget>("sidePanel").findChildren<QLabel*>();
    EXPECT_TRUE(
        std::ranges::any_of(labels, [](const QLabel* label) { return label->text().contains("1999"); }));
}

} // namespace
} // namespace separatrix::app
