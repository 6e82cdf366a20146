#include "formats/file_error.h"

namespace separatrix::app {

FileError::FileError(QString file, QString cause, qint64 line)
    : file_(std::move(file)), cause_(std::move(cause)), line_(line), what_(message().toUtf8()) {}

QString FileError::message() const {
    if (line_ == 0)
        return tr("%1: %2").arg(file_, cause_);
    return tr("%1, line %2: %3").arg(file_, QString::number(line_), cause_);
}

} // namespace separatrix::app
