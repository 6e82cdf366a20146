#include "export/comparison.h"

#include "language/number_text.h"

namespace separatrix::app {

QString ComparisonRow::name() const {
    const Method* method = std::get_if<Method>(&id);
    return method ? QString::fromUtf8(nameOf(*method)) : layerName(id);
}

Needs equationNeeds(const Contents& contents) {
    Needs needs;
    for (const Method method : allMethods)
        if (!infoOf(method).bends)
            needs.insert(MethodNeed{method, Aspect::Line});
    if (contents.setup.ownLine || contents.presentation.shows(Overlay::OwnLine))
        needs.insert(Product::OwnLine);
    return needs;
}

Needs comparisonNeeds(const Contents& contents) {
    Needs needs = equationNeeds(contents);
    for (const Method method : allMethods)
        needs.merge(needsOf(method, {Aspect::Line, Aspect::Score}));
    return needs;
}

std::vector<ComparisonRow> comparisonRows(const Analysis& analysis) {
    std::vector<ComparisonRow> rows;
    rows.reserve(allMethods.size() + 1);
    for (const Method method : allMethods)
        rows.push_back({method, analysis.lines[method], analysis.scores[method], analysis.testScores[method],
                        analysis.crossValidations[method]});
    if (const Outcome<OwnLine>& own = analysis.ownLine)
        rows.push_back({Overlay::OwnLine, own->rated, own->training, own->test});
    return rows;
}

QList<QStringList> comparisonTable(const Analysis& analysis) {
    QList<QStringList> table{{"method", "equation", "w0", "w1", "w2", "margin", "errors", "cv_errors",
                              "cv_tested", "ties", "cv_ties", "test_errors", "test_ties", "test_count"}};
    const auto number = [](double value) { return QString::fromStdString(numberText(value)); };
    const auto count = [](const auto& outcome, auto member) {
        return outcome ? QString::number(std::invoke(member, *outcome)) : QString();
    };
    for (const ComparisonRow& row : comparisonRows(analysis)) {
        QStringList cells{row.name()};
        if (row.line) {
            const Line& line = row.line->line;
            cells << exactEquation(line, Notation::Text) << number(line.w0) << number(line.w1)
                  << number(line.w2) << number(row.line->margin);
        }
        cells.resize(table.front().indexOf("errors"));
        const Outcome<CrossValidation>& folds = row.crossValidation;
        cells << count(row.training, &Score::errors) << count(folds, &CrossValidation::errors)
              << count(folds, &CrossValidation::tested) << count(row.training, &Score::ties)
              << count(folds, &CrossValidation::ties) << count(row.test, &Score::errors)
              << count(row.test, &Score::ties) << count(row.test, &Score::count);
        table.append(cells);
    }
    return table;
}

QString equationList(const Analysis& analysis, Notation notation) {
    QString text;
    for (const ComparisonRow& row : comparisonRows(analysis))
        if (row.line)
            text += row.name() + ": " + exactEquation(row.line->line, notation) +
                    (notation == Notation::Latex ? "\n\n" : "\n");
    return text;
}

} // namespace separatrix::app
