#pragma once

#include "core/base/error.h"

#include <QFrame>
#include <QTimer>

class QLabel;
class QPushButton;

namespace tercet {

class Theme;

/// Messages that float at the top of the window and never take the keyboard. Errors stay until
/// they are closed; news goes by itself.
class NoticeBar : public QFrame {
    Q_OBJECT

public:
    NoticeBar(const Theme& theme, QWidget* parent);

    void tell(const QString& news);
    void tellSaved(const QString& path);
    void complain(const QString& text);
    void complain(const Error& error);
    void warn(const Warnings& warnings);
    void dismiss();

    /// Shows a failure, and says whether there was none.
    template <typename T>
    bool check(const Result<T>& result)
    {
        if (!result)
            complain(result.error());
        return result.has_value();
    }

    [[nodiscard]] QString text() const;
    [[nodiscard]] bool hasErrors() const { return !m_errors.isEmpty(); }

signals:
    void complained(const QString& text);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void refresh();

    const Theme* m_theme;
    QLabel* m_label;
    QPushButton* m_close;
    QStringList m_errors;
    QStringList m_news;
    QTimer m_expiry;
};

} // namespace tercet
