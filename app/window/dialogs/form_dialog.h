#pragma once

#include <QBoxLayout>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>

#include <optional>

namespace separatrix::app {

/// Gives a dialog that size, or as much of it as its screen has room for.
void resizeWithinScreen(QDialog& dialog, QSize size);

/// Several fields side by side, for one row of a form.
QLayout* rowOfFields(std::initializer_list<QWidget*> fields);

/// A dialog of named fields that says in place, not in another dialog, why it cannot accept them.
class FormDialog : public QDialog {
    Q_OBJECT

public:
    FormDialog(const QString& title, QWidget* parent);

    void accept() override;
    void setVisible(bool visible) override;

protected:
    QFormLayout& form() const { return *form_; }
    QDialogButtonBox& buttons() const { return *buttons_; }
    /// Puts `widget` to the left of the form.
    void addBeside(QWidget* widget);
    void addRow(const QString& name, std::initializer_list<QWidget*> fields);
    void showProblem(const QString& problem);
    /// Acts on the fields, or returns why it cannot.
    virtual std::optional<QString> apply() = 0;

private:
    QHBoxLayout* halves_;
    QVBoxLayout* column_ = new QVBoxLayout;
    QFormLayout* form_;
    QLabel* problem_;
    QDialogButtonBox* buttons_;
};

} // namespace separatrix::app
