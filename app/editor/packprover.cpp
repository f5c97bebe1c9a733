#include "app/editor/packprover.h"

#include "app/editor/levelanalyzer.h"

namespace tercet {

PackProver::PackProver(EditorDocument& document) : m_document(&document)
{
    m_pause.setSingleShot(true);
    connect(&m_pause, &QTimer::timeout, this, [this] { proveFrom(m_next); });
    connect(&m_job, &Job::stopped, this, &PackProver::stop);
    connect(&document, &EditorDocument::changed, this, [this] {
        if (!isRunning())
            setStatus({});
    });
}

void PackProver::setStatus(const QString& status)
{
    m_status = status;
    emit changed();
}

void PackProver::stop()
{
    m_job.cancel();
    m_pause.stop();
    setStatus({});
}

void PackProver::proveFrom(int first)
{
    constexpr int levelsPerTurn = 20;
    int index = first;
    while (index < std::min(m_document->size(), first + levelsPerTurn) &&
           m_document->proofStateAt(index) != ProofState::Unproved)
        ++index;
    if (index >= m_document->size()) {
        std::array<int, 3> counts{};
        for (int each = 0; each < m_document->size(); ++each)
            ++counts[static_cast<int>(m_document->proofStateAt(each))];
        setStatus(
            tr("Proved: %1. Unproved: %2. Impossible: %3.").arg(counts[0]).arg(counts[1]).arg(counts[2]));
        return;
    }
    m_next = index;
    if (index == first + levelsPerTurn) {
        m_pause.start();
    } else {
        m_job.start(
            std::chrono::hours(1),
            [this, index, level = m_document->levelAt(index).value()](const Budget& budget) -> Job::Delivery {
                return [this, index, level, found = searchForWin(level, budget)] {
                    // The author may have gone on editing meanwhile.
                    const LevelPtr now =
                        index < m_document->size() ? m_document->levelAt(index).value_or(nullptr) : nullptr;
                    const bool isSame =
                        now && now->id() == level->id() && now->draft().rows == level->draft().rows;
                    m_next = isSame ? index + 1 : index;
                    m_pause.start();
                    if (isSame && found.win && m_document->proofStateAt(index) == ProofState::Unproved)
                        m_document->addProofAt(index, *found.win, tr("The solver's").toStdString());
                    else if (isSame && found.verdict == Answer::Verdict::Unsolvable)
                        m_document->markImpossible(index);
                };
            });
    }
    setStatus(tr("Proving level %1 of %2\u2026").arg(index + 1).arg(m_document->size()));
}

} // namespace tercet
