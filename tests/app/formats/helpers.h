#pragma once

#include "formats/reader.h"

#include <QBuffer>
#include <QDir>
#include <QTemporaryDir>

#include <gtest/gtest.h>

#include <bit>

namespace separatrix::app {

/// A file under tests/app/formats.
inline QString testFile(const QString& name) {
    return QStringLiteral(SEPARATRIX_FORMAT_TESTS "/") + name;
}

inline Input textInput(const QByteArray& text) {
    return Input::bytes(text, "test");
}

inline Opened openText(const QByteArray& text, const Choice& choice = {}) {
    return std::get<Opened>(readPoints(textInput(text), choice));
}

inline Opened openPath(const QString& path) {
    return std::get<Opened>(readPoints(Input::file(path)));
}

/// The message of the FileError that `action` throws.
template <class Action>
std::string errorOf(Action action) {
    try {
        action();
    } catch (const FileError& error) {
        return error.message().toStdString();
    }
    return "no error";
}

inline bool mentions(const std::string& text, const std::string& part) {
    return text.find(part) != std::string::npos;
}

inline QByteArray bytesOf(const QString& path) {
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

template <class Write>
QByteArray writtenBy(Write write) {
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    write(buffer);
    return buffer.data();
}

/// Every bit of the points, so that 0 and −0 differ.
inline std::vector<std::uint64_t> bitsOf(const PointList& points) {
    std::vector<std::uint64_t> bits;
    for (const LabelledPoint& point : points)
        bits.insert(bits.end(), {std::bit_cast<std::uint64_t>(point.at.x),
                                 std::bit_cast<std::uint64_t>(point.at.y), point.label == Label::Positive});
    return bits;
}

/// A folder that is removed with all in it.
class Scratch {
public:
    QString path(const QString& name = {}) const { return folder_.filePath(name); }
    QString put(const QString& name, const QByteArray& bytes) const {
        QFile file(path(name));
        EXPECT_TRUE(file.open(QIODevice::WriteOnly) && file.write(bytes) == bytes.size());
        return path(name);
    }
    QStringList entries() const {
        return QDir(folder_.path()).entryList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot);
    }

private:
    QTemporaryDir folder_;
};

} // namespace separatrix::app
