#include "formats/input.h"

#include <QBuffer>
#include <QFile>
#include <QFileInfo>
#include <QLocale>

namespace separatrix::app {

Input Input::file(const QString& path) {
    const QFileInfo info(path);
    if (info.exists() && !info.isFile() && !info.isDir()) {
        QFile pipe(path);
        pipe.open(QIODevice::ReadOnly);
        return drained(pipe, path);
    }
    Input input;
    input.name_ = input.path_ = path;
    return input;
}

Input Input::standardInput() {
    QFile pipe;
    pipe.open(stdin, QIODevice::ReadOnly);
    return drained(pipe, tr("standard input"));
}

Input Input::pasted(const QString& text) {
    Input input = bytes(text.toUtf8(), tr("pasted text"));
    // A spreadsheet copies numbers as the system shows them.
    input.decimalMark_ = QLocale::system().decimalPoint() == u',' ? DecimalMark::Comma : DecimalMark::Point;
    return input;
}

Input Input::bytes(QByteArray bytes, QString name) {
    Input input;
    input.bytes_ = std::move(bytes);
    input.name_ = std::move(name);
    return input;
}

Input Input::drained(QIODevice& pipe, const QString& name) {
    QByteArray all;
    QByteArray piece(1 << 20, Qt::Uninitialized);
    while (const qint64 count = pipe.isOpen() ? pipe.read(piece.data(), piece.size()) : -1) {
        if (count < 0)
            throw FileError(name, tr("It cannot be read: %1.").arg(pipe.errorString()));
        checkSize(all.size() + count, name);
        all.append(piece.constData(), count);
    }
    return bytes(std::move(all), name);
}

void Input::checkSize(qint64 size, const QString& name) {
    if (size > maxFileSize)
        throw FileError(name, tr("It is larger than the limit of 1 GB. Save fewer rows or columns."));
}

std::unique_ptr<QIODevice> Input::open() const {
    if (path_.isEmpty()) {
        auto buffer = std::make_unique<QBuffer>();
        buffer->setData(bytes_);
        buffer->open(QIODevice::ReadOnly);
        return buffer;
    }
    if (QFileInfo(path_).isDir())
        throw FileError(name_, tr("This is a folder. Choose a file in it."));
    auto file = std::make_unique<QFile>(path_);
    if (!file->open(QIODevice::ReadOnly))
        throw FileError(name_, tr("It cannot be read: %1.").arg(file->errorString()));
    checkSize(file->size(), name_);
    return file;
}

} // namespace separatrix::app
