#pragma once

#include "app/pages/services.h"
#include "app/session/awards/report.h"

#include <QTimer>
#include <QVariantAnimation>
#include <QWidget>

#include <deque>

namespace tercet {

class PageStack;

/// Tells of new achievements in a corner of the pages, one at a time. It takes no key and no click, and keeps
/// off the page of awards.
class AwardToast : public QWidget {
    Q_OBJECT

public:
    /// It becomes a child of the parent of `pages`, so that it stays in front of each of them.
    AwardToast(const Services& services, PageStack& pages);

protected:
    void paintEvent(QPaintEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    struct News {
        AchievementProgress shown;
        /// Above 1 if it stands for many, such as all those of an old profile.
        int count = 1;
    };

    void add(const std::vector<AchievementProgress>& earned);
    void clear();
    void showFirst();
    void slide(QAbstractAnimation::Direction direction);
    void finishSlide();
    void follow();
    [[nodiscard]] QString heading() const;
    [[nodiscard]] QString title() const;
    [[nodiscard]] QString detail() const;

    Services m_services;
    PageStack* m_pages;
    /// The first is on show.
    std::deque<News> m_news;
    /// From 0, out of sight, to 1.
    QVariantAnimation m_slide;
    QTimer m_stay;
};

} // namespace tercet
