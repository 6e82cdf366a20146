#include "cli/method_options.h"

#include "analysis/calculator.h"
#include "document/method_styles.h"
#include "language/number_text.h"
#include "language/wording.h"

namespace separatrix::app {
namespace {

QString fullName(Method method, const Parameter& parameter) {
    return QString::fromUtf8(nameOf(method)) + '.' + QString::fromUtf8(parameter.name);
}

QString parameterList() {
    QStringList names;
    for (const Method method : allMethods)
        for (const Parameter& parameter : infoOf(method).parameters)
            names << fullName(method, parameter);
    return names.join(u", ");
}

void applySetting(const QString& setting, Parameters& parameters) {
    const QString name = setting.section('=', 0, 0).trimmed();
    const QString text = setting.section('=', 1).trimmed();
    for (const Method method : allMethods) {
        for (const Parameter& parameter : infoOf(method).parameters) {
            if (name != fullName(method, parameter))
                continue;
            const std::optional<double> value = parseNumber(text.toStdString(), DecimalMark::Point);
            if (!value || !parameter.allows(*value))
                throw UsageError{QString("--set %1 takes a %2 from %3 to %4, not \"%5\".")
                                     .arg(name, parameter.whole ? "whole number" : "number",
                                          QString::number(parameter.least), QString::number(parameter.most),
                                          text)};
            return parameters.set(method, parameter.name, *value);
        }
    }
    throw UsageError{
        QString("There is no parameter \"%1\". The parameters are: %2.").arg(name, parameterList())};
}

void applyAllowance(const QString& text, Contents& contents) {
    bool valid = false;
    const std::size_t allowed = text.toULongLong(&valid);
    if (!valid || allowed > maxPoints)
        throw UsageError{
            QString("--allow takes a whole number from 0 to %1, not \"%2\".").arg(maxPoints).arg(text)};
    contents.presentation.allowed = allowed;
}

} // namespace

QStringList methodNames() {
    QStringList names;
    for (const Method method : allMethods)
        names << QString::fromUtf8(nameOf(method));
    return names;
}

Method methodOption(const QCommandLineParser& parser, const QStringList& others) {
    if (const std::optional<Method> method = methodNamed(parser.value("method").toStdString()))
        return *method;
    throw UsageError{QString("There is no method \"%1\". The methods are: %2.")
                         .arg(parser.value("method"), (methodNames() + others).join(u", "))};
}

QList<QCommandLineOption> methodOptions() {
    return {
        {"allow",
         "The errors that a line may make and still count as good; by default a few more than the fewest.",
         "K"},
        {"set", QString("A method's parameter, one of: %1. It may be repeated.").arg(parameterList()),
         "METHOD.NAME=VALUE"}};
}

void applyMethodOptions(const QCommandLineParser& parser, Contents& contents) {
    for (const QString& setting : parser.values("set"))
        applySetting(setting, contents.presentation.parameters);
    if (parser.isSet("allow"))
        applyAllowance(parser.value("allow"), contents);
}

void checkAllowance(const QCommandLineParser& parser, const Contents& contents) {
    if (!parser.isSet("allow"))
        return;
    const Outcome<Allowance> allowance = analyse(contents, {Product::Allowance}).allowance;
    if (allowance && allowance->allowed > contents.presentation.allowed)
        throw DataError{QString("--allow %1 is too few: %2.")
                            .arg(parser.value("allow"), Wording::fewest(allowance->fewest))};
}

void noteSwamping(const Contents& contents, std::span<const Method> methods) {
    if (std::ranges::none_of(methods, [](Method method) { return infoOf(method).measuresDistance; }))
        return;
    if (const std::optional<QString> note =
            Wording::swamping(analyse(contents, {}).data, contents.setup.names))
        printMessage(*note + " --standardize gives both axes a say.");
}

} // namespace separatrix::app
