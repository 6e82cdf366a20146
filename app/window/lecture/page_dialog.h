#pragma once

#include "analysis/live_analysis.h"
#include "window/dialogs/form_dialog.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLineEdit>
#include <QMenu>
#include <QPlainTextEdit>

namespace separatrix::app {

/// Asks for a page's words and animation, and shows the text with its live numbers as it is typed.
class PageDialog : public FormDialog {
    Q_OBJECT

public:
    PageDialog(const QString& title, Page page, Contents work, QWidget* parent);

    /// As the fields now have it.
    Page page() const;

protected:
    std::optional<QString> apply() override;

private:
    void listFields(QMenu& menu);

    Page page_;
    Contents work_;
    LiveAnalysis analysis_;
    QLineEdit* title_ = new QLineEdit;
    QPlainTextEdit* text_ = new QPlainTextEdit;
    QLineEdit* prompt_ = new QLineEdit;
    QComboBox* animation_ = new QComboBox;
    QCheckBox* ownPoints_ = new QCheckBox(tr("Keep these points, whatever happens to the document’s"));
};

} // namespace separatrix::app
