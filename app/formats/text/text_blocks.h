#pragma once

#include "formats/text/input.h"

#include <QStringConverter>

#include <optional>
#include <string>

namespace separatrix::app {

/// Whole lines of UTF-8, each ending in a line feed.
struct TextBlock {
    std::string text;
    qint64 firstLine = 1;
};

/// Calls `visit` with each line, less its line feed, and its number, until it returns false.
template <class Visit>
void forEachLine(const TextBlock& block, Visit visit) {
    std::string_view rest = block.text;
    for (qint64 number = block.firstLine; !rest.empty(); ++number) {
        const std::size_t end = rest.find('\n');
        if (!visit(rest.substr(0, end), number))
            return;
        rest.remove_prefix(end + 1);
    }
}

/// Reads an input as text, a block at a time, so that its size never matters.
class TextBlocks {
    Q_DECLARE_TR_FUNCTIONS(TextBlocks)

public:
    /// The lines before `firstLine` are passed over.
    explicit TextBlocks(const Input& input, qint64 firstLine = 1);

    /// Nothing at the end. A block does not end inside a quoted field. Throws FileError for what is not text.
    std::optional<TextBlock> next();
    double fractionRead() const;

    /// The first lines, enough to tell the format and the layout by.
    static TextBlock headOf(const Input& input);
    static constexpr qint64 mostHeadLines = 1000;

private:
    void refuseBinary(const QByteArray& start) const;
    [[noreturn]] void refuseEncoding(qint64 line) const;
    void readMore();
    void append(QByteArrayView bytes);
    std::size_t endOfBlock() const;

    QString name_;
    std::unique_ptr<QIODevice> device_;
    bool marked_; ///< whether a byte-order mark gives the encoding
    QByteArray encoding_;
    QStringDecoder decoder_;
    QStringEncoder encoder_{QStringConverter::Utf8};
    QByteArray bytes_;
    qint64 lastCount_ = 0; ///< how many of them are the file's
    QString decoded_;
    std::string pending_;
    qint64 line_ = 1;
    qint64 firstLine_;
    bool afterReturn_ = false;
    bool ended_ = false;
};

} // namespace separatrix::app
