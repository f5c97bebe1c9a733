#include "app/pages/library/packmenu.h"

#include "app/files/qttext.h"
#include "app/pages/dialogs/optimisealldialog.h"
#include "app/pages/dialogs/solvealldialog.h"
#include "app/pages/editorsession.h"
#include "app/pages/exporter.h"
#include "app/play/commands.h"
#include "app/session/notices.h"
#include "app/session/session.h"
#include "app/storage/profile.h"
#include "app/widgets/dialogs.h"
#include "app/widgets/plaintext.h"
#include "core/catalog/modes.h"

#include <QMenu>

namespace tercet {
namespace {

const Setting<int> packOrderSetting{"library/order", static_cast<int>(PackOrder::Name)};

} // namespace

PackMenu::PackMenu(const Services& services, Session& session, EditorSession& editor, PackTree& tree,
                   QWidget* page)
    : QObject(page),
      m_services(services),
      m_session(&session),
      m_editor(&editor),
      m_tree(&tree),
      m_page(page)
{
}

PackOrder PackMenu::order() const
{
    return static_cast<PackOrder>(std::clamp(m_services.profile.settings().get(packOrderSetting), 0,
                                             static_cast<int>(PackOrder::Progress)));
}

void PackMenu::fill(QMenu& menu, const Subject& subject)
{
    menu.clear();
    qDeleteAll(menu.findChildren<QMenu*>());
    if (subject.pack)
        addPackActions(menu, subject);
    menu.addSeparator();
    addOrderMenu(menu, subject.scope);
    menu.addAction(tr("Export All &Best Solutions\u2026"), this,
                   [this] { m_services.commands.trigger("exportSolutions"); });
    if (!m_tree->isCurrentChangeable())
        return;
    menu.addSeparator();
    // The menu gives the keyboard back as it closes.
    connect(menu.addAction(tr("Re&name")), &QAction::triggered, m_tree, &PackTree::startRenaming,
            Qt::QueuedConnection);
    menu.addAction(tr("&Remove from Level Select"), this, [this, subject] { remove(subject); });
}

void PackMenu::addPackActions(QMenu& menu, const Subject& subject)
{
    const OpenPackPtr pack = subject.pack;
    menu.addAction(tr("&About This Pack"), this, [this, pack] {
        const About& about = pack->pack().about;
        showAbout(m_page, pack->info().title, oneLine(about.author), toQt(about.notes));
    });
    if (subject.level)
        addEditActions(menu, *subject.level);
    menu.addAction(tr("&Export with My Solutions\u2026"), this,
                   [this, pack] { Exporter(m_services).exportPack(m_page, pack); });
    // A win for one seed does not solve a level that is dealt anew each time.
    if (pack->pack().allowsHints && !subject.mode->usesSeed(Variant::plain) &&
        solversFor(*subject.mode).solver != nullptr)
        menu.addAction(tr("&Solve All\u2026"), this, [this, pack] {
            (new SolveAllDialog(m_page, m_services, m_session->solutions(), pack))->open();
        });
    if (pack->pack().allowsHints && solversFor(*subject.mode).optimiser != nullptr)
        menu.addAction(tr("&Optimise All\u2026"), this, [this, pack] {
            (new OptimiseAllDialog(m_page, m_services, m_session->solutions(), pack))->open();
        });
    if (!pack->info().bundled && !pack->info().isOwn() && !pack->ruleNames().empty())
        addRulesMenu(menu, *pack);
}

void PackMenu::addEditActions(QMenu& menu, const PackLevel& level)
{
    menu.addAction(tr("Edit a Copy of This &Level"), this, [this, level] {
        const Pack& pack = level.pack->pack();
        m_editor->editCopy(*pack.mode, pack.rulesVersion, pack.levels[level.index]);
    });
    menu.addAction(level.pack->info().isOwn() ? tr("Edit This &Pack") : tr("Edit a Copy of This &Pack"), this,
                   [this, level] { m_editor->edit(*level.pack, level.index); });
}

void PackMenu::addRulesMenu(QMenu& menu, const OpenPack& pack)
{
    QMenu* const submenu = menu.addMenu(tr("R&ules"));
    const std::vector<std::string> names = pack.ruleNames();
    const ReadOptions& now = pack.info().options;
    for (const std::string& name : names) {
        ReadOptions options = now;
        options.gridRules = name;
        QAction* const action = submenu->addAction(
            toQt(name), this, [this, id = pack.info().id, options] { reread(id, options); });
        action->setCheckable(true);
        action->setChecked(name == (now.gridRules.empty() ? names.front() : now.gridRules));
    }
}

void PackMenu::addOrderMenu(QMenu& menu, const PackScope& scope)
{
    QMenu* const submenu = menu.addMenu(tr("Sor&t Packs"));
    for (const auto& [choice, text] : {std::pair{PackOrder::Name, tr("By &Name")},
                                       {PackOrder::Newest, tr("Ne&west First")},
                                       {PackOrder::Size, tr("&Largest First")},
                                       {PackOrder::Progress, tr("Most &Solved First")}}) {
        QAction* const action =
            submenu->addAction(text, this, [this, scope, value = static_cast<int>(choice)] {
                m_services.profile.settings().set(packOrderSetting, value);
                emit changed(scope);
            });
        action->setCheckable(true);
        action->setChecked(choice == order());
    }
}

void PackMenu::reread(const QString& id, const ReadOptions& options)
{
    if (m_services.notices.check(m_services.profile.library().reread(id, options)))
        emit changed({id});
}

void PackMenu::rename(const PackScope& scope, const QString& name)
{
    Library& library = m_services.profile.library();
    if (scope.isPack()) {
        library.rename(scope.pack, name);
        emit changed(scope);
        return;
    }
    // A slash parts folders, so a name moves the folder's packs into others. No name takes the folder away.
    const QStringList parts = scope.folder.split('/');
    const QString renamed = (parts.first(parts.size() - 1) + name.split('/', Qt::SkipEmptyParts)).join('/');
    QHash<QString, QString> shelves;
    for (const PackInfo& info : library.packs()) {
        if (info.isUnder(scope.folder))
            shelves.insert(info.id, QString(renamed + info.shelf.mid(scope.folder.size()))
                                        .split('/', Qt::SkipEmptyParts)
                                        .join('/'));
    }
    library.reshelve(shelves);
    emit changed({.folder = renamed});
}

void PackMenu::remove(const Subject& subject)
{
    const PackScope& scope = subject.scope;
    QStringList ids;
    QString title = scope.folder.section('/', -1);
    for (const PackInfo& info : m_services.profile.library().packs()) {
        if (scope.isPack() ? info.id == scope.pack
                           : info.mode == subject.mode && info.isUnder(scope.folder)) {
            ids.append(info.id);
            title = scope.isPack() ? info.title : title;
        }
    }
    QString question =
        tr("Remove \"%1\" with its %n pack(s)? Your progress on the levels is kept, and the files that you "
           "opened are not touched.",
           nullptr, static_cast<int>(ids.size()));
    if (scope.isPack())
        question =
            PackInfo{scope.pack}.isOwn()
                ? tr("Delete \"%1\"? You made it here, so it is gone for good unless you have exported it.")
                : tr("Remove \"%1\"? Your progress on its levels is kept, and the file that you opened is "
                     "not touched.");
    confirm(m_page, question.arg(shownName(title)), tr("Remove"), [this, ids] {
        m_services.profile.library().remove(ids);
        emit removed();
    });
}

} // namespace tercet
