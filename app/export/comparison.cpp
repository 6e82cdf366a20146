#include "export/comparison.h"

namespace separatrix::app {
namespace {

QString nameOfRow(const ComparisonRow& row) {
    return row.method ? QString::fromUtf8(nameOf(*row.method)) : QString(infoOf(LayerId::OwnLine).name);
}

} // namespace

QString ComparisonRow::title() const {
    return method ? Wording::method(*method) : infoOf(LayerId::OwnLine).title();
}

Request comparisonRequest(const Contents& contents, std::uint64_t seed, bool crossValidated) {
    Request request{.points = contents.points, .setup = contents.setup, .seed = seed};
    request.needs = {{Product::Mistakes, Product::OwnLine}, {allMethods.begin(), allMethods.end()}};
    if (crossValidated)
        request.needs.products.insert(Product::CrossValidation);
    if (contents.presentation.layers.contains(LayerId::OwnLine))
        request.setup.ownLine = ownLineOf(contents.setup);
    return request;
}

std::vector<ComparisonRow> comparisonRows(const Analysis& analysis) {
    const auto errorsOf = [](const Outcome<RatedLine>& line) {
        return line ? Outcome(line->errors) : line.why();
    };
    std::vector<ComparisonRow> rows;
    for (const Method method : allMethods) {
        ComparisonRow row{method, analysis.line(method), errorsOf(analysis.line(method))};
        row.ties = row.line ? row.line->ties : 0;
        if (method == Method::MeanDistance) {
            row.errors = analysis.mistakes ? Outcome(analysis.mistakes->count) : analysis.mistakes.why();
            row.ties = analysis.mistakes ? analysis.mistakes->ties : 0;
        }
        if (const auto found = analysis.crossValidation.find(method); found != analysis.crossValidation.end())
            row.crossValidation = found->second;
        rows.push_back(row);
    }
    if (analysis.request.setup.ownLine)
        rows.push_back({std::nullopt, analysis.ownLine, errorsOf(analysis.ownLine),
                        analysis.ownLine ? analysis.ownLine->ties : 0});
    return rows;
}

QList<QStringList> comparisonTable(const Analysis& analysis) {
    const auto exact = [](double value) {
        return QString::number(value, 'g', QLocale::FloatingPointShortest);
    };
    QList<QStringList> table{{"method", "equation", "w0", "w1", "w2", "margin", "errors", "cv_errors",
                              "cv_tested", "ties", "cv_ties"}};
    for (const ComparisonRow& row : comparisonRows(analysis)) {
        QStringList cells{nameOfRow(row)};
        if (row.line) {
            const Line& line = row.line->line;
            cells << exactEquation(line, Notation::Text) << exact(line.w0) << exact(line.w1) << exact(line.w2)
                  << exact(row.line->margin);
        }
        cells.resize(table.front().indexOf("errors"));
        cells << (row.errors ? QString::number(*row.errors) : QString());
        if (row.crossValidation)
            cells << QString::number(row.crossValidation->errors)
                  << QString::number(row.crossValidation->tested);
        cells.resize(table.front().indexOf("ties"));
        cells << (row.errors ? QString::number(row.ties) : QString())
              << (row.crossValidation ? QString::number(row.crossValidation->ties) : QString());
        table.append(cells);
    }
    return table;
}

QString equationList(const Analysis& analysis, Notation notation) {
    QString text;
    for (const ComparisonRow& row : comparisonRows(analysis))
        if (row.line)
            text += nameOfRow(row) + ": " + exactEquation(row.line->line, notation) +
                    (notation == Notation::Latex ? "\n\n" : "\n");
    return text;
}

} // namespace separatrix::app
