#include "formats/text/input.h"

#include "formats/workbooks/worksheet.h"

#include <QBuffer>
#include <QFile>
#include <QFileInfo>
#include <QLocale>

#ifdef Q_OS_WIN
#include <fcntl.h>
#include <io.h>
#endif

namespace separatrix::app {

Input::Input() : worksheets_(std::make_shared<std::vector<Worksheet>>()) {}

Input Input::file(const QString& path) {
    const QFileInfo info(path);
    if (info.exists() && !info.isFile() && !info.isDir()) {
        QFile pipe(path);
        pipe.open(QIODevice::ReadOnly);
        return drained(pipe, path);
    }
    Input input;
    input.name_ = input.path_ = path;
    input.fileTime_ = info.lastModified();
    return input;
}

Input Input::standardInput() {
#ifdef Q_OS_WIN
    _setmode(_fileno(stdin), _O_BINARY);
#endif
    QFile pipe;
    pipe.open(stdin, QIODevice::ReadOnly);
    return drained(pipe, tr("standard input"));
}

Input Input::pasted(const QString& text) {
    Input input = bytes(text.toUtf8(), tr("pasted text"));
    // A spreadsheet copies numbers as the system shows them.
    input.usualMark_ = QLocale::system().decimalPoint() == u',' ? DecimalMark::Comma : DecimalMark::Point;
    return input;
}

Input Input::bytes(QByteArray bytes, QString name) {
    Input input;
    input.bytes_ = std::move(bytes);
    input.name_ = std::move(name);
    return input;
}

Input Input::drained(QIODevice& pipe, const QString& name) {
    constexpr qint64 mostInMemory = qint64{64} << 20;
    Input input = bytes({}, name);
    QByteArray piece(1 << 20, Qt::Uninitialized);
    qint64 total = 0;
    while (const qint64 count = pipe.isOpen() ? pipe.read(piece.data(), piece.size()) : -1) {
        if (count < 0)
            throw FileError(name, tr("It cannot be read: %1.").arg(pipe.errorString()));
        checkSize(total += count, name);
        input.bytes_.append(piece.constData(), count);
        if (total > mostInMemory)
            input.moveBytesToSpool();
    }
    return input;
}

void Input::moveBytesToSpool() {
    if (!spool_)
        spool_ = std::make_shared<QTemporaryFile>();
    if ((!spool_->isOpen() && !spool_->open()) || spool_->write(bytes_) != bytes_.size() || !spool_->flush())
        throw FileError(name_, tr("It does not fit in a temporary file: %1.").arg(spool_->errorString()));
    bytes_.resize(0);
}

void Input::checkSize(qint64 size, const QString& name) {
    if (size > maxFileSize)
        throw FileError(name, tr("It is larger than the limit of 1 GB. Save fewer rows or columns."));
}

void Input::hold() {
    // Some 400,000 rows. More would cost a noticeable share of memory for as long as the points are open.
    constexpr qint64 mostHeld = qint64{16} << 20;
    const std::unique_ptr<QIODevice> file = open();
    if (spool_ || file->size() > mostHeld)
        return;
    // After a failed read nothing is held, and the next one reports it.
    if (QByteArray all = file->readAll(); all.size() == file->size())
        bytes_ = std::move(all);
}

std::unique_ptr<QIODevice> Input::open() const {
    if ((path_.isEmpty() || !bytes_.isEmpty()) && !spool_) {
        auto buffer = std::make_unique<QBuffer>();
        buffer->setData(bytes_);
        buffer->open(QIODevice::ReadOnly);
        return buffer;
    }
    if (QFileInfo(path_).isDir())
        throw FileError(name_, tr("This is a folder. Choose a file in it."));
    auto file = std::make_unique<QFile>(spool_ ? spool_->fileName() : path_);
    if (!file->open(QIODevice::ReadOnly))
        throw FileError(name_, tr("It cannot be read: %1.").arg(file->errorString()));
    checkSize(file->size(), name_);
    return file;
}

} // namespace separatrix::app
