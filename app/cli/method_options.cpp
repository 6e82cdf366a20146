#include "cli/method_options.h"

#include "formats/text/number_text.h"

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

} // namespace

QList<QCommandLineOption> methodOptions() {
    return {{"set", QString("A method's parameter, one of: %1. It may be repeated.").arg(parameterList()),
             "METHOD.NAME=VALUE"}};
}

void applyMethodOptions(const QCommandLineParser& parser, Contents& contents) {
    for (const QString& setting : parser.values("set"))
        applySetting(setting, contents.presentation.parameters);
}

} // namespace separatrix::app
