#include "app/shell/noticebar.h"

#include "app/scene/accessibility.h"
#include "app/scene/theme.h"
#include "app/session/notices.h"
#include "app/widgets/plaintext.h"
#include "app/widgets/widgets.h"

#include <QApplication>
#include <QEvent>
#include <QHBoxLayout>

namespace tercet {
namespace {

constexpr int maxErrorsShown = 3;
/// News that follows other news within this time comes from the same action, and is shown with it.
constexpr int sameActionMilliseconds = 500;
/// News stays for a fixed time, and for as long again as it takes to read.
constexpr int newsMilliseconds = 2500;
constexpr int millisecondsPerCharacter = 45;

} // namespace

NoticeBar::NoticeBar(const Notices& notices, const Theme& theme, QWidget* parent)
    : QFrame(parent),
      m_theme(&theme),
      m_label(makeParagraph(TextRole::Body)),
      m_offer(makeButton(ButtonRole::Primary)),
      m_close(makeButton(ButtonRole::Flat))
{
    m_label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_label->setFocusPolicy(Qt::NoFocus);
    connect(m_close, &QPushButton::clicked, this, &NoticeBar::dismiss);
    connect(m_offer, &QPushButton::clicked, this, [this] {
        // The key's click comes a moment late, when the offer may have ended.
        if (const std::function<void()> action = m_action) {
            dismiss();
            action();
        }
    });

    auto* const row = new QHBoxLayout(this);
    row->setContentsMargins(14, 8, 8, 8);
    row->addWidget(m_label, 1);
    row->addWidget(m_offer, 0, Qt::AlignVCenter);
    row->addWidget(m_close, 0, Qt::AlignTop);

    m_expiry.setSingleShot(true);
    connect(&m_expiry, &QTimer::timeout, this, [this] {
        m_news.clear();
        refresh();
    });
    connect(&notices, &Notices::told, this, &NoticeBar::addNews);
    connect(&notices, &Notices::complained, this, &NoticeBar::addError);
    connect(&notices, &Notices::offered, this, &NoticeBar::setOffer);
    parent->installEventFilter(this);
    hide();
}

void NoticeBar::addNews(const QString& news)
{
    if (m_expiry.interval() - m_expiry.remainingTime() > sameActionMilliseconds)
        m_news.clear();
    m_action = nullptr;
    m_news.append(news);
    announce(*this, shownText(news));
    m_expiry.start(newsMilliseconds + (millisecondsPerCharacter * static_cast<int>(text().size())));
    refresh();
}

void NoticeBar::addError(const QString& text)
{
    if (std::exchange(m_action, nullptr))
        m_news.clear();
    m_errors.removeAll(text);
    m_errors.prepend(text);
    announce(*this, shownText(text));
    refresh();
}

void NoticeBar::setOffer(const QString& button, const std::function<void()>& action)
{
    if (!action && !m_action)
        return;
    m_action = action;
    m_expiry.stop();
    if (action) {
        const QKeySequence key(Qt::CTRL | Qt::Key_Return);
        const QString keyName = key.toString(QKeySequence::NativeText);
        m_offer->setText(button);
        m_offer->setShortcut(key);
        m_offer->setToolTip(keyName);
        announce(*this, shownText(text()) + '\n' + button + ' ' + keyName);
    } else {
        m_news.clear();
    }
    refresh();
}

void NoticeBar::dismiss()
{
    m_action = nullptr;
    m_errors.clear();
    m_news.clear();
    m_expiry.stop();
    refresh();
}

QString NoticeBar::text() const
{
    return shownText((m_errors.mid(0, maxErrorsShown) + m_news).join('\n'));
}

void NoticeBar::refresh()
{
    // Unlike the pages, the bar is not made anew when the theme or the language changes, so it follows them
    // here.
    m_label->setFont(QApplication::font());
    setPlainText(*m_label, text());
    m_close->setIcon(m_theme->pixmap({"icon-close"}, 16, devicePixelRatioF()));
    m_close->setAccessibleName(tr("Close the message"));
    setRole(*this, m_errors.isEmpty() ? FrameRole::Notice : FrameRole::Alert);
    m_offer->setVisible(hasOffer());
    const int natural = m_label->fontMetrics().size(0, text()).width() + 76 +
                        (hasOffer() ? m_offer->sizeHint().width() + layout()->spacing() : 0);
    const int width = std::min({natural, 720, parentWidget()->width() - 40});
    setGeometry((parentWidget()->width() - width) / 2, 38, width, layout()->totalHeightForWidth(width));
    setVisible(!text().isEmpty());
    raise();
}

bool NoticeBar::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() == QEvent::Resize && !isHidden())
        refresh();
    return false;
}

} // namespace tercet
