#include "app/pages/noticebar.h"

#include "app/files/qttext.h"
#include "app/scene/theme.h"
#include "app/widgets/widgets.h"

#include <QApplication>
#include <QDir>
#include <QEvent>
#include <QHBoxLayout>

namespace tercet {
namespace {

constexpr int maxLines = 3;

} // namespace

NoticeBar::NoticeBar(const Theme& theme, QWidget* parent)
    : QFrame(parent),
      m_theme(&theme),
      m_label(makeParagraph(TextRole::Body)),
      m_close(makeButton(ButtonRole::Flat))
{
    m_label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_label->setFocusPolicy(Qt::NoFocus);
    connect(m_close, &QPushButton::clicked, this, &NoticeBar::dismiss);

    auto* const row = new QHBoxLayout(this);
    row->setContentsMargins(14, 8, 8, 8);
    row->addWidget(m_label, 1);
    row->addWidget(m_close, 0, Qt::AlignTop);

    m_expiry.setSingleShot(true);
    connect(&m_expiry, &QTimer::timeout, this, [this] {
        m_news.clear();
        refresh();
    });
    parent->installEventFilter(this);
    hide();
}

void NoticeBar::tell(const QString& news)
{
    // What one action has to say stays together; older news gives way.
    if (m_expiry.interval() - m_expiry.remainingTime() > 500)
        m_news.clear();
    m_news.append(news);
    m_expiry.start(2500 + (45 * static_cast<int>(text().size())));
    refresh();
}

void NoticeBar::tellSaved(const QString& path)
{
    tell(tr("Saved %1").arg(QDir::toNativeSeparators(path)));
}

void NoticeBar::complain(const QString& text)
{
    m_errors.removeAll(text);
    m_errors.prepend(text);
    refresh();
    emit complained(text);
}

void NoticeBar::complain(const Error& error)
{
    complain(errorText(error));
}

void NoticeBar::warn(const Warnings& warnings)
{
    QStringList lines;
    for (const Error& warning : warnings) {
        if (lines.size() == maxLines) {
            lines.append(tr("%n more warning(s); \"tercet-cli list\" shows them all.", nullptr,
                            static_cast<int>(warnings.size()) - maxLines));
            break;
        }
        lines.append(errorText(warning));
    }
    if (!lines.isEmpty())
        tell(lines.join('\n'));
}

void NoticeBar::dismiss()
{
    m_errors.clear();
    m_news.clear();
    m_expiry.stop();
    refresh();
}

QString NoticeBar::text() const
{
    return (m_errors.mid(0, maxLines) + m_news).join('\n');
}

void NoticeBar::refresh()
{
    // The bar is older than the look, and outlives every change of it.
    m_label->setFont(QApplication::font());
    m_label->setText(text());
    m_close->setIcon(m_theme->pixmap({"icon-close"}, 16, devicePixelRatioF()));
    m_close->setAccessibleName(tr("Close the message"));
    setRole(*this, m_errors.isEmpty() ? FrameRole::Notice : FrameRole::Alert);
    const int natural = m_label->fontMetrics().size(0, text()).width() + 76;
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
