#include "app/editor/levelstrip.h"

#include "app/files/qttext.h"
#include "app/scene/painting.h"
#include "app/scene/theme.h"
#include "app/widgets/plaintext.h"

#include <QCache>
#include <QDropEvent>
#include <QPainter>

namespace tercet {
namespace {

constexpr QSize pictureSize{92, 66};
constexpr int badgeSide = 20;

Art proofArt(ProofState state)
{
    return {std::array{"proof-proved", "proof-unproved", "proof-impossible"}[static_cast<int>(state)]};
}

QString proofText(ProofState state)
{
    return std::array{LevelStrip::tr("Proved: a stored game wins it"),
                      LevelStrip::tr("Unproved: no stored game wins it"),
                      LevelStrip::tr("Impossible: it cannot be won")}[static_cast<int>(state)];
}

} // namespace

class LevelStrip::Model final : public QAbstractListModel {
public:
    Model(const Theme& theme, EditorDocument& document, LevelStrip& view)
        : QAbstractListModel(&view),
          m_theme(&theme),
          m_document(&document),
          m_view(&view)
    {
        connect(&document, &EditorDocument::aboutToRearrange, this, [this] { beginResetModel(); });
        connect(&document, &EditorDocument::rearranged, this, [this] {
            m_pictures.clear();
            endResetModel();
        });
        connect(&document, &EditorDocument::proofStateChanged, this, [this](int row) {
            m_pictures.remove(row);
            emit dataChanged(index(row), index(row));
        });
        connect(&document, &EditorDocument::changed, this, [this] {
            m_pictures.remove(m_document->current());
            emit dataChanged(index(m_document->current()), index(m_document->current()));
        });
    }

    [[nodiscard]] int rowCount(const QModelIndex& parent) const override
    {
        return parent.isValid() ? 0 : m_document->size();
    }
    [[nodiscard]] Qt::DropActions supportedDropActions() const override { return Qt::MoveAction; }

    [[nodiscard]] Qt::ItemFlags flags(const QModelIndex& index) const override
    {
        return QAbstractListModel::flags(index) |
               (index.isValid() ? Qt::ItemIsDragEnabled : Qt::ItemIsDropEnabled);
    }

    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override
    {
        if (!index.isValid())
            return {};
        const int row = index.row();
        if (role == Qt::DisplayRole)
            return (QString::number(row + 1) + ' ' + shownName(toQt(m_document->draftAt(row).about.title)))
                .trimmed();
        if (role == Qt::ToolTipRole || role == Qt::AccessibleDescriptionRole)
            return proofText(m_document->proofStateAt(row));
        if (role == Qt::SizeHintRole)
            return pictureSize + QSize(14, 32);
        if (role != Qt::DecorationRole)
            return {};
        if (!m_pictures.contains(row)) {
            QPixmap picture = thumbnail({m_document->kit().groundOf(m_document->sheetAt(row))}, *m_theme,
                                        pictureSize, m_view->devicePixelRatioF());
            QPainter(&picture).drawPixmap(pictureSize.width() - badgeSide, 0,
                                          m_theme->pixmap(proofArt(m_document->proofStateAt(row)), badgeSide,
                                                          m_view->devicePixelRatioF()));
            auto* const icon = new QIcon(picture);
            icon->addPixmap(picture, QIcon::Selected);
            m_pictures.insert(row, icon);
        }
        return *m_pictures.object(row);
    }

private:
    const Theme* m_theme;
    const EditorDocument* m_document;
    const LevelStrip* m_view;
    mutable QCache<int, QIcon> m_pictures{100};
};

LevelStrip::LevelStrip(const Theme& theme, EditorDocument& document) : m_document(&document)
{
    setProperty("role", "pictures");
    setAccessibleName(tr("Levels of the pack"));
    setViewMode(IconMode);
    setFlow(TopToBottom);
    setWrapping(false);
    setMovement(Static);
    setUniformItemSizes(true);
    setIconSize(pictureSize);
    setDragDropMode(InternalMove);
    viewport()->setAcceptDrops(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setModel(new Model(theme, document, *this));

    const auto follow = [this] { setCurrentIndex(model()->index(m_document->current(), 0)); };
    follow();
    connect(&document, &EditorDocument::changed, this, follow);
    connect(selectionModel(), &QItemSelectionModel::currentChanged, this, [this](const QModelIndex& index) {
        if (index.isValid() && index.row() != m_document->current())
            m_document->setCurrent(index.row());
    });
}

void LevelStrip::dropEvent(QDropEvent* event)
{
    const QModelIndex target = indexAt(event->position().toPoint());
    event->setDropAction(Qt::IgnoreAction);
    setState(NoState);
    m_document->move(target.isValid() ? target.row() : m_document->size() - 1);
}

void LevelStrip::keyPressEvent(QKeyEvent* event)
{
    const bool moves = event->modifiers().testFlag(Qt::ShiftModifier) &&
                       (event->key() == Qt::Key_Up || event->key() == Qt::Key_Down);
    if (moves)
        m_document->move(m_document->current() + (event->key() == Qt::Key_Up ? -1 : 1));
    else if (event->key() == Qt::Key_Delete)
        m_document->remove();
    else
        QListView::keyPressEvent(event);
}

} // namespace tercet
