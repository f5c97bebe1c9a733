#pragma once

#include <QFrame>
#include <QTimer>

#include <functional>

class QLabel;
class QPushButton;

namespace tercet {

class Notices;
class Theme;

/// Shows notices. It floats at the top of the window, and never takes the keyboard. Errors stay until
/// they are closed, as does a message with an offer; news goes by itself.
class NoticeBar : public QFrame {
    Q_OBJECT

public:
    NoticeBar(const Notices& notices, const Theme& theme, QWidget* parent);

    void dismiss();

    [[nodiscard]] QString text() const;
    [[nodiscard]] bool hasErrors() const { return !m_errors.isEmpty(); }
    [[nodiscard]] bool hasOffer() const { return m_action != nullptr; }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void addNews(const QString& news);
    void addError(const QString& text);
    void setOffer(const QString& button, const std::function<void()>& action);
    void refresh();

    const Theme* m_theme;
    QLabel* m_label;
    QPushButton* m_offer;
    QPushButton* m_close;
    std::function<void()> m_action;
    QStringList m_errors;
    QStringList m_news;
    QTimer m_expiry;
};

} // namespace tercet
