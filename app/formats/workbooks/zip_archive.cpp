#include "formats/workbooks/zip_archive.h"

#include <minizip/unzip.h>

#include <algorithm>
#include <array>

namespace separatrix::app {
namespace {

/// minizip's code for matching names in any letter case, as the workbook formats do.
constexpr int anyLetterCase = 2;

unzFile zipOver(QIODevice& device) {
    static constexpr auto deviceOf = [](voidpf stream) { return static_cast<QIODevice*>(stream); };
    zlib_filefunc64_def access{};
    access.opaque = &device;
    access.zopen64_file = [](voidpf opaque, const void*, int) { return opaque; };
    access.zread_file = [](voidpf, voidpf stream, void* buffer, uLong size) {
        const qint64 count = deviceOf(stream)->read(static_cast<char*>(buffer), static_cast<qint64>(size));
        return static_cast<uLong>(std::max<qint64>(count, 0));
    };
    access.ztell64_file = [](voidpf, voidpf stream) {
        return static_cast<ZPOS64_T>(deviceOf(stream)->pos());
    };
    access.zseek64_file = [](voidpf, voidpf stream, ZPOS64_T offset, int origin) {
        QIODevice& file = *deviceOf(stream);
        const qint64 base = origin == ZLIB_FILEFUNC_SEEK_END   ? file.size()
                            : origin == ZLIB_FILEFUNC_SEEK_CUR ? file.pos()
                                                               : 0;
        const bool inside = offset <= static_cast<ZPOS64_T>(file.size() - base);
        return inside && file.seek(base + static_cast<qint64>(offset)) ? 0L : -1L;
    };
    access.zclose_file = access.zerror_file = [](voidpf, voidpf) { return 0; };
    return unzOpen2_64("", &access);
}

} // namespace

/// The archive's current file, as it unpacks.
class ZipArchive::Part : public QIODevice {
public:
    explicit Part(ZipArchive& archive) : archive_(archive) { QIODevice::open(ReadOnly | Unbuffered); }

    bool isSequential() const override { return true; }

protected:
    qint64 readData(char* data, qint64 most) override {
        constexpr qint64 largestPiece = 1 << 16;
        const int count = unzReadCurrentFile(archive_.zip_.get(), data,
                                             static_cast<unsigned>(std::min(most, largestPiece)));
        archive_.unpacked_ += std::max(count, 0);
        archive_.checkSize(archive_.unpacked_);
        archive_.progress_.reached(static_cast<double>(archive_.unpacked_) /
                                   static_cast<double>(std::max(archive_.size_, archive_.unpacked_ + 1)));
        return count > 0 ? count : -1;
    }
    qint64 writeData(const char*, qint64) override { return -1; }

private:
    ZipArchive& archive_;
};

ZipArchive::ZipArchive(const Input& input, const Progress& progress)
    : name_(input.name()), progress_(progress), device_(input.open()), zip_(zipOver(*device_), unzClose) {
    if (!zip_)
        refuseAsDamaged();
    for (int found = unzGoToFirstFile(zip_.get()); found == UNZ_OK; found = unzGoToNextFile(zip_.get())) {
        unz_file_info64 info{};
        std::array<char, 256> part{};
        unzGetCurrentFileInfo64(zip_.get(), &info, part.data(), part.size() - 1, nullptr, 0, nullptr, 0);
        // Pictures are never unpacked.
        if (std::string_view(part.data()).ends_with(".xml"))
            size_ += static_cast<qint64>(std::min<ZPOS64_T>(info.uncompressed_size, maxUnpackedSize + 1));
        checkSize(size_);
    }
}

bool ZipArchive::has(const QString& part) const {
    return unzLocateFile(zip_.get(), part.toUtf8().constData(), anyLetterCase) == UNZ_OK;
}

void ZipArchive::forEachElement(const QString& part, const std::function<void(QXmlStreamReader&)>& visit) {
    if (!has(part) || unzOpenCurrentFile(zip_.get()) != UNZ_OK)
        refuseAsDamaged();
    Part bytes(*this);
    QXmlStreamReader xml(&bytes);
    while (!xml.atEnd())
        if (xml.readNext() == QXmlStreamReader::StartElement)
            visit(xml);
    // Closing compares the checksum.
    if (xml.hasError() || unzCloseCurrentFile(zip_.get()) != UNZ_OK)
        refuseAsDamaged();
}

void ZipArchive::refuseAsDamaged() const {
    throw FileError(name_, tr("This workbook is damaged, or has a password. Open it in the spreadsheet and "
                              "save it again with none."));
}

void ZipArchive::countCellBytes(qint64 size) {
    checkSize(cellBytes_ += size);
}

void ZipArchive::checkSize(qint64 size) const {
    if (size > maxUnpackedSize)
        throw FileError(name_, tr("This workbook unpacks to more than the limit of 512 MB. Save the sheet as "
                                  "“CSV UTF-8”."));
}

} // namespace separatrix::app
