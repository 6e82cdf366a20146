#include "window/dialogs/figure_fields.h"

#include "export/export.h"
#include "language/wording.h"
#include "plot/eliding.h"
#include "window/dialogs/form_dialog.h"
#include "window/widgets/appearance.h"

#include <QColorDialog>
#include <QFormLayout>
#include <QScopedValueRollback>

namespace separatrix::app {
namespace {

/// One step under the smallest size, where the field reads "automatic".
constexpr double automaticType = typeSizeLimits.least - 0.5;

/// Leaves alone a field that has the value already, since the user may be typing in it.
void showNumber(QDoubleSpinBox& box, double value, Limits limits, int decimals, double step) {
    if (box.decimals() != decimals || box.minimum() != limits.least) {
        box.setDecimals(decimals);
        box.setRange(limits.least, limits.most);
    }
    box.setSingleStep(step);
    if (box.value() != value)
        box.setValue(value);
}

} // namespace

FigureFields::FigureFields(FigureSettings settings, const Names& names, QWidget* parent)
    : QObject(parent),
      settings_(std::move(settings)),
      layoutPage_(new QWidget(parent)),
      stylePage_(new QWidget(parent)) {
    makeLayoutPage();
    makeStylePage(Wording::shown(names));
    showSettings();
}

void FigureFields::setSettings(FigureSettings settings) {
    settings_ = std::move(settings);
    showSettings();
}

template <class Field, class Value, class Change>
void FigureFields::bind(Field* field, const char* name, void (Field::*signal)(Value), Change change) {
    field->setObjectName(name);
    connect(field, signal, this, [this, change](Value value) {
        if (showing_)
            return;
        change(value);
        showSettings();
        Q_EMIT changed();
    });
}

void FigureFields::makeLayoutPage() {
    for (const Preset& preset : presets())
        preset_->addItem(preset.title());
    preset_->setPlaceholderText(tr("Custom"));
    unit_->addItems({tr("px"), tr("mm"), tr("in")});
    legend_->addItems(
        {tr("Beside the plot"), tr("Inside, clear of the points"), tr("None: label the lines")});
    width_->setAccessibleName(tr("Width"));
    height_->setAccessibleName(tr("Height"));
    unit_->setAccessibleName(tr("Unit"));

    const auto chosen = &QComboBox::currentIndexChanged;
    const auto typed = &QDoubleSpinBox::valueChanged;
    bind(preset_, "preset", chosen, [this](int index) { settings_ = presets()[index].appliedTo(settings_); });
    bind(width_, "width", typed, [this](double width) { settings_.size.setWidth(width); });
    bind(height_, "height", typed, [this](double height) { settings_.size.setHeight(height); });
    bind(unit_, "unit", chosen, [this](int index) { changeUnit(static_cast<SizeUnit>(index)); });
    bind(resolution_, "resolution", typed, [this](double value) {
        (settings_.unit == SizeUnit::Pixels ? settings_.scale : settings_.resolution) = value;
    });
    bind(title_, "title", &QLineEdit::textChanged, [this](const QString& title) { settings_.title = title; });
    bind(legend_, "legend", chosen,
         [this](int index) { settings_.legend = static_cast<LegendPlace>(index); });

    auto* form = new QFormLayout(layoutPage_);
    form->addRow(tr("Preset"), preset_);
    form->addRow(tr("Size"), rowOfFields({width_, height_, unit_}));
    form->addRow(tr("Resolution"), resolution_);
    form->addRow(tr("Title"), title_);
    form->addRow(tr("Legend"), legend_);
}

void FigureFields::makeStylePage(const Names& names) {
    scheme_->addItems({tr("Light"), tr("Dark"), tr("Greyscale")});
    typeSize_->setSpecialValueText(tr("automatic"));
    typeSize_->setSuffix(' ' + tr("pt"));
    markSize_->setPrefix("× ");
    usualColours_->setText(tr("Usual colours"));
    usualColours_->setAutoDefault(false);
    transparent_->setText(tr("Transparent background"));

    bind(scheme_, "theme", &QComboBox::currentIndexChanged,
         [this](int index) { settings_.scheme = static_cast<ColourScheme>(index); });
    bind(typeSize_, "typeSize", &QDoubleSpinBox::valueChanged, [this](double size) {
        settings_.typeSize = typeSizeLimits.admit(size) ? std::optional(size) : std::nullopt;
    });
    bind(markSize_, "markSize", &QDoubleSpinBox::valueChanged,
         [this](double size) { settings_.markSize = size; });
    bind<QAbstractButton>(transparent_, "transparent", &QAbstractButton::toggled,
                          [this](bool on) { settings_.transparent = on; });
    bind<QAbstractButton>(usualColours_, "usualColours", &QAbstractButton::clicked,
                          [this](bool) { settings_.classColours.reset(); });
    const QStringList classes{names.positive, names.negative};
    for (std::size_t i = 0; i < colours_.size(); ++i) {
        QPushButton* button = colours_.at(i);
        button->setAutoDefault(false);
        button->setText(withoutMnemonic(
            elidedApart(classes[static_cast<qsizetype>(i)], classes, QFontMetricsF(button->font()), 80)));
        bind<QAbstractButton>(button, i == 0 ? "positiveColour" : "negativeColour", &QAbstractButton::clicked,
                              [this, i](bool) { chooseColour(i); });
    }

    auto* form = new QFormLayout(stylePage_);
    form->addRow(tr("Theme"), scheme_);
    form->addRow(tr("Type"), typeSize_);
    form->addRow(tr("Marks"), markSize_);
    form->addRow(tr("Classes"), rowOfFields({colours_[0], colours_[1]}));
    form->addRow(QString(), usualColours_);
    form->addRow(QString(), transparent_);
}

void FigureFields::changeUnit(SizeUnit unit) {
    settings_.size *= inchesIn(settings_.unit) / inchesIn(unit);
    settings_.unit = unit;
    // The fields round it, and what they show is what is exported.
    showSettings();
    settings_.size = {width_->value(), height_->value()};
}

std::array<std::uint32_t, 2> FigureFields::classColours() const {
    const Theme theme = FigureOptions::of(settings_).theme();
    return {theme.positive.rgb() & RGB_MASK, theme.negative.rgb() & RGB_MASK};
}

void FigureFields::chooseColour(std::size_t index) {
    std::array<std::uint32_t, 2> colours = classColours();
    const QColor chosen = QColorDialog::getColor(QColor(colours.at(index)), stylePage_);
    if (!chosen.isValid())
        return;
    colours.at(index) = chosen.rgb() & RGB_MASK;
    settings_.classColours = colours;
}

void FigureFields::showSettings() {
    const QScopedValueRollback guard(showing_, true);
    const auto matches = [this](const Preset& preset) {
        return preset.scheme == settings_.scheme && preset.size == settings_.size &&
               preset.unit == settings_.unit;
    };
    const auto preset = std::ranges::find_if(presets(), matches);
    preset_->setCurrentIndex(preset == presets().end() ? -1 : static_cast<int>(preset - presets().begin()));

    struct Measure {
        Limits side;
        int decimals;
        double step;
    };
    // For each unit; the sides are those of FigureOptions::isValid(), rounded inwards.
    static constexpr auto measures = std::to_array<Measure>(
        {{{smallestFigureSide, largestImageSide}, 0, 10}, {{27, 1400}, 1, 5}, {{1.05, 55}, 2, 0.25}});
    const Measure& measure = measures.at(static_cast<std::size_t>(settings_.unit));
    showNumber(*width_, settings_.size.width(), measure.side, measure.decimals, measure.step);
    showNumber(*height_, settings_.size.height(), measure.side, measure.decimals, measure.step);
    unit_->setCurrentIndex(static_cast<int>(settings_.unit));
    const bool inPixels = settings_.unit == SizeUnit::Pixels;
    if (inPixels)
        showNumber(*resolution_, settings_.scale, {0.1, 20}, 2, 0.5);
    else
        showNumber(*resolution_, settings_.resolution, resolutionLimits, 0, 50);
    if (const QString suffix = ' ' + (inPixels ? QStringLiteral("×") : tr("dpi"));
        resolution_->suffix() != suffix)
        resolution_->setSuffix(suffix);
    if (title_->text() != settings_.title)
        title_->setText(settings_.title);
    legend_->setCurrentIndex(static_cast<int>(settings_.legend));

    scheme_->setCurrentIndex(static_cast<int>(settings_.scheme));
    showNumber(*typeSize_, settings_.typeSize.value_or(automaticType), {automaticType, typeSizeLimits.most},
               1, 0.5);
    showNumber(*markSize_, settings_.markSize, markSizeLimits, 2, 0.25);
    for (std::size_t i = 0; i < colours_.size(); ++i) {
        QPixmap patch(14, 14);
        patch.fill(QColor(classColours().at(i)));
        colours_.at(i)->setIcon(patch);
    }
    usualColours_->setEnabled(settings_.classColours.has_value());
    transparent_->setChecked(settings_.transparent);
}

void FigureFields::suit(const QString& extension, bool slides) {
    resolution_->setEnabled(extension == u"png" || extension == u"gif");
    title_->setEnabled(!slides);
    legend_->setEnabled(!slides);
    transparent_->setEnabled(!slides && extension != u"gif");
}

} // namespace separatrix::app
