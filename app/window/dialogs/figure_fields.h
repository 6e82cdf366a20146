#pragma once

#include "document/contents.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDoubleSpinBox>
#include <QLineEdit>
#include <QPushButton>

namespace separatrix::app {

/// The fields of a figure's settings, on two pages.
class FigureFields : public QObject {
    Q_OBJECT

public:
    /// The pages are children of `parent`, for it to place.
    FigureFields(FigureSettings settings, const Names& names, QWidget* parent);

    const FigureSettings& settings() const { return settings_; }
    /// Does not emit changed().
    void setSettings(FigureSettings settings);
    QWidget* layoutPage() const { return layoutPage_; }
    QWidget* stylePage() const { return stylePage_; }
    /// Disables what means nothing to a file with that extension, or to a lesson's slides.
    void suit(const QString& extension, bool slides);

Q_SIGNALS:
    void changed();

private:
    void makeLayoutPage();
    void makeStylePage(const Names& names);
    /// Has `change` take the field's value whenever the user changes it.
    template <class Field, class Value, class Change>
    void bind(Field* field, const char* name, void (Field::*signal)(Value), Change change);
    void changeUnit(SizeUnit unit);
    void chooseColour(std::size_t index);
    std::array<std::uint32_t, 2> classColours() const;
    void showSettings();

    FigureSettings settings_;
    bool showing_ = false;
    QWidget* layoutPage_;
    QWidget* stylePage_;
    QComboBox* preset_ = new QComboBox;
    QDoubleSpinBox* width_ = new QDoubleSpinBox;
    QDoubleSpinBox* height_ = new QDoubleSpinBox;
    QComboBox* unit_ = new QComboBox;
    QDoubleSpinBox* resolution_ = new QDoubleSpinBox;
    QLineEdit* title_ = new QLineEdit;
    QComboBox* legend_ = new QComboBox;
    QComboBox* scheme_ = new QComboBox;
    QDoubleSpinBox* typeSize_ = new QDoubleSpinBox;
    QDoubleSpinBox* markSize_ = new QDoubleSpinBox;
    std::array<QPushButton*, 2> colours_{new QPushButton, new QPushButton};
    QPushButton* usualColours_ = new QPushButton;
    QCheckBox* transparent_ = new QCheckBox;
};

} // namespace separatrix::app
