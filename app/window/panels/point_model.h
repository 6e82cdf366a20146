#pragma once

#include "document/document.h"

#include <QAbstractTableModel>

namespace separatrix::app {

/// The document's points as a table of x, y and class. Editing a cell is an undo step.
class PointModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column : std::uint8_t { X, Y, Class, Columns };

    explicit PointModel(Document& document, QObject* parent = nullptr);

    int rowCount(const QModelIndex& parent = {}) const override { return parent.isValid() ? 0 : rows_; }
    int columnCount(const QModelIndex& parent = {}) const override { return parent.isValid() ? 0 : Columns; }
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    /// A class is set by its name, or by the first letters that tell it from the other.
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;

Q_SIGNALS:
    void refused(const QString& reason);

private:
    void followPoints();
    void announceAll();
    std::optional<Label> labelTyped(const QString& text) const;

    Document& document_;
    int rows_;
    Names names_;
};

} // namespace separatrix::app
