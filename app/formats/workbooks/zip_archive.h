#pragma once

#include "formats/progress.h"
#include "formats/text/input.h"

#include <QXmlStreamReader>

namespace separatrix::app {

/// A sheet of 1,000,000 rows and three columns unpacks to about 130 MB from .xlsx, and 450 MB from .ods.
inline constexpr qint64 maxUnpackedSize = qint64{512} << 20;

/// The XML parts of a workbook. They are parsed as they unpack, so none is ever whole in memory.
class ZipArchive {
    Q_DECLARE_TR_FUNCTIONS(ZipArchive)

public:
    /// Throws FileError if it is damaged, or its XML would unpack to more than maxUnpackedSize.
    ZipArchive(const Input& input, const Progress& progress);

    const QString& name() const { return name_; }
    bool has(const QString& part) const;
    /// Calls `visit` at each start tag, unless an earlier call has read past it. Throws FileError or
    /// Cancelled.
    void forEachElement(const QString& part, const std::function<void(QXmlStreamReader&)>& visit);

    [[noreturn]] void refuseAsDamaged() const;
    /// Counts `size` bytes of cells, which may repeat without end, against the limit. Throws FileError.
    void countCellBytes(qint64 size);

private:
    class Part;
    void checkSize(qint64 size) const;

    QString name_;
    Progress progress_;
    std::unique_ptr<QIODevice> device_;
    std::unique_ptr<void, int (*)(void*)> zip_;
    qint64 size_ = 0; ///< of the XML, unpacked
    qint64 unpacked_ = 0;
    qint64 cellBytes_ = 0;
};

} // namespace separatrix::app
