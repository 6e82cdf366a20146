#pragma once

#include <QCommandLineParser>
#include <QCoreApplication>
#include <QIODevice>

#include <functional>
#include <memory>

namespace separatrix::app {

/// Bad usage: exit status 2.
struct UsageError {
    QString message;
};

/// The data does not allow what was asked: exit status 1, as for FileError.
struct DataError {
    QString message;
};

/// The application object of a command that draws nothing.
std::unique_ptr<QCoreApplication> coreApplication(const QCommandLineParser& parser, int& argc, char** argv);

struct Command {
    QString name;
    QString summary;
    QList<std::pair<QString, QString>> arguments; ///< each with its description; POINTS comes before them
    QList<QCommandLineOption> options;            ///< besides pointOptions()
    /// The positional arguments are POINTS and then `arguments`, all present.
    void (*run)(const QCommandLineParser&);
    decltype(&coreApplication) makeApplication = coreApplication;
};

Command analyzeCommand();
Command classifyCommand();
Command exportCommand();

/// Throws FileError if not all that `write` gives reaches standard output.
void writeStandardOutput(const std::function<void(QIODevice&)>& write);
/// To standard error, each after the name of the file that it is about.
void printNotes(const QString& file, const QStringList& notes);
void printMessage(const QString& message);

/// Whether both name one file that exists.
bool isSameFile(const QString& one, const QString& other);

/// The comma-separated numbers that follow --`option`, as many as one of `counts`. Throws UsageError.
std::vector<double> numbersOf(const QCommandLineParser& parser, const QString& option,
                              std::initializer_list<qsizetype> counts);

} // namespace separatrix::app
