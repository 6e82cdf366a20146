#include "formats/tables/arff.h"

#include "formats/text/cell_text.h"

#include <QSet>

#include <charconv>

namespace separatrix::app {
namespace {

/// Cuts one line into values. ARFF is not CSV: it has two kinds of quote, escapes, braces and comments.
class ArffLine {
    Q_DECLARE_TR_FUNCTIONS(ArffLine)

public:
    ArffLine(std::string_view text, const QString& file, qint64 number)
        : rest_(text.starts_with("```") ? "" : text), file_(file), number_(number) {
        unescaped_.reserve(text.find('\\') == std::string_view::npos ? 0 : text.size());
    }

    [[noreturn]] void fail(const QString& cause) const { throw FileError(file_, cause, number_); }

    bool atEnd() {
        rest_.remove_prefix(std::min(rest_.find_first_not_of(" \t"), rest_.size()));
        return rest_.empty() || rest_[0] == '%';
    }

    bool take(char sign) {
        if (atEnd() || rest_[0] != sign)
            return false;
        rest_.remove_prefix(1);
        return true;
    }

    /// The view lives as long as this object and the line's text.
    std::string_view value() {
        if (take('\''))
            return quoted('\'');
        if (take('"'))
            return quoted('"');
        const std::string_view word = rest_.substr(0, rest_.find_first_of(" \t,{}%"));
        rest_.remove_prefix(word.size());
        return word;
    }

    QString keyword() { return QString::fromUtf8(value()).toLower(); }

private:
    // lupdate would take the namespace of a qualified return type for the context of the message.
    using Text = std::string_view;

    Text quoted(char quote) {
        std::size_t end = 0;
        while (end < rest_.size() && rest_[end] != quote)
            end += rest_[end] == '\\' ? 2 : 1;
        if (end >= rest_.size())
            fail(tr("A quote opens here and is not closed. Close it or remove it."));
        const std::string_view inside = rest_.substr(0, end);
        rest_.remove_prefix(end + 1);
        if (inside.find('\\') == std::string_view::npos)
            return trimmedCell(inside);
        const std::size_t start = unescaped_.size();
        for (std::size_t i = 0; i < inside.size(); ++i) {
            const bool escaped = inside[i] == '\\';
            const char c = inside[escaped ? ++i : i];
            unescaped_ += escaped && (c == 'n' || c == 'r' || c == 't') ? ' ' : c;
        }
        return trimmedCell(std::string_view(unescaped_).substr(start));
    }

    std::string_view rest_;
    const QString& file_;
    qint64 number_;
    std::string unescaped_; ///< reserved once, so that views into it stay valid
};

Column arffAttribute(ArffLine& line) {
    Column column{.title = QString::fromUtf8(line.value()), .role = Column::Role::Category};
    if (line.take('{')) {
        column.omitted = line.value();
        column.declare(column.omitted);
        while (line.take(','))
            column.declare(line.value());
        return column;
    }
    // KEEL puts a range after the type.
    const QString type = line.keyword().section(u'[', 0, 0);
    if (type == u"numeric" || type == u"real" || type == u"integer")
        return {.title = column.title, .omitted = "0"};
    if (type != u"string" && type != u"date")
        line.fail(ArffLine::tr("The type “%1” cannot be read. Use numeric, string, date or a list in braces.")
                      .arg(excerptOf(type.toStdString())));
    return column;
}

void readSparseRow(ArffLine& line, std::size_t width, std::vector<Cell>& cells) {
    while (!line.take('}')) {
        const std::string_view word = line.value();
        std::size_t index = width;
        const char* const end = std::from_chars(word.data(), word.data() + word.size(), index).ptr;
        if (end != word.data() + word.size() || index >= width ||
            (!cells.empty() && index <= cells.back().column))
            line.fail(
                ArffLine::tr("A sparse row lists attribute numbers in rising order, each with its value, "
                             "and ends with a brace."));
        cells.push_back({index, line.value()});
        line.take(',');
    }
}

void readDenseRow(ArffLine& line, std::size_t width, std::vector<Cell>& cells) {
    // A brace starts the row's weight, which no method here uses.
    while (cells.size() <= width && !line.atEnd() && !line.take('{')) {
        cells.push_back({cells.size(), line.value()});
        if (line.take(',') && line.atEnd() && cells.size() < width)
            cells.push_back({cells.size(), {}});
    }
    if (cells.size() != width)
        line.fail(
            ArffLine::tr("This row does not have one value for each of the %Ln attribute(s). Write ? for "
                         "a missing value.",
                         nullptr, static_cast<int>(width)));
}

bool looksLikeArff(const TextBlock& head) {
    QByteArray start;
    forEachLine(head, [&](std::string_view text, qint64) {
        start = QByteArray::fromStdString(std::string(trimmedCell(text).substr(0, 10))).toLower();
        return start.isEmpty() || start.startsWith('%') || start.startsWith("```");
    });
    return start.startsWith("@relation") || start == "@attribute";
}

/// KEEL lists the attributes to learn from, and names the class.
void readKeelRoles(ArffLine& line, bool outputs, std::vector<Column>& columns) {
    QSet<QString> listed;
    do
        listed << QString::fromUtf8(line.value());
    while (line.take(','));
    for (Column& column : columns) {
        if (outputs && listed.contains(column.title))
            column.role = Column::Role::Label;
        else if (!outputs && !listed.contains(column.title) && column.role == Column::Role::Unstated)
            column.role = Column::Role::Ignored;
    }
}

void readDeclarations(Table& table, const Progress& progress) {
    TextBlocks blocks(table.input);
    bool ended = false;
    while (!ended) {
        progress.reached(blocks.fractionRead());
        const auto block = blocks.next();
        if (!block)
            throw FileError(table.input.name(), ArffLine::tr("The line @data is missing."));
        forEachLine(*block, [&](std::string_view text, qint64 number) {
            ArffLine line(text, table.input.name(), number);
            if (line.atEnd())
                return true;
            const QString keyword = line.keyword();
            ended = keyword == u"@data";
            if (keyword == u"@attribute")
                table.columns.push_back(arffAttribute(line));
            else if (keyword.startsWith(u"@input") || keyword.startsWith(u"@output"))
                readKeelRoles(line, keyword.startsWith(u"@output"), table.columns);
            else if (!ended && keyword != u"@relation")
                line.fail(ArffLine::tr("This line should start with @relation, @attribute or @data."));
            table.checkColumnCount(table.columns.size(), number);
            table.firstLine = number + 1;
            return !ended;
        });
    }
}

} // namespace

std::optional<Table> arffTable(const Input& input, const TextBlock& head, const Progress& progress) {
    if (!looksLikeArff(head))
        return std::nullopt;
    Table table{.input = input, .format = Format::Arff};
    readDeclarations(table, progress);
    table.nameColumns(ArffLine::tr("attribute %1"));
    table.split = [width = table.columns.size(), file = input.name()](TextBlock& block,
                                                                      const RowVisitor& visit) {
        std::vector<Cell> cells;
        forEachLine(block, [&](std::string_view text, qint64 number) {
            ArffLine line(text, file, number);
            if (line.atEnd())
                return true;
            cells.clear();
            (line.take('{') ? readSparseRow : readDenseRow)(line, width, cells);
            visit({number, cells});
            return true;
        });
        return true;
    };
    return table;
}

} // namespace separatrix::app
