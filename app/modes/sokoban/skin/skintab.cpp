#include "app/modes/sokoban/skin/skintab.h"

#include "app/files/bytes.h"
#include "app/files/filenames.h"
#include "app/modes/sokoban/skin/boardlook.h"
#include "app/play/modeui.h"
#include "app/scene/painting.h"
#include "app/storage/profile.h"
#include "app/widgets/dialogs.h"
#include "app/widgets/plaintext.h"
#include "app/widgets/widgets.h"
#include "core/sokoban/mode.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QCoreApplication>
#include <QDir>
#include <QPointer>

namespace tercet::sokoban {
namespace {

constexpr QSize skinPreviewSize(380, 190);

/// A board with each piece, and walls that meet in each way.
std::unique_ptr<tercet::Game> sampleGame()
{
    const Draft draft{
        .rows = {"  #########", "###   ##  #", "# $ # ## .#", "#  @$   *.#", "#### #   ##", "   ####### "}};
    return mode().check(draft, mode().rulesVersion()).value()->start(defaultSeed, Variant::plain);
}

class SkinTab final : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(Skins)

public:
    explicit SkinTab(const SettingsTabContext& context) : m_profile(&context.profile), m_theme(&context.theme)
    {
        QLabel* const label = makeLabel(TextRole::Body);
        label->setText(tr("S&kin"));
        label->setBuddy(m_choice);
        m_choice->setObjectName(skinSetting.key);
        m_choice->setAccessibleName(tr("Skin"));
        m_choice->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        m_preview->setAlignment(Qt::AlignCenter);
        m_preview->setAccessibleName(tr("Preview of the skin"));
        m_preview->setMinimumSize(skinPreviewSize);
        QPushButton* const add = makeButton(ButtonRole::Normal, tr("Add Skin\u2026"));

        auto* const row = new QHBoxLayout;
        row->addWidget(label);
        row->addWidget(m_choice, 1);
        for (QPushButton* const button : {add, m_remove}) {
            button->setAutoDefault(false);
            row->addWidget(button);
        }
        auto* const column = new QVBoxLayout(this);
        column->setContentsMargins(0, 0, 0, 8);
        column->addLayout(row);
        column->addWidget(m_preview, 1);
        column->addWidget(m_message);

        connect(m_choice, &QComboBox::activated, this,
                [this] { choose(m_choice->currentData().toString()); });
        connect(add, &QPushButton::clicked, this, [this, ask = context.askForPicture] {
            ask(this, tr("Add a Skin"), std::bind_front(&SkinTab::addSkin, this));
        });
        connect(m_remove, &QPushButton::clicked, this, [this] {
            confirm(this, tr("Remove the skin \"%1\" from this profile?").arg(m_choice->currentText()),
                    tr("Remove"), std::bind_front(&SkinTab::removeSkin, this));
        });
    }

protected:
    /// No skin is read for a player who does not open this tab.
    void showEvent(QShowEvent* /*event*/) override { refresh(); }

private:
    [[nodiscard]] QString chosen() const { return m_profile->settings().get(skinSetting); }
    [[nodiscard]] QString pathOf(const QString& name) const { return m_profile->skinFolder() + '/' + name; }

    void choose(const QString& name)
    {
        m_profile->settings().set(skinSetting, name);
        refresh();
    }

    void refresh()
    {
        QStringList names =
            QDir(m_profile->skinFolder())
                .entryList({"*.png", "*.bmp", "*.jpg", "*.jpeg"}, QDir::Files, QDir::IgnoreCase);
        if (!chosen().isEmpty() && !names.contains(chosen()))
            names.append(chosen());
        m_choice->clear();
        m_choice->addItem(tr("The theme's own look"), QString());
        for (const QString& name : std::as_const(names))
            m_choice->addItem(shownName(QFileInfo(name).completeBaseName()), name);
        m_choice->setCurrentIndex(static_cast<int>(names.indexOf(chosen())) + 1);
        m_remove->setEnabled(!chosen().isEmpty());
        showPreview();
    }

    void showPreview()
    {
        setPlainText(*m_message,
                     tr("A skin is one picture in the common format of Sokoban YASC, JSoko and YSokoban."));
        std::optional<Skin> skin;
        if (!chosen().isEmpty()) {
            if (tl::expected<SkinTiles, QString> tiles = readSkinFile(pathOf(chosen())))
                skin.emplace(std::move(*tiles));
            else
                setPlainText(*m_message, tiles.error() + '\n' + tr("The theme's own look is used instead."));
        }
        const std::unique_ptr<tercet::Game> sample = sampleGame();
        const auto& game = gameAs<Game>(*sample);
        const Picture picture =
            skin ? skin->pictureOf(game) : Picture{groundOf(game, {}), piecesOf(game, {})};
        m_preview->setPixmap(thumbnail(picture, *m_theme, skinPreviewSize, devicePixelRatioF()));
    }

    /// The file's own name, with a number if another skin has that already.
    [[nodiscard]] QString freeNameFor(const QFileInfo& file, const QByteArray& bytes) const
    {
        // A picture is told by its content, but the list shows only these endings.
        const QString suffix = file.suffix().toLower();
        const QString ending = QStringList{"bmp", "jpg", "jpeg"}.contains(suffix) ? suffix : "png";
        QString stem = file.completeBaseName().left(maxNameLength / 2).trimmed();
        if (stem.isEmpty() || stem.startsWith('.'))
            stem.prepend('_');
        for (int number = 1;; ++number) {
            QString name = windowsNameFor(stem + (number == 1 ? QString() : QString(" (%1)").arg(number)) +
                                          '.' + ending);
            if (!QFileInfo::exists(pathOf(name)) || readBytes(pathOf(name)).value_or(QByteArray()) == bytes)
                return name;
        }
    }

    void addSkin(const QString& path)
    {
        QByteArray bytes;
        if (const tl::expected<SkinTiles, QString> tiles = readSkinFile(path, &bytes); !tiles) {
            openDialog(this, tr("Add a Skin"), makeParagraph(TextRole::Body, tiles.error()));
            return;
        }
        const QString name = freeNameFor(QFileInfo(path), bytes);
        const QString copy = pathOf(name);
        m_profile->storage().replace(
            {.path = copy,
             .run = [copy, bytes] { return writeWithFolder(copy, bytes); },
             .onTried =
                 [tab = QPointer(this), settings = QPointer(&m_profile->settings()), name](bool isWritten) {
                     if (isWritten && settings)
                         settings->set(skinSetting, name);
                     if (tab)
                         tab->refresh();
                 }});
    }

    void removeSkin()
    {
        const QString path = pathOf(QFileInfo(chosen()).fileName());
        choose({});
        // If the file cannot be removed, it stays in the list.
        m_profile->storage().replace({.path = path,
                                      .run =
                                          [path] {
                                              QFile::remove(path);
                                              return Result<void>();
                                          },
                                      .onTried =
                                          [tab = QPointer(this)](bool /*isDone*/) {
                                              if (tab)
                                                  tab->refresh();
                                          }});
    }

    Profile* m_profile;
    const Theme* m_theme;
    QComboBox* m_choice = new QComboBox;
    QPushButton* m_remove = makeButton(ButtonRole::Normal, tr("Remove"));
    QLabel* m_preview = new QLabel;
    QLabel* m_message = makeParagraph(TextRole::Muted);
};

} // namespace

QWidget* makeSkinTab(const SettingsTabContext& context)
{
    return new SkinTab(context);
}

} // namespace tercet::sokoban
