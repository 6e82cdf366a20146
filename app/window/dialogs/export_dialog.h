#pragma once

#include "window/dialogs/form_dialog.h"
#include "window/dialogs/preview.h"
#include "window/files/result_files.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLineEdit>
#include <QListWidget>
#include <QSpinBox>

namespace separatrix::app {

/// Every export, with a live preview. The preview and the file come from the same code.
class ExportDialog : public FormDialog {
    Q_OBJECT

public:
    /// The dialog opens with the choices in `spec`.
    ExportDialog(ExportSpec spec, ResultFiles& files, Notices& notices, QWidget* parent);

    /// What the fields say now.
    ExportSpec spec() const;
    /// Puts the picture or the text on the clipboard.
    static void copy(const ExportSpec& spec, Notices& notices, QWidget* parent);

protected:
    std::optional<QString> apply() override;

private:
    void addFigureRows();
    void addLayerRow();
    void followSubject();
    void followPreset(int index);
    void refresh();
    std::optional<QString> problem() const;

    ExportSpec given_;
    ResultFiles& files_;
    Notices& notices_;
    Preview* preview_ = new Preview;
    QComboBox* subject_ = new QComboBox;
    QComboBox* format_ = new QComboBox;
    QComboBox* preset_ = new QComboBox;
    QSpinBox* width_ = new QSpinBox;
    QSpinBox* height_ = new QSpinBox;
    QDoubleSpinBox* scale_ = new QDoubleSpinBox;
    QLineEdit* title_ = new QLineEdit;
    QCheckBox* legend_ = nullptr;
    QCheckBox* stretch_ = nullptr;
    QListWidget* layers_ = new QListWidget;
};

} // namespace separatrix::app
