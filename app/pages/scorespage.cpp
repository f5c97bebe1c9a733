#include "app/pages/scorespage.h"

#include "app/files/qttext.h"
#include "app/pages/exporter.h"
#include "app/pages/scoremodel.h"
#include "app/pages/scorestyle.h"
#include "app/play/modeuis.h"
#include "app/play/resulttext.h"
#include "app/session/notices.h"
#include "app/session/review/hintrule.h"
#include "app/session/review/reviewjob.h"
#include "app/session/session.h"
#include "app/session/titles.h"
#include "app/storage/profile.h"
#include "app/widgets/gamebutton.h"
#include "app/widgets/gamepainter.h"
#include "app/widgets/table.h"

#include <QComboBox>
#include <QLineEdit>
#include <QTableView>

namespace tercet {
namespace {

/// Below the table: the count and the buttons.
constexpr qreal scoresFooterHeight = 78;

} // namespace

ScoresPage::ScoresPage(const Services& services, Session& session)
    : TitledPage(services, tr("Scores"), "night"),
      m_session(&session),
      m_model(new ScoreModel(services.modes, this)),
      m_wins(
          new GameButton(services.theme, GameButton::Shape::Glass, tones::plum, {}, tr("Wins only"), this)),
      m_unhelped(new GameButton(services.theme, GameButton::Shape::Glass, tones::plum, {}, tr("Without help"),
                                this)),
      m_mode(new QComboBox(this)),
      m_search(new QLineEdit(this)),
      m_table(new QTableView(this)),
      m_export(new GameButton(services.theme, GameButton::Shape::Slab, tones::blue, {"glyph-folder"},
                              tr("Export\u2026"), this)),
      m_review(new GameButton(services.theme, GameButton::Shape::Slab, tones::teal, {"glyph-lens"},
                              tr("Review"), this)),
      m_watch(new GameButton(services.theme, GameButton::Shape::Slab, tones::green, {"glyph-play"},
                             tr("Watch the replay"), this))
{
    setUpFilters();
    setUpTable();
    setFocusProxy(m_table);

    const auto watchChosen = [this, &session] {
        withChosenGame([&](const Way& way, const QString& /*title*/) { session.watch(way); });
    };
    connect(&services.profile.scores(), &Scores::changed, this, [this] {
        if (isVisible())
            enter();
    });
    connect(m_watch, &QPushButton::clicked, this, watchChosen);
    connect(m_review, &QPushButton::clicked, this, &ScoresPage::reviewChosen);
    connect(m_table, &QTableView::activated, this, watchChosen);
    connect(m_export, &QPushButton::clicked, this, [this] {
        withChosenGame([this](const Way& way, const QString& title) {
            Exporter(this->services()).exportGame(this, way, title);
        });
    });
    connect(m_model, &ScoreModel::modelReset, this, &ScoresPage::followRows);
}

void ScoresPage::setUpTable()
{
    m_table->setAccessibleName(tr("Scores"));
    m_table->setModel(m_model);
    m_table->sortByColumn(static_cast<int>(ScoreModel::Column::Date), Qt::DescendingOrder);
    m_table->setSortingEnabled(true);
    m_table->setAlternatingRowColors(true);
    styleTable(*m_table, static_cast<int>(ScoreModel::Column::Level));
    m_table->setItemDelegate(new ScoreDelegate(services(), *m_model, m_table));
}

void ScoresPage::setUpFilters()
{
    m_wins->setCheckable(true);
    m_unhelped->setCheckable(true);
    m_mode->setAccessibleName(tr("Game"));
    m_mode->addItem(tr("All games"));
    std::vector<ScoreModel::Filter> games(1);
    for (const auto& ui : services().modes) {
        for (const Variant variant : ui->rules().variants()) {
            if (scoredAs(variant) != variant)
                continue;
            m_mode->addItem(ui->name() + ' ' + variantName(variant));
            games.push_back({toQt(ui->rules().name()), variant});
        }
    }
    m_search->setPlaceholderText(tr("Level, pack or player"));
    m_search->setAccessibleName(tr("Search"));

    const auto apply = [this, games] {
        const ScoreModel::Filter& game = games[m_mode->currentIndex()];
        m_model->setFilter({game.mode, game.variant, m_search->text().trimmed(), m_wins->isChecked(),
                            m_unhelped->isChecked()});
    };
    for (GameButton* const toggle : {m_wins, m_unhelped}) {
        connect(toggle, &GameButton::toggled, this, [toggle, apply](bool isOn) {
            toggle->setArt(isOn ? Art{"tick"} : Art{});
            apply();
        });
    }
    connect(m_mode, &QComboBox::currentIndexChanged, this, apply);
    connect(m_search, &QLineEdit::textChanged, this, apply);
}

void ScoresPage::enter()
{
    Profile& profile = services().profile;
    std::vector<ScoreEntry> games = profile.scores().played();
    retitle(games, profile.library());
    const bool hasOnePlayer = std::ranges::count(games, profile.player().id, [](const ScoreEntry& game) {
                                  return game.player.id;
                              }) == std::ssize(games);
    m_table->setColumnHidden(static_cast<int>(ScoreModel::Column::Player), hasOnePlayer);
    m_model->setEntries(std::move(games));
}

void ScoresPage::followRows()
{
    const bool hasRows = m_model->rowCount({}) > 0;
    m_export->setEnabled(hasRows);
    m_review->setEnabled(hasRows);
    m_watch->setEnabled(hasRows);
    m_table->selectRow(0);
    setAccessibleDescription(countText());
    update();
}

QString ScoresPage::countText() const
{
    return m_model->total() == 0
               ? tr("Every game that you finish will be here.")
               : tr("%1 of %n game(s)", nullptr, m_model->total()).arg(m_model->rowCount({}));
}

void ScoresPage::layOut(const Frame& frame)
{
    if (const QString sheet = scoreStyleSheet(services().theme, frame.space.unit); sheet != styleSheet())
        setStyleSheet(sheet);
    fitScoreRows(*m_table, frame.space.unit);

    qreal right = frame.bar.right();
    const auto prepend = [&](QWidget& control, qreal width, qreal margin) {
        right -= width;
        frame.space.place(control, QRectF(right, frame.bar.top(), width, frame.bar.height())
                                       .adjusted(margin, margin, -margin, -margin));
        right -= 4;
    };
    prepend(*m_search, 250, 3);
    prepend(*m_mode, 250, 3);
    prepend(*m_unhelped, 200, 0);
    prepend(*m_wins, 170, 0);

    frame.space.place(*m_table, frame.body.adjusted(16, 10, -12, -scoresFooterHeight));
    const QRectF watch(frame.body.right() - 296, frame.body.bottom() - 70, 280, 64);
    frame.space.place(*m_watch, watch);
    frame.space.place(*m_review, {watch.left() - 196, watch.top(), 190, watch.height()});
    frame.space.place(*m_export, {watch.left() - 392, watch.top(), 190, watch.height()});
}

void ScoresPage::paintBody(GamePainter& painter, const Frame& frame) const
{
    painter.card(frame.body);
    if (m_model->total() == 0) {
        painter.picture({"podium"}, frame.body.center() - QPointF(0, 60), 140);
        painter.text(around(frame.body.center() + QPointF(0, 50), 900, 40), countText(),
                     {.size = 24, .color = tones::softInk});
        return;
    }
    painter.text({frame.body.left() + 28, frame.body.bottom() - 70, 460, 60}, countText(),
                 {.size = 18, .color = tones::softInk, .alignment = Qt::AlignLeft});
}

void ScoresPage::reviewChosen()
{
    withChosenGame([this](const Way& way, const QString& /*title*/) {
        Profile& profile = services().profile;
        const ScoreEntry entry = m_model->entryAt(m_table->currentIndex().row());
        const bool isOwn = entry.player.id == profile.player().id && entry.credit() != Credit::None;
        if (!allowsHints(profile.playerData(), entry.level))
            services().notices.tell(tr("The pack of this level allows no hints, and so no review."));
        else if (!canReview(*way.record.level, way.record.variant, way.record.moves))
            services().notices.tell(tr("There is nothing to review in this game."));
        else
            emit reviewAsked({way, isOwn ? ReviewSubject::Whose::Own : ReviewSubject::Whose::Other});
    });
}

void ScoresPage::withChosenGame(const std::function<void(const Way&, const QString&)>& use)
{
    if (!m_table->currentIndex().isValid())
        return;
    const ScoreEntry entry = m_model->entryAt(m_table->currentIndex().row());
    if (const std::optional<Way> way = m_session->solutions().replayOf(entry))
        use(*way, entry.title);
}

} // namespace tercet
