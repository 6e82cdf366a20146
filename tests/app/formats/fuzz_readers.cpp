#include "formats/reader.h"

#include <separatrix/study.h>

#include <QBuffer>

#include <cstdlib>

namespace {

using namespace separatrix;
using namespace separatrix::app;

void require(bool holds) {
    if (!holds)
        std::abort();
}

/// Whatever opens must be valid data, and must come back from a document unchanged.
void checkOpened(const Contents& contents) {
    const Study study(Dataset(spanOf(contents.points), contents.setup.metric), contents.setup.frame);
    QBuffer saved;
    saved.open(QIODevice::WriteOnly);
    infoOf(Format::Document).write(saved, contents, {});
    try {
        require(std::get<Opened>(readPoints(Input::bytes(saved.data(), "saved"))).contents == contents);
    } catch (const FileError&) {
        require(false);
    }
}

void readAsPoints(const Input& input) {
    ReadResult result = readPoints(input);
    if (const auto* choices = std::get_if<Choices>(&result)) {
        checkOpened(choices->preview(choices->suggestion));
        result = readPoints(input, Choice(choices->suggestion));
    }
    if (const auto* opened = std::get_if<Opened>(&result)) {
        checkOpened(opened->contents);
        readQueries(input, opened->contents.setup.names, opened->layout);
    }
}

template <class Read>
void allowingRefusal(Read read) {
    try {
        read();
    } catch (const FileError& error) {
        require(!error.cause().isEmpty());
    }
}

} // namespace

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer fixes the name.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    const QByteArray bytes(reinterpret_cast<const char*>(data), static_cast<qsizetype>(size));
    const Input input = Input::bytes(bytes, "fuzz");
    allowingRefusal([&] { readAsPoints(input); });
    allowingRefusal([&] { readQueries(input, {}); });
    allowingRefusal([&] { readPasted(QString::fromUtf8(bytes), contentsOf({{{1, 2}, Label::Positive}})); });
    return 0;
}
