#pragma once

#include "formats/file_error.h"
#include "language/number_text.h"

#include <QTemporaryFile>

#include <memory>

namespace separatrix::app {

inline constexpr qint64 maxFileSize = qint64{1} << 30;

/// Bytes that can be read more than once: first to list the choices, then with one of them.
class Input {
    Q_DECLARE_TR_FUNCTIONS(Input)

public:
    /// A pipe is read to its end at once, which can throw FileError; a plain file is not touched yet.
    static Input file(const QString& path);
    /// Reads it to its end. Throws FileError.
    static Input standardInput();
    static Input pasted(const QString& text);
    static Input bytes(QByteArray bytes, QString name);

    /// For messages.
    const QString& name() const { return name_; }
    /// Empty unless this is a plain file.
    const QString& path() const { return path_; }
    /// What the user has said. It wins over whatever the numbers show.
    DecimalMark decimalMark() const { return decimalMark_; }
    /// What is usual where the text came from, for numbers that do not show their mark.
    DecimalMark usualMark() const { return usualMark_; }
    void setDecimalMark(DecimalMark mark) { decimalMark_ = mark; }
    /// Throws FileError for a file that is unreadable or larger than maxFileSize.
    std::unique_ptr<QIODevice> open() const;

private:
    Input() = default;
    static Input drained(QIODevice& pipe, const QString& name);
    void moveBytesToSpool();
    static void checkSize(qint64 size, const QString& name);

    QString name_;
    QString path_;
    QByteArray bytes_;
    std::shared_ptr<QTemporaryFile> spool_; ///< in place of the bytes, for a long pipe
    DecimalMark decimalMark_ = DecimalMark::Unknown;
    DecimalMark usualMark_ = DecimalMark::Unknown;
};

} // namespace separatrix::app
