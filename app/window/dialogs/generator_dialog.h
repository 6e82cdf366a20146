#pragma once

#include "document/document.h"
#include "document/samples.h"
#include "window/dialogs/form_dialog.h"
#include "window/dialogs/preview.h"

#include <QComboBox>
#include <QSpinBox>

namespace separatrix::app {

/// Makes a point set of one of the sample shapes, from a seed.
class GeneratorDialog : public FormDialog {
    Q_OBJECT

public:
    GeneratorDialog(Document& document, QWidget* parent);

protected:
    std::optional<QString> apply() override;

private:
    Recipe recipe() const;
    void showPreview();

    Document& document_;
    Preview* preview_ = new Preview;
    QComboBox* shape_ = new QComboBox;
    QSpinBox* count_ = new QSpinBox;
    QDoubleSpinBox* noise_ = new QDoubleSpinBox;
    QSpinBox* seed_ = new QSpinBox;
};

} // namespace separatrix::app
