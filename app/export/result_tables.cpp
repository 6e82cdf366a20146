#include "export/result_tables.h"

#include "analysis/calculator.h"
#include "formats/atomic_write.h"
#include "formats/reader.h"
#include "formats/tables/class_names.h"
#include "formats/text/cell_text.h"
#include "formats/text/row_writer.h"
#include "language/number_text.h"

namespace separatrix::app {
namespace {

const char* stateOfStep(const Search& search, std::size_t step) {
    if (step == search.green())
        return "green";
    if (step == search.brown())
        return "brown";
    if (search.shadeOf(step))
        return search.steps[step].separates() ? "zero-error" : "allowed";
    return "yellow";
}

/// From a value for each complete query, one for each query.
template <class Values, class Project = std::identity>
auto spreadOver(std::span<const Point> queries, const Values& values, Project project = {}) {
    std::vector<std::remove_cvref_t<std::invoke_result_t<Project, typename Values::value_type>>> all(
        queries.size());
    auto next = values.begin();
    for (std::size_t i = 0; i < queries.size(); ++i)
        if (isComplete(queries[i]))
            all[i] = std::invoke(project, *next++);
    return all;
}

/// "tie", unless a class has that name.
std::string tieField(const Names& names) {
    QString word = QStringLiteral("tie");
    while (word == classKeyOf(names.positive) || word == classKeyOf(names.negative))
        word += QStringLiteral(" (no class)");
    return ',' + word.toStdString();
}

} // namespace

void writeStepTable(QIODevice& out, const Search& search, const Progress& progress) {
    writeBytes(out, "step,state,parameter,w0,w1,w2,slope,intercept,errors,margin_gap,best\n");
    writeRows(out, search.steps.size(), progress, [&](std::string& text, std::size_t i) {
        const SearchStep& step = search.steps[i];
        text.append(std::to_string(i + 1)).append(",").append(stateOfStep(search, i));
        for (const double value : {step.parameter, step.line.w0, step.line.w1, step.line.w2})
            appendNumber(text += ',', value + 0.0);
        const Equation equation = equationOf(step.line);
        if (equation.vertical)
            text += ",,";
        else
            appendPoint(text += ',', {equation.slope + 0.0, equation.intercept + 0.0});
        text.append(",").append(std::to_string(step.errors));
        appendNumber(text += ',', step.marginGap);
        text += i == search.best ? ",1\n" : ",0\n";
    });
}

Outcome<Classified> classifyQueries(Contents contents, std::optional<Method> method,
                                    std::span<const Point> queries, const std::stop_token& stop) {
    QList<Point>& markers = contents.setup.markers = QList<Point>(queries.begin(), queries.end());
    markers.removeIf([](Point query) { return !isComplete(query); });
    if (method)
        return analyse(contents, needsOf(*method, {Aspect::Verdicts}), stop)
            .verdicts[*method]
            .then<Classified>([&](const std::vector<Verdict>& verdicts) {
                return Classified{queries, spreadOver(queries, verdicts)};
            });
    return analyse(contents, {Product::Decisions}, stop)
        .decisions.then<Classified>([&](const std::vector<Decision>& decisions) {
            return Classified{queries, spreadOver(queries, decisions, &Decision::verdict),
                              spreadOver(queries, decisions, &Decision::route), true};
        });
}

std::optional<Method> answeringMethod(const Presentation& presentation) {
    return presentation.chosen == Method::MeanDistance ? std::nullopt : std::optional(presentation.chosen);
}

void writeClassified(QIODevice& out, const Classified& classified, const Names& names,
                     const Progress& progress, Audience audience) {
    const bool spreadsheet = audience == Audience::Spreadsheet;
    const auto field = [&](const QString& name) {
        return ',' + (spreadsheet ? nameField(name, NameOf::Class) : quotedField(name));
    };
    const std::array<std::string, 3> fields{field(names.negative), tieField(names), field(names.positive)};
    if (spreadsheet)
        writeBytes(out, byteOrderMarkFor(names.positive + names.negative));
    writeBytes(out, classified.staged ? "x,y,class,stage\n" : "x,y,class\n");
    writeRows(out, classified.queries.size(), progress, [&](std::string& text, std::size_t i) {
        appendPoint(text, classified.queries[i]);
        if (isComplete(classified.queries[i])) {
            text += fields[static_cast<int>(classified.verdicts[i]) + 1];
            if (classified.staged)
                text += isFast(classified.routes[i]) ? ",fast" : ",refined";
        } else {
            text += classified.staged ? ",," : ",";
        }
        text += '\n';
    });
}

void writeTextTable(QIODevice& out, const QList<QStringList>& rows) {
    std::string text;
    for (const QStringList& row : rows) {
        for (qsizetype c = 0; c < row.size(); ++c) {
            text += c > 0 ? "," : "";
            text += isNumber(row[c].toStdString()) ? quotedField(row[c]) : nameField(row[c], NameOf::Class);
        }
        text += '\n';
    }
    writeBytes(out, byteOrderMarkFor(QString::fromStdString(text)));
    writeBytes(out, text);
}

} // namespace separatrix::app
