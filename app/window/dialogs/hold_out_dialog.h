#pragma once

#include "document/document.h"
#include "window/dialogs/form_dialog.h"

#include <QSpinBox>

namespace separatrix::app {

/// Sets a share of each class aside as the test set.
class HoldOutDialog : public FormDialog {
    Q_OBJECT

public:
    HoldOutDialog(Document& document, QWidget* parent);

protected:
    std::optional<QString> apply() override;

private:
    Document& document_;
    QSpinBox* percent_ = new QSpinBox;
    QSpinBox* seed_ = new QSpinBox;
};

} // namespace separatrix::app
