#pragma once

#include <QDialog>

namespace separatrix::app {

/// The mouse, the keys and the manual, all offline.
class HelpDialog : public QDialog {
    Q_OBJECT

public:
    /// The keys are read from the actions of `window`, so that the list cannot go out of date.
    explicit HelpDialog(QWidget* window);

private:
    static QString keysPage(const QWidget& window);
};

} // namespace separatrix::app
