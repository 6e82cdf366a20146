#pragma once

#include "document/document.h"
#include "window/dialogs/form_dialog.h"
#include "window/widgets/number_field.h"

namespace separatrix::app {

/// Names the classes and axes, and sets the frame and the grid step.
class SetupDialog : public FormDialog {
    Q_OBJECT

public:
    SetupDialog(Document& document, QWidget* parent);

protected:
    std::optional<QString> apply() override;

private:
    void showFrame(const Rect& frame);
    Names typedNames() const;

    Document& document_;
    std::array<QLineEdit*, 4> names_{};
    std::array<NumberField*, 4> frame_{};
    std::array<NumberField*, 2> gridStep_{};
};

} // namespace separatrix::app
