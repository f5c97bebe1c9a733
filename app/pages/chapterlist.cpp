#include "app/pages/chapterlist.h"

#include "app/files/qttext.h"
#include "app/storage/profile.h"
#include "app/widgets/plaintext.h"

namespace tercet {
namespace {

/// Counting a chapter's wins checks each of its levels.
constexpr int maxPackSize = 2000;

} // namespace

ChapterList::ChapterList(const Services& services) : m_services(services)
{
    setProperty("role", "chapters");
    setAccessibleName(tr("Chapters"));
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setTextElideMode(Qt::ElideMiddle);
    connect(this, &QListWidget::currentRowChanged, this,
            [this](int row) { emit chapterChosen(m_firstLevels[row]); });
}

void ChapterList::showPack(const OpenPackPtr& pack)
{
    const QSignalBlocker quiet(this);
    clear();
    m_firstLevels.clear();
    const int size = pack && pack->size() <= maxPackSize ? pack->size() : 0;
    for (int first = 0, end = 0; first < size; first = end) {
        const std::vector<Draft>& levels = pack->pack().levels;
        const std::string& name = levels[first].chapter;
        int won = 0;
        for (; end < size && levels[end].chapter == name; ++end)
            won += !name.empty() && m_services.profile.progress().of(pack->idAt(end)).isSolved ? 1 : 0;
        if (name.empty())
            continue;
        m_firstLevels.push_back(first);
        addItem(shownName(toQt(name)) + QStringLiteral(" \u00b7 ") +
                (won == end - first ? QString(QChar(0x2713)) : QString("%1/%2").arg(won).arg(end - first)));
    }
    setVisible(count() > 0);
}

void ChapterList::follow(int level)
{
    const QSignalBlocker quiet(this);
    setCurrentRow(static_cast<int>(std::ranges::upper_bound(m_firstLevels, level) - m_firstLevels.begin()) -
                  1);
}

} // namespace tercet
