#pragma once

#include <QDialog>

#include <functional>

class QHBoxLayout;
class QLabel;
class QListWidget;
class QVBoxLayout;

namespace tercet {

/// A list of stored games, with buttons that act on the chosen one. It deletes itself when it closes.
class ListDialog : public QDialog {
    Q_OBJECT

public:
    static constexpr QSize pictureSize{88, 66};

    struct Item {
        QString title;
        QString detail;
        QPixmap picture;
    };

    ListDialog(QWidget* parent, const QString& title, const QString& textWhenEmpty);

protected:
    void setItems(const std::vector<Item>& items);
    void addItem(const Item& item);
    /// Gives a row other words.
    void setItemText(int row, const Item& item);
    /// The main button also answers Enter and a double click.
    QPushButton* addButton(const QString& text, const std::function<void(int row)>& action,
                           bool main = false);
    /// Puts a row of controls above the list.
    void addHeader(QLayout* row);
    [[nodiscard]] QListWidget& list() const { return *m_list; }

private:
    QVBoxLayout* m_column;
    QListWidget* m_list;
    QLabel* m_empty;
    QHBoxLayout* m_buttons;
    QList<QPushButton*> m_needItem;
};

} // namespace tercet
