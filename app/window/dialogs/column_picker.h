#pragma once

#include "formats/tables/choices.h"
#include "window/dialogs/form_dialog.h"
#include "window/dialogs/preview.h"

#include <QComboBox>

namespace separatrix::app {

/// Asks which columns and classes of a table to take, and shows each choice at once. Of queries it asks
/// only the axes.
class ColumnPicker : public FormDialog {
    Q_OBJECT

public:
    ColumnPicker(const QString& file, Choices choices, QWidget* parent);

    Choice choice() const;

protected:
    std::optional<QString> apply() override;

private:
    QList<ClassCount> offeredClasses() const;
    void listClasses();
    void suggest(const Choice& suggestion);
    void showPreview();

    Choices choices_;
    Preview* preview_ = nullptr; ///< none for queries
    QComboBox* x_ = new QComboBox;
    QComboBox* y_ = new QComboBox;
    QComboBox* label_ = new QComboBox;
    std::array<QComboBox*, 2> classes_{new QComboBox, new QComboBox};
};

} // namespace separatrix::app
