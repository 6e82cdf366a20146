#pragma once

#include "formats/file_error.h"
#include "language/number_text.h"

#include <QDateTime>
#include <QTemporaryFile>

#include <memory>
#include <vector>

namespace separatrix::app {

inline constexpr qint64 maxFileSize = qint64{1} << 30;

struct Worksheet;

/// Which sheet of a workbook to read.
struct SheetWish {
    QString name;       ///< or its number from 1; empty for the only one that holds data
    bool strict = true; ///< false if it was given for another file, and this one need not have it
};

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
    /// As the user named it, for text with no byte-order mark. Empty for UTF-8.
    const QString& encoding() const { return encoding_; }
    void setEncoding(QString name) { encoding_ = std::move(name); }
    const SheetWish& sheet() const { return sheet_; }
    void setSheet(SheetWish sheet) { sheet_ = std::move(sheet); }
    /// The sheets of a workbook, once it is unpacked. Copies share them, since unpacking is slow.
    std::vector<Worksheet>& worksheets() const { return *worksheets_; }

    /// Reads a small file into memory, so that it can be read again after it is moved or changed. Throws
    /// FileError.
    void hold();
    /// When a plain file had last been changed, as it was first met.
    const QDateTime& fileTime() const { return fileTime_; }
    /// Throws FileError for a file that is unreadable or larger than maxFileSize.
    std::unique_ptr<QIODevice> open() const;

private:
    Input();
    static Input drained(QIODevice& pipe, const QString& name);
    void moveBytesToSpool();
    static void checkSize(qint64 size, const QString& name);

    QString name_;
    QString path_;
    QDateTime fileTime_;
    QByteArray bytes_;
    std::shared_ptr<QTemporaryFile> spool_; ///< in place of the bytes, for a long pipe
    DecimalMark decimalMark_ = DecimalMark::Unknown;
    DecimalMark usualMark_ = DecimalMark::Unknown;
    QString encoding_;
    SheetWish sheet_;
    std::shared_ptr<std::vector<Worksheet>> worksheets_;
};

} // namespace separatrix::app
