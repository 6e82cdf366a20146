#include "cli/command.h"

#include "cli/terminal_progress.h"
#include "formats/file_error.h"
#include "language/number_text.h"

#include <QFile>
#include <QFileInfo>

#include <cstdio>

#ifdef Q_OS_WIN
#include <fcntl.h>
#include <io.h>
#endif

namespace separatrix::app {

std::unique_ptr<QCoreApplication> coreApplication(const QCommandLineParser& /*parser*/, int& argc,
                                                  char** argv) {
    return std::make_unique<QCoreApplication>(argc, argv);
}

void writeStandardOutput(const std::function<void(QIODevice&)>& write) {
    TerminalProgress::finish();
#ifdef Q_OS_WIN
    _setmode(_fileno(stdout), _O_BINARY);
#endif
    QFile out;
    out.setObjectName("standard output");
    // Unbuffered, so that every failure shows in the write that meets it.
    if (!out.open(fileno(stdout), QIODevice::WriteOnly | QIODevice::Unbuffered))
        throw FileError(out.objectName(), out.errorString());
    write(out);
}

void printNotes(const QString& file, const QStringList& notes) {
    for (const QString& note : notes)
        printMessage(file + ": " + note);
}

void printMessage(const QString& message) {
    TerminalProgress::printLine("separatrix: " + message);
}

bool isSameFile(const QString& one, const QString& other) {
    return QFileInfo::exists(one) && QFileInfo(one) == QFileInfo(other);
}

std::vector<double> numbersOf(const QCommandLineParser& parser, const QString& option,
                              std::initializer_list<qsizetype> counts) {
    const QStringList parts = parser.value(option).split(u',');
    std::vector<double> numbers;
    for (const QString& part : parts)
        if (const auto number = parseNumber(part.trimmed().toStdString(), DecimalMark::Point))
            numbers.push_back(*number);
    if (std::ssize(numbers) == parts.size() && std::ranges::count(counts, parts.size()) > 0)
        return numbers;
    const qsizetype usual = *counts.begin();
    const QString wanted =
        usual == 1 ? "a number such as 0.5" : QString("%1 numbers with commas between").arg(usual);
    throw UsageError{QString("--%1 takes %2, not \"%3\".").arg(option, wanted, parser.value(option))};
}

} // namespace separatrix::app
