#pragma once

#include "app/session/browsing.h"

#include <QWidget>

class QBoxLayout;
class QComboBox;
class QLabel;

namespace tercet {

class NumberBox;

/// The fields of a LevelFilter, but for its words. They stand in one row, or in two if that is too narrow.
class FilterBar : public QWidget {
    Q_OBJECT

public:
    FilterBar();

    /// Offers the mode's pieces as a filter, if it has any.
    void showMode(const Mode& mode);
    [[nodiscard]] LevelFilter filter() const;
    /// Lets every level pass. It does not emit `changed`.
    void clear();

signals:
    void changed();

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    struct RangeFields {
        QWidget* widget = nullptr;
        QLabel* label = nullptr;
        NumberBox* least = nullptr;
        NumberBox* most = nullptr;

        void setName(const QString& name) const;
        [[nodiscard]] LevelFilter::Range range() const;
    };

    [[nodiscard]] RangeFields makeRange(int limit);

    QBoxLayout* m_rows;
    QComboBox* m_show;
    RangeFields m_side;
    RangeFields m_pieces;
};

} // namespace tercet
