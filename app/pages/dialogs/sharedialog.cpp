#include "app/pages/dialogs/sharedialog.h"

#include "app/editor/sharechecker.h"
#include "app/files/qttext.h"
#include "app/widgets/dialogs.h"
#include "app/widgets/widgets.h"

#include <QCheckBox>
#include <QCoreApplication>
#include <QDialog>
#include <QVBoxLayout>

namespace tercet {
namespace {

class ShareForm final : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(ShareForm)

public:
    explicit ShareForm(const Pack& pack) : m_checker(pack)
    {
        auto* const column = new QVBoxLayout(this);
        column->setContentsMargins({});
        column->addWidget(makeParagraph(
            TextRole::Body, tr("One file holds the levels with their guidance, stars and par. Put the games "
                               "that are handed in into a folder, and open that for a table of results.")));
        column->addWidget(m_findings);
        column->addWidget(m_correctPars);
        column->addWidget(m_solutions);
        column->addWidget(m_hints);
        m_correctPars->setChecked(true);
        m_hints->setChecked(pack.allowsHints);
        connect(&m_checker, &ShareChecker::changed, this, &ShareForm::refresh);
        refresh();
    }

    [[nodiscard]] Pack chosenPack() const
    {
        Pack pack = m_correctPars->isChecked() ? m_checker.withFittingPars() : m_checker.pack();
        pack.allowsHints = m_hints->isChecked();
        for (Draft& draft : pack.levels) {
            if (!m_solutions->isChecked())
                draft.games.clear();
        }
        return pack;
    }

private:
    /// Some levels of the pack: how many, and the numbers of the first few.
    struct Levels {
        int count = 0;
        QString numbers;
    };

    [[nodiscard]] Levels levelsWhere(const std::function<bool(const LevelFinding&)>& holds) const
    {
        constexpr int maxNamed = 8;
        int count = 0;
        QStringList numbers;
        const std::vector<LevelFinding>& findings = m_checker.findings();
        for (std::size_t index = 0; index < findings.size(); ++index) {
            if (holds(findings[index]) && ++count <= maxNamed + 1)
                numbers.append(count > maxNamed ? QStringLiteral("\u2026") : QString::number(index + 1));
        }
        return {count, listText(numbers)};
    }

    void refresh()
    {
        using enum LevelFinding::Outlook;
        const Levels lost = levelsWhere([](const LevelFinding& level) {
            return level.outlook == Unplayable || level.outlook == Unwinnable;
        });
        const Levels unknown =
            levelsWhere([](const LevelFinding& level) { return level.outlook == Unknown; });
        const Levels stale =
            levelsWhere([](const LevelFinding& level) { return level.fittingPar.has_value(); });

        QStringList lines;
        if (lost.count > 0)
            lines.append(tr("%n level(s) cannot be won: no. %1.", nullptr, lost.count).arg(lost.numbers));
        if (unknown.count > 0)
            lines.append(
                tr("%n level(s) without a known win: no. %1.", nullptr, unknown.count).arg(unknown.numbers));
        if (stale.count > 0)
            lines.append(
                tr("%n level(s) whose par differs from the best known win: no. %1.", nullptr, stale.count)
                    .arg(stale.numbers));
        if (m_checker.pending() > 0)
            lines.append(tr("Still checking %n level(s)\u2026", nullptr, m_checker.pending()));
        m_findings->setText(lines.isEmpty() ? tr("Every level can be won.") : lines.join('\n'));
        m_correctPars->setVisible(stale.count > 0);
        if (isVisible())
            window()->adjustSize();
    }

    ShareChecker m_checker;
    QLabel* m_findings = makeParagraph(TextRole::Muted);
    QCheckBox* m_correctPars = new QCheckBox(tr("Correct the &par in the shared file"));
    QCheckBox* m_solutions = new QCheckBox(tr("With the &solutions"));
    QCheckBox* m_hints = new QCheckBox(tr("Allow &hints, the solver and the review"));
};

} // namespace

void askToShare(QWidget* parent, const Pack& pack, const std::function<void(const Pack&)>& share)
{
    auto* const form = new ShareForm(pack);
    QObject::connect(
        openDialog(parent, ShareForm::tr("Share Pack"), form, ShareForm::tr("Choose a file\u2026")),
        &QDialog::accepted, form, [form, share] { share(form->chosenPack()); });
}

} // namespace tercet
