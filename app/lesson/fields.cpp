#include "lesson/fields.h"

#include "language/wording.h"

#include <QRegularExpression>

namespace separatrix::app {
namespace {

using Source = Field::Source;
using Value = Outcome<QString>;
using StepOf = std::optional<std::size_t> (Search::*)() const;

/// The value of each field.
class Fields {
    Q_DECLARE_TR_FUNCTIONS(Fields)

public:
    template <Label Which>
    static Value census(const Source& s) {
        const auto count =
            static_cast<int>(std::ranges::count(s.contents.points, Which, &LabelledPoint::label));
        const bool positive = Which == Label::Positive;
        if (areBugs(s.contents.setup.names))
            return positive ? tr("%Ln beetle(s)", nullptr, count) : tr("%Ln caterpillar(s)", nullptr, count);
        return (positive ? tr("%Ln circle(s) for “%1”", nullptr, count)
                         : tr("%Ln triangle(s) for “%1”", nullptr, count))
            .arg(Wording::shown(s.contents.setup.names).of(Which));
    }
    template <QString Names::*Which>
    static Value name(const Source& s) {
        return Wording::shown(s.contents.setup.names).*Which;
    }
    static Value points(const Source& s) { return Wording::points(s.contents.points.size()); }
    static Value testPoints(const Source& s) {
        const PointList& test = s.contents.setup.test;
        return test.empty() ? Value(Absence::NoTestPoints) : Wording::points(test.size());
    }
    static Value marker(const Source& s) {
        const std::optional<Point> probe = s.analysis.request.probe;
        return probe ? Wording::point(*probe, s.contents.setup.frame) : noMarker();
    }
    static Value searchLines(const Source& s) {
        return s.analysis.search.then<QString>([](const Search& search) {
            return tr("%Ln line(s)", nullptr, static_cast<int>(search.accepted.size()));
        });
    }
    static Value greenLine(const Source& s) {
        return ofStep(s, &Search::green, [&](const SearchStep& step) { return equation(s, step.line); });
    }
    static Value greenErrors(const Source& s) {
        return ofStep(s, &Search::green,
                      [](const SearchStep& step) { return Wording::errors(step.errors, step.ties); });
    }
    static Value greenGap(const Source& s) {
        return ofStep(s, &Search::green,
                      [](const SearchStep& step) { return Wording::number(step.marginGap, 3); });
    }
    template <StepOf Which>
    static Value stepAnswer(const Source& s) {
        const std::optional<Point> probe = s.analysis.request.probe;
        return ofStep(s, Which, [&](const SearchStep& step) {
            return probe ? Wording::verdict(classify(s.analysis.data, step.line, *probe),
                                            s.contents.setup.names)
                         : noMarker();
        });
    }
    static Value fewest(const Source& s) {
        return s.analysis.allowance.then<QString>([](const Allowance& allowance) {
            const ErrorBounds& bounds = allowance.fewest;
            return bounds.exact() ? Wording::errors(bounds.errors)
                                  : Wording::errorRange(bounds.atLeast, bounds.errors);
        });
    }
    static Value allowed(const Source& s) {
        return s.analysis.allowance.then<QString>(
            [](const Allowance& allowance) { return Wording::errors(allowance.allowed); });
    }
    template <std::size_t Price::*Which>
    static Value price(const Source& s) {
        if (!s.analysis.request.probe)
            return noMarker();
        return s.analysis.price.then<QString>(
            [](const Price& price) { return Wording::errors(price.*Which); });
    }
    static Value midpoint(const Source& s) {
        return s.analysis.equalMarginPivot.then<QString>(
            [&](Point p) { return Wording::point(p, s.contents.setup.frame); });
    }
    static Value fan(const Source& s) {
        return s.analysis.fans.then<QString>(
            [](const std::vector<Fan>& fans) { return Wording::slopes(fans); });
    }
    template <Outcome<Region> Analysis::*Which>
    static Value share(const Source& s) {
        return (s.analysis.*Which).template then<QString>([](const Region& region) {
            return percent(region.share());
        });
    }

    static Value line(const Source& s) {
        return s.analysis.lines[s.method].then<QString>(
            [&](const RatedLine& rated) { return equation(s, rated.line); });
    }
    template <double RatedLine::*Which>
    static Value measure(const Source& s) {
        return s.analysis.lines[s.method].then<QString>(
            [](const RatedLine& rated) { return Wording::number(rated.*Which, 3); });
    }
    template <PerMethod<Score> Analysis::*Which>
    static Value errors(const Source& s) {
        return (s.analysis.*Which)[s.method].template then<QString>(
            [](const Score& score) { return Wording::errors(score); });
    }
    static Value testShare(const Source& s) {
        return s.analysis.testScores[s.method].then<QString>(Wording::shareMissed);
    }
    static Value crossValidation(const Source& s) {
        return s.analysis.crossValidations[s.method].then<QString>([](const CrossValidation& result) {
            return result.shortfall ? Value(*result.shortfall) : Wording::errors(result.errors, result.ties);
        });
    }
    static Value answer(const Source& s) {
        return explained(
            s, [&](const Explanation& why) { return Wording::verdict(why.verdict, s.contents.setup.names); });
    }
    template <double MeanDistances::*Which>
    static Value distance(const Source& s) {
        return explained(s, [](const Explanation& why) {
            return Wording::distinct((*why.distances).*Which, why.distances->score());
        });
    }
    static Value probability(const Source& s) {
        return explained(s, [](const Explanation& why) { return percent(*why.probability); });
    }
    static Value parameters(const Source& s) {
        return s.analysis.scores[s.method].then<QString>([&](const Score&) {
            const std::vector<double> values =
                s.analysis.request.parameters.argumentsOf(s.method, s.analysis.data);
            QStringList settings;
            for (std::size_t i = 0; i < values.size(); ++i)
                settings << Wording::unbroken(Wording::setting(infoOf(s.method).parameters[i], values[i]));
            return settings.join(", ");
        });
    }

    static QString shown(const Value& value) {
        if (value)
            return *value;
        return value.computed() ? missing(Wording::shortReason(value.why())) : QStringLiteral("…");
    }

private:
    static QString missing(const QString& reason) { return tr("[does not exist: %1]").arg(reason); }
    static QString noMarker() { return missing(tr("no marker is chosen")); }
    static QString percent(double share) { return Wording::number(100 * share, share < 0.1 ? 2 : 3) + '%'; }
    static QString equation(const Source& s, const Line& line) {
        return Wording::unbroken(Wording::equation(line, s.contents.setup.frame));
    }
    static Value ofStep(const Source& s, StepOf which, const std::function<QString(const SearchStep&)>& say) {
        return s.analysis.search.then<QString>([&](const Search& search) {
            const std::optional<std::size_t> step = (search.*which)();
            return step ? say(search.steps[*step]) : Value(Absence::NoAllowedStep);
        });
    }
    static Value explained(const Source& s, const std::function<QString(const Explanation&)>& say) {
        return s.analysis.request.probe ? s.analysis.explanations[s.method].then<QString>(say) : noMarker();
    }
};

bool givesALine(Method method) {
    return !infoOf(method).bends;
}

bool hasParameters(Method method) {
    return !infoOf(method).parameters.empty();
}

bool isLogistic(Method method) {
    return method == Method::Logistic;
}

bool isMeanDistance(Method method) {
    return method == Method::MeanDistance;
}

struct Quotation {
    const Field* field;
    Method method;
    qsizetype start;
    qsizetype length;
};

std::vector<Quotation> quotationsIn(const QString& text) {
    static const QRegularExpression form(R"(\{([a-z0-9-]+)(?::([a-z-]+))?\})");
    std::vector<Quotation> found;
    for (const QRegularExpressionMatch& match : form.globalMatch(text)) {
        const auto field = std::ranges::find(fields(), match.captured(1),
                                             [](const Field& each) { return QString(each.name); });
        if (field == fields().end())
            continue;
        const std::optional<Method> method = methodNamed(match.captured(2).toStdString());
        if (method ? field->isOf(*method) : !field->isOfMethod() && match.captured(2).isEmpty())
            found.push_back(
                {&*field, method.value_or(Method{}), match.capturedStart(), match.capturedLength()});
    }
    return found;
}

} // namespace

QString Field::title() const {
    return Fields::tr(sourceTitle);
}

QString Field::quotation(std::optional<Method> method) const {
    return '{' + QString(name) + (method ? ':' + QString::fromUtf8(nameOf(*method)) : QString()) + '}';
}

std::span<const Field> fields() {
    static const auto list = std::to_array<Field>({
        {"points", QT_TRANSLATE_NOOP("Fields", "Number of points"), {}, Fields::points},
        {"positives",
         QT_TRANSLATE_NOOP("Fields", "Points of the first class"),
         {},
         Fields::census<Label::Positive>},
        {"negatives",
         QT_TRANSLATE_NOOP("Fields", "Points of the second class"),
         {},
         Fields::census<Label::Negative>},
        {"test-points", QT_TRANSLATE_NOOP("Fields", "Number of test points"), {}, Fields::testPoints},
        {"positive",
         QT_TRANSLATE_NOOP("Fields", "Name of the first class"),
         {},
         Fields::name<&Names::positive>},
        {"negative",
         QT_TRANSLATE_NOOP("Fields", "Name of the second class"),
         {},
         Fields::name<&Names::negative>},
        {"x", QT_TRANSLATE_NOOP("Fields", "Name of the x axis"), {}, Fields::name<&Names::x>},
        {"y", QT_TRANSLATE_NOOP("Fields", "Name of the y axis"), {}, Fields::name<&Names::y>},
        {"marker", QT_TRANSLATE_NOOP("Fields", "Place of the marker"), {}, Fields::marker},
        {"search-lines", QT_TRANSLATE_NOOP("Fields", "Lines from green to brown"), Product::Search,
         Fields::searchLines},
        {"green-line", QT_TRANSLATE_NOOP("Fields", "Green line’s equation"), Product::Search,
         Fields::greenLine},
        {"green-errors", QT_TRANSLATE_NOOP("Fields", "Green line’s errors"), Product::Search,
         Fields::greenErrors},
        {"green-gap", QT_TRANSLATE_NOOP("Fields", "Green line’s gap"), Product::Search, Fields::greenGap},
        {"green-answer", QT_TRANSLATE_NOOP("Fields", "Green line’s class for the marker"), Product::Search,
         Fields::stepAnswer<&Search::green>},
        {"brown-answer", QT_TRANSLATE_NOOP("Fields", "Brown line’s class for the marker"), Product::Search,
         Fields::stepAnswer<&Search::brown>},
        {"fewest", QT_TRANSLATE_NOOP("Fields", "Fewest errors of any line"), Product::Allowance,
         Fields::fewest},
        {"allowed", QT_TRANSLATE_NOOP("Fields", "Errors allowed"), Product::Allowance, Fields::allowed},
        {"price-positive", QT_TRANSLATE_NOOP("Fields", "Fewest errors with the marker in the first class"),
         Product::Price, Fields::price<&Price::positive>},
        {"price-negative", QT_TRANSLATE_NOOP("Fields", "Fewest errors with the marker in the second class"),
         Product::Price, Fields::price<&Price::negative>},
        {"region-share", QT_TRANSLATE_NOOP("Fields", "Zero-error region’s share of the frame"),
         Product::FrameRegion, Fields::share<&Analysis::frameRegion>},
        {"midpoint", QT_TRANSLATE_NOOP("Fields", "Midpoint of the classes’ centres"), Product::Fans,
         Fields::midpoint},
        {"fan", QT_TRANSLATE_NOOP("Fields", "Slopes of the equal-margin fan"), Product::Fans, Fields::fan},
        {"stage-2-share", QT_TRANSLATE_NOOP("Fields", "Stage 2’s share of the frame"), Product::RefinedArea,
         Fields::share<&Analysis::refinedArea>},
        {"errors", QT_TRANSLATE_NOOP("Fields", "Errors"), Aspect::Score, Fields::errors<&Analysis::scores>},
        {"test-errors", QT_TRANSLATE_NOOP("Fields", "Errors on the test points"), Aspect::Score,
         Fields::errors<&Analysis::testScores>},
        {"test-share", QT_TRANSLATE_NOOP("Fields", "Share of errors on the test points"), Aspect::Score,
         Fields::testShare},
        {"held-out-errors", QT_TRANSLATE_NOOP("Fields", "Errors in cross-validation"),
         Aspect::CrossValidation, Fields::crossValidation},
        {"line", QT_TRANSLATE_NOOP("Fields", "Equation"), Aspect::Line, Fields::line, givesALine},
        {"margin", QT_TRANSLATE_NOOP("Fields", "Smallest margin"), Aspect::Line,
         Fields::measure<&RatedLine::margin>, givesALine},
        {"gap", QT_TRANSLATE_NOOP("Fields", "Gap between the mean margins"), Aspect::Line,
         Fields::measure<&RatedLine::marginGap>, givesALine},
        {"parameters", QT_TRANSLATE_NOOP("Fields", "Parameters"), Aspect::Score, Fields::parameters,
         hasParameters},
        {"answer", QT_TRANSLATE_NOOP("Fields", "Class of the marker"), Aspect::Explanation, Fields::answer},
        {"probability", QT_TRANSLATE_NOOP("Fields", "Probability that the marker is of the first class"),
         Aspect::Explanation, Fields::probability, isLogistic},
        {"to-positive", QT_TRANSLATE_NOOP("Fields", "Marker’s mean distance to the first class"),
         Aspect::Explanation, Fields::distance<&MeanDistances::toPositive>, isMeanDistance},
        {"to-negative", QT_TRANSLATE_NOOP("Fields", "Marker’s mean distance to the second class"),
         Aspect::Explanation, Fields::distance<&MeanDistances::toNegative>, isMeanDistance},
    });
    return list;
}

Needs needsOfText(const QString& text) {
    Needs needs;
    for (const Quotation& quoted : quotationsIn(text)) {
        if (const auto* product = std::get_if<Product>(&quoted.field->need))
            needs.insert(*product);
        if (const auto* aspect = std::get_if<Aspect>(&quoted.field->need))
            needs.insert(MethodNeed{quoted.method, *aspect});
    }
    return needs;
}

QString filledText(const QString& text, const Contents& contents, const Analysis& analysis) {
    QString filled;
    qsizetype done = 0;
    for (const auto& [field, method, start, length] : quotationsIn(text)) {
        filled += text.sliced(done, start - done) + Fields::shown(field->read({contents, analysis, method}));
        done = start + length;
    }
    return filled + text.sliced(done);
}

} // namespace separatrix::app
