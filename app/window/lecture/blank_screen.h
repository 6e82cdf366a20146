#pragma once

#include <QWidget>

namespace separatrix::app {

/// Covers a window in black. The next key or click only uncovers it, so that nothing changes unseen.
class BlankScreen : public QWidget {
    Q_OBJECT

public:
    /// It shows at once, and deletes itself.
    explicit BlankScreen(QWidget& window);

protected:
    bool event(QEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;
};

} // namespace separatrix::app
