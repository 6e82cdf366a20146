#pragma once

#include "window/dialogs/figure_fields.h"
#include "window/dialogs/form_dialog.h"
#include "window/dialogs/preview.h"
#include "window/files/result_files.h"

#include <QCheckBox>
#include <QComboBox>
#include <QListWidget>
#include <QTabWidget>

namespace separatrix::app {

/// Every export, with a live preview. The preview and the file come from the same code.
class ExportDialog : public FormDialog {
    Q_OBJECT

public:
    /// The dialog opens with the choices in `spec`, and the figure settings of its contents. Slides have
    /// settings of their own, since a size for a paper does not suit a screen.
    ExportDialog(ExportSpec spec, FigureSettings slides, ResultFiles& files, Notices& notices,
                 QWidget* parent);

    /// What the fields say now.
    ExportSpec spec() const;
    /// Puts the picture or the text on the clipboard.
    static void copy(const ExportSpec& spec, Notices& notices, QWidget* parent);

protected:
    std::optional<QString> apply() override;

private:
    void listLessons();
    QWidget* makeLayersPage();
    void followSubject();
    void refresh();
    std::optional<QString> problem() const;

    ExportSpec given_;
    ResultFiles& files_;
    Notices& notices_;
    Preview* preview_ = new Preview;
    QComboBox* subject_ = new QComboBox;
    QComboBox* lesson_ = new QComboBox;
    QComboBox* format_ = new QComboBox;
    FigureFields* figure_;
    FigureSettings setAside_; ///< the slides' settings while the fields show the figure's, and the reverse
    bool showsSlides_ = false;
    QTabWidget* pages_ = new QTabWidget;
    QCheckBox* stretch_ = nullptr;
    QListWidget* layers_ = new QListWidget;
};

} // namespace separatrix::app
