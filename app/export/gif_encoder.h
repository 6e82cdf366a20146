#pragma once

#include <QCoreApplication>
#include <QIODevice>
#include <QImage>

#include <chrono>
#include <memory>

namespace separatrix::app {

/// Writes a looping GIF a frame at a time. Every function throws FileError; use it inside writeAtomically().
class GifEncoder {
    Q_DECLARE_TR_FUNCTIONS(GifEncoder)

public:
    explicit GifEncoder(QIODevice& out);
    ~GifEncoder();

    /// Frames are opaque and have the size of the first. `delay` is how long this one shows.
    void addFrame(const QImage& frame, std::chrono::milliseconds delay);
    /// Completes the file, which must have a frame.
    void finish();

private:
    struct State;
    std::unique_ptr<State> state_;
};

} // namespace separatrix::app
