#include "cli/command_line.h"

#include "cli/method_options.h"
#include "cli/point_options.h"
#include "cli/terminal_progress.h"
#include "formats/atomic_write.h"
#include "language/language.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace separatrix::app {
namespace {

enum ExitStatus : int { Done = 0, Failed = 1, BadUsage = 2 };

QList<Command> allCommands() {
    return {analyzeCommand(), classifyCommand(), exportCommand()};
}

std::optional<Command> commandNamed(const QString& name) {
    for (const Command& command : allCommands())
        if (command.name == name)
            return command;
    return std::nullopt;
}

QString synopsisOf(const Command& command) {
    QString text = "separatrix " + command.name + " POINTS";
    for (const auto& [name, description] : command.arguments)
        text += ' ' + name;
    return text + " [options]";
}

void prepareParser(QCommandLineParser& parser, const std::optional<Command>& command) {
    parser.addOptions(command ? command->options + pointOptions() + methodOptions()
                              : pointOptions() + methodOptions());
    parser.addOptions({{{"h", "help"}, "Show this help."}, {{"v", "version"}, "Show the version."}});
    parser.addPositionalArgument("POINTS",
                                 QString("A file of points, - for standard input, or sample:NAME with "
                                         "one of %1.")
                                     .arg(sampleNames().join(u", ")));
    for (const auto& [name, description] : command.value_or(Command{}).arguments)
        parser.addPositionalArgument(name, description);
}

QString helpOf(const QCommandLineParser& parser, const std::optional<Command>& command) {
    QString text = "Usage:\n";
    if (!command)
        text += "  separatrix [POINTS]\n      Open the window.\n";
    for (const Command& each : command ? QList{*command} : allCommands()) {
        text += QString("  %1\n      %2\n").arg(synopsisOf(each), each.summary);
        QStringList own;
        for (const QCommandLineOption& option : each.options)
            own << "--" + option.names().back();
        if (!command)
            text += QString("      For %1, see: separatrix %2 --help\n").arg(own.join(u", "), each.name);
    }
    // The parser's own first line knows nothing of commands, and it gives a one-letter option one dash.
    QString options = parser.helpText().section(u'\n', 1);
    options.replace(QRegularExpression("  (-[xy] <COLUMN>) "), "  -\\1");
    return text + options + "\nExit status: 0 done, 1 bad data or a failed write, 2 bad usage.\n";
}

void printText(const QString& text) {
    writeStandardOutput([&](QIODevice& out) { writeBytes(out, text.toUtf8()); });
}

void dispatch(QStringList arguments, int& argc, char** argv) {
    const std::optional<Command> command = commandNamed(arguments.value(1));
    if (command)
        arguments.removeAt(1);
    QCommandLineParser parser;
    prepareParser(parser, command);
    const bool parsed = parser.parse(arguments);
    if (parser.isSet("help"))
        return printText(helpOf(parser, command));
    if (parser.isSet("version"))
        return printText("separatrix " + QCoreApplication::applicationVersion() + '\n');
    if (!command && arguments.size() > 1 && !arguments[1].startsWith(u'-') &&
        !QFileInfo::exists(arguments[1]))
        throw UsageError{QString("There is no command or file \"%1\".").arg(arguments[1])};
    if (!parsed)
        throw UsageError{parser.errorText()};
    if (!command)
        throw UsageError{
            "A command must come first: analyze, classify or export. The window takes one file and "
            "no options."};
    if (parser.positionalArguments().size() != 1 + command->arguments.size())
        throw UsageError{"The arguments do not fit: " + synopsisOf(*command)};

    const auto application = command->makeApplication(parser, argc, argv);
    installLanguage(QLocale::English);
    const TerminalProgress progress(command->name, parser.positionalArguments());
    command->run(parser);
}

} // namespace

QStringList argumentsOf(int argc, char** argv) {
    // Only an application knows how the system spells them, and which kind is needed depends on what they
    // say.
    const QCoreApplication application(argc, argv);
    return QCoreApplication::arguments();
}

bool isCommandLine(const QStringList& arguments) {
    static const QRegularExpression ownOption("^(--.+|-h|-v)$");
    static const QRegularExpression bareWord(R"(^\w[\w-]*$)");
    const QString first = arguments.value(1);
    if (commandNamed(first) || !arguments.filter(ownOption).empty())
        return true;
    // A misspelt command or a second file deserves a message, not a window. Qt's own options have one dash.
    const bool twoFiles = arguments.size() > 2 && !first.startsWith(u'-') && !arguments[2].startsWith(u'-');
    return twoFiles || (bareWord.match(first).hasMatch() && !QFileInfo::exists(first));
}

int runCommandLine(const QStringList& arguments, int& argc, char** argv) {
    try {
        dispatch(arguments, argc, argv);
        return Done;
    } catch (const UsageError& error) {
        printMessage(error.message + "\nSee: separatrix --help");
        return BadUsage;
    } catch (const DataError& error) {
        printMessage(error.message);
    } catch (const AmbiguousComma& error) {
        printMessage(error.message() + " Say which with --decimal comma or --decimal point.");
    } catch (const WrongEncoding& error) {
        printMessage(error.message() + " Or name its encoding, as in --encoding windows-1251.");
    } catch (const std::bad_alloc&) {
        printMessage("There is not enough memory.");
    } catch (const std::exception& error) {
        printMessage(QString::fromUtf8(error.what()));
    }
    return Failed;
}

} // namespace separatrix::app
