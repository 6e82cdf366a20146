#include "formats/text/text_blocks.h"

#include <algorithm>

namespace separatrix::app {
namespace {

constexpr qint64 blockSize = qint64{1} << 18;
constexpr std::size_t longestLine = std::size_t{1} << 24;

qint64 countOf(std::string_view text, char wanted) {
    qint64 count = 0;
    for (std::size_t at = text.find(wanted); at != std::string_view::npos; at = text.find(wanted, at + 1))
        ++count;
    return count;
}

/// Where the line after the first `count` begins, or the end.
std::size_t offsetAfterLines(std::string_view text, qint64 count) {
    std::size_t offset = 0;
    for (; count > 0 && offset < text.size(); --count)
        offset = text.find('\n', offset) + 1;
    return offset;
}

QByteArray encodingOf(const Input& input, QIODevice& device) {
    if (const auto marked = QStringConverter::encodingForData(device.peek(4)))
        return QStringConverter::nameForEncoding(*marked);
    return input.encoding().isEmpty() ? "UTF-8" : input.encoding().toUtf8();
}

} // namespace

TextBlocks::TextBlocks(const Input& input, qint64 firstLine)
    : name_(input.name()),
      device_(input.open()),
      marked_(QStringConverter::encodingForData(device_->peek(4))),
      encoding_(encodingOf(input, *device_)),
      decoder_(encoding_.constData()),
      bytes_(std::clamp<qint64>(device_->size(), 64, blockSize), Qt::Uninitialized),
      firstLine_(firstLine) {
    refuseBinary(device_->peek(4));
    if (!decoder_.isValid())
        throw FileError(name_, tr("There is no encoding “%1”.").arg(input.encoding()));
}

void TextBlocks::refuseBinary(const QByteArray& start) const {
    if (start == "\xd0\xcf\x11\xe0")
        throw FileError(name_,
                        tr("This is an old workbook, or one with a password. In the spreadsheet, save it "
                           "as .xlsx with no password, or copy its cells and paste them here."));
    if (start.startsWith("\x1f\x8b"))
        throw FileError(name_, tr("This file is compressed. Unpack it first."));
}

void TextBlocks::refuseEncoding(qint64 line) const {
    const QByteArray bytes = bytes_.first(lastCount_);
    const QString cause =
        encoding_.startsWith("UTF-")
            ? tr("This is not Unicode text. Save it again as UTF-8 (in a spreadsheet, as “CSV UTF-8”).")
            : tr("This is not text in the encoding %1.").arg(QString::fromUtf8(encoding_));
    // No encoding that the user could name would help.
    if (marked_ || bytes.contains('\0'))
        throw FileError(name_, cause, line);
    constexpr qsizetype mostLines = 20;
    constexpr qsizetype longestShown = 500;
    QByteArrayList sample;
    for (const QByteArray& text : QByteArray(bytes).replace('\r', '\n').split('\n'))
        if (sample.size() < mostLines && std::ranges::any_of(text, [](char c) { return (c & 0x80) != 0; }))
            sample << text.left(longestShown);
    throw WrongEncoding(name_, cause, line, sample.join('\n'));
}

void TextBlocks::readMore() {
    const qint64 count = device_->read(bytes_.data(), bytes_.size());
    if (count < 0)
        throw FileError(name_, Input::tr("It cannot be read: %1.").arg(device_->errorString()));
    ended_ = count == 0;
    lastCount_ = ended_ ? lastCount_ : count;
    // The added line feed ends the last line, and shows up a character that the file cuts short.
    if (ended_)
        append(QByteArray(QStringEncoder(encoding_.constData()).encode(u"\n")));
    else
        append({bytes_.constData(), count});
}

void TextBlocks::append(QByteArrayView bytes) {
    decoded_.resize(decoder_.requiredSpace(bytes.size()));
    const QStringView text(decoded_.constData(), decoder_.appendToBuffer(decoded_.data(), bytes));
    const std::size_t start = pending_.size();
    pending_.resize(start + static_cast<std::size_t>(encoder_.requiredSpace(text.size() + 1)));
    pending_.resize(
        static_cast<std::size_t>(encoder_.appendToBuffer(&pending_[start], text) - pending_.data()));

    if (afterReturn_ || pending_.find('\r', start) != std::string::npos) {
        std::size_t kept = start;
        bool afterReturn = afterReturn_;
        for (const char c : std::string_view(pending_).substr(start)) {
            if (c != '\n' || !afterReturn)
                pending_[kept++] = c == '\r' ? '\n' : c;
            afterReturn = c == '\r';
        }
        afterReturn_ = afterReturn;
        pending_.resize(kept);
    }

    const auto lineAt = [&](std::size_t at) {
        return line_ + countOf(std::string_view(pending_).substr(0, at), '\n');
    };
    if (decoder_.hasError() || encoder_.hasError())
        refuseEncoding(lineAt(pending_.find("\ufffd", start)));
    if (const std::size_t nul = pending_.find('\0', start); nul != std::string::npos)
        throw FileError(
            name_, tr("There is a NUL character here, so this is not plain text. Save it again as UTF-8."),
            lineAt(nul));
}

std::size_t TextBlocks::endOfBlock() const {
    if (ended_)
        return pending_.size();
    const std::string_view lines = std::string_view(pending_).substr(0, pending_.rfind('\n') + 1);
    std::string_view closed = lines;
    for (qint64 quotes = countOf(lines, '"'); quotes % 2 != 0;) {
        const std::size_t start = closed.rfind('\n', closed.rfind('"')) + 1;
        quotes -= countOf(closed.substr(start), '"');
        closed = closed.substr(0, start);
    }
    // A quote that stays open for this long is a stray one, such as that of inches.
    return closed.empty() && lines.size() > 4 * blockSize ? lines.size() : closed.size();
}

std::optional<TextBlock> TextBlocks::next() {
    while (!ended_) {
        readMore();
        const std::size_t end = endOfBlock();
        if (end == 0 && pending_.size() > longestLine)
            throw FileError(name_, tr("This line is longer than 16 MB, so the file is not a table."), line_);
        if (end == 0)
            continue;
        TextBlock block{pending_.substr(0, end), line_};
        pending_.erase(0, end);
        line_ += countOf(block.text, '\n');
        if (line_ <= firstLine_)
            continue;
        block.text.erase(0, offsetAfterLines(block.text, firstLine_ - block.firstLine));
        block.firstLine = std::max(block.firstLine, firstLine_);
        return block;
    }
    return std::nullopt;
}

double TextBlocks::fractionRead() const {
    return static_cast<double>(device_->pos()) / static_cast<double>(std::max<qint64>(device_->size(), 1));
}

TextBlock TextBlocks::headOf(const Input& input) {
    constexpr qint64 fewestLines = 8;
    TextBlocks blocks(input);
    TextBlock head;
    while (blocks.line_ <= fewestLines || head.text.size() < blockSize / 2) {
        const auto block = blocks.next();
        if (!block)
            break;
        head.text += block->text;
    }
    head.text.resize(offsetAfterLines(head.text, mostHeadLines));
    return head;
}

} // namespace separatrix::app
