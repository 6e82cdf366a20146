#pragma once

#include <QCoreApplication>
#include <QString>

#include <exception>

namespace separatrix::app {

/// The one exception of every reader and writer, besides Cancelled.
class FileError : public std::exception {
    Q_DECLARE_TR_FUNCTIONS(FileError)

public:
    /// Lines count from 1; 0 means the file as a whole.
    FileError(QString file, QString cause, qint64 line = 0);

    const QString& file() const { return file_; }
    const QString& cause() const { return cause_; }
    qint64 line() const { return line_; }
    /// File, line and cause, for the user.
    QString message() const;
    const char* what() const noexcept override { return what_.constData(); }

private:
    QString file_;
    QString cause_;
    qint64 line_;
    QByteArray what_;
};

/// A number such as "1,234", in an input that does not show which decimal mark it uses.
class AmbiguousComma : public FileError {
public:
    using FileError::FileError;
};

/// Bytes that are not text in the encoding that was named, or in UTF-8 if none was.
class WrongEncoding : public FileError {
public:
    WrongEncoding(QString file, QString cause, qint64 line, QByteArray sample)
        : FileError(std::move(file), std::move(cause), line), sample_(std::move(sample)) {}

    /// Some lines with bytes outside ASCII, to try encodings on.
    const QByteArray& sample() const { return sample_; }

private:
    QByteArray sample_;
};

} // namespace separatrix::app
