#pragma once

#include "fixture.h"

namespace separatrix::app {

/// A window that can be killed and started again. It leaves the recovery folder empty.
class KeptWork : public Window {
protected:
    void TearDown() override {
        Window::TearDown();
        for (const QFileInfo& file : recoveryFiles())
            QFile::remove(file.filePath());
    }

    static QFileInfoList recoveryFiles() {
        return QDir(defaultRecoveryFolder()).entryInfoList({"*.separatrix"});
    }

    static QList<PointList> recoverable() {
        QList<PointList> sets;
        for (const QFileInfo& file : recoveryFiles())
            sets << openPath(file.filePath()).contents.points;
        return sets;
    }

    /// Leaves the disk as a kill would once the autosave's delay has passed, and starts again.
    void kill() {
        window().autosave().keepNow();
        QMap<QString, QByteArray> left;
        for (const QFileInfo& file : recoveryFiles())
            left[file.filePath()] = bytesOf(file.filePath());
        restart([&] {
            for (const auto& [path, bytes] : left.asKeyValueRange()) {
                QFile file(path);
                EXPECT_TRUE(file.open(QIODevice::WriteOnly) && file.write(bytes) == bytes.size());
            }
        });
    }

    void restore() const {
        find<QPushButton>(find<QFrame>("recovery")).click();
        settle();
    }

    QString plainCsv() const { return scratch.put("m.csv", bytesOf(testFile("cases/clean.csv"))); }
};

/// SEPARATRIX_MONKEYS asks for more seeds than the usual three.
inline auto monkeySeeds() {
    return testing::Range(
        0U, std::max(3U, static_cast<unsigned>(qEnvironmentVariableIntValue("SEPARATRIX_MONKEYS"))));
}

} // namespace separatrix::app
