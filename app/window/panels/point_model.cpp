#include "window/panels/point_model.h"

#include "language/wording.h"
#include "window/widgets/appearance.h"
#include "window/widgets/number_field.h"

namespace separatrix::app {

PointModel::PointModel(Document& document, QObject* parent)
    : QAbstractTableModel(parent),
      document_(document),
      rows_(static_cast<int>(document.points().size())),
      names_(Wording::shown(document.setup().names)) {
    connect(&document, &Document::pointsChanged, this, &PointModel::followPoints);
    connect(&document, &Document::selectionChanged, this, &PointModel::announceAll);
    connect(&document, &Document::changed, this, [this] {
        const Names names = Wording::shown(document_.setup().names);
        if (std::exchange(names_, names) == names)
            return;
        Q_EMIT headerDataChanged(Qt::Horizontal, X, Y);
        announceAll();
    });
}

// Rows come and go at the end, and the rest are read again: that keeps the scroll position, and costs the
// same however scattered the change is.
void PointModel::followPoints() {
    const int rows = static_cast<int>(document_.points().size());
    if (rows > rows_) {
        beginInsertRows({}, rows_, rows - 1);
        rows_ = rows;
        endInsertRows();
    } else if (rows < rows_) {
        beginRemoveRows({}, rows, rows_ - 1);
        rows_ = rows;
        endRemoveRows();
    }
    announceAll();
}

void PointModel::announceAll() {
    if (rows_ > 0)
        Q_EMIT dataChanged(index(0, X), index(rows_ - 1, Class));
}

QVariant PointModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid() || index.row() >= document_.points().size())
        return {};
    const LabelledPoint& point = document_.points()[index.row()];
    switch (role) {
    case Qt::DisplayRole:
    case Qt::EditRole:
        return index.column() == Class ? names_.of(point.label)
                                       : numberToType(index.column() == X ? point.at.x : point.at.y);
    case Qt::TextAlignmentRole:
        return QVariant::fromValue(Qt::AlignVCenter |
                                   (index.column() == Class ? Qt::AlignLeft : Qt::AlignRight));
    case Qt::ForegroundRole:
        return index.column() == Class ? windowTheme().colourOf(point.label) : QVariant();
    case Qt::BackgroundRole:
        return std::ranges::binary_search(document_.selection(), index.row())
                   ? withAlpha(windowTheme().positive, 0.3)
                   : QVariant();
    default:
        return {};
    }
}

QVariant PointModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation == Qt::Horizontal && role == Qt::DisplayRole)
        return section == X ? names_.x : section == Y ? names_.y : tr("class");
    return QAbstractTableModel::headerData(section, orientation, role);
}

Qt::ItemFlags PointModel::flags(const QModelIndex& index) const {
    return QAbstractTableModel::flags(index) | (index.isValid() ? Qt::ItemIsEditable : Qt::NoItemFlags);
}

std::optional<Label> PointModel::labelTyped(const QString& text) const {
    for (const Label label : {Label::Positive, Label::Negative})
        if (names_.of(label) == text)
            return label;
    const bool positive = names_.positive.startsWith(text, Qt::CaseInsensitive);
    if (positive == names_.negative.startsWith(text, Qt::CaseInsensitive))
        return std::nullopt;
    return positive ? Label::Positive : Label::Negative;
}

bool PointModel::setData(const QModelIndex& index, const QVariant& value, int role) {
    if (role != Qt::EditRole || !index.isValid() || index.row() >= document_.points().size())
        return false;
    const QString text = value.toString().trimmed();
    if (index.column() == Class) {
        const std::optional<Label> label = labelTyped(text);
        if (!label)
            Q_EMIT refused(tr("The class must be “%1” or “%2”.").arg(names_.positive, names_.negative));
        else
            document_.edit(tr("Change class"), [&](Draft& draft) {
                draft.relabel({index.row()}, [&](Label) { return *label; });
            });
        return label.has_value();
    }
    const std::optional<double> number = typedNumber(text);
    if (!number) {
        Q_EMIT refused(NumberField::advice());
        return false;
    }
    Point at = document_.points()[index.row()].at;
    (index.column() == X ? at.x : at.y) = *number;
    document_.edit(tr("Move point"),
                   [&](Draft& draft) { draft.move({index.row()}, [&](qsizetype) { return at; }); });
    return true;
}

} // namespace separatrix::app
