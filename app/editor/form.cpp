#include "app/editor/form.h"

#include "app/files/qttext.h"
#include "app/scene/theme.h"
#include "app/widgets/nameedit.h"
#include "app/widgets/numberbox.h"
#include "app/widgets/paragraphedit.h"
#include "app/widgets/widgets.h"
#include "core/game/tileboard.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QScopedValueRollback>

namespace tercet {

LevelForm::LevelForm(const Theme& theme) : m_theme(&theme), m_rows(new QFormLayout(this))
{
    setProperty("role", "form");
    m_rows->setContentsMargins(0, 0, 4, 0);
    m_rows->setSpacing(6);
    m_rows->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
}

void LevelForm::load(const Draft& draft)
{
    const QScopedValueRollback loading(m_loading, true);
    if (!m_asking)
        m_lastNumber = nullptr;
    Draft shown{.about = draft.about,
                .guidance = draft.guidance,
                .fields = draft.fields,
                .chapter = draft.chapter,
                .isHard = draft.isHard};
    for (const auto& loader : m_loaders)
        loader(shown);
}

void LevelForm::ask(const QObject* control, const Change& change)
{
    if (m_loading)
        return;
    const QScopedValueRollback asking(m_asking, true);
    if (control != m_lastNumber)
        m_lastNumber = nullptr;
    emit edited(change, control);
}

void LevelForm::addHeading(const QString& text)
{
    m_rows->addRow(makeLabel(TextRole::Section, text));
}

void LevelForm::addRow(const QString& label, QWidget* control)
{
    control->setAccessibleName(label);
    m_rows->addRow(makeLabel(TextRole::Small, label), control);
}

void LevelForm::addRow(Art art, const std::vector<QWidget*>& controls)
{
    auto* const picture = new QLabel;
    picture->setFixedWidth(26);
    if (!art.name.empty())
        picture->setPixmap(m_theme->pixmap(art, 26, devicePixelRatioF()));
    auto* const row = new QHBoxLayout;
    row->addWidget(picture);
    for (QWidget* const control : controls)
        row->addWidget(control, 1);
    m_rows->addRow(row);
}

void LevelForm::addText(const QString& label, const std::function<std::string&(Draft&)>& part)
{
    auto* const edit = new NameEdit;
    addRow(label, edit);
    connect(edit, &QLineEdit::textEdited, this, [=, this](const QString& text) {
        ask(edit, [&](Draft& draft) { part(draft) = text.toStdString(); });
    });
    m_loaders.emplace_back([=](Draft& draft) {
        if (edit->text() != toQt(part(draft))) {
            edit->setName(toQt(part(draft)));
            edit->setCursorPosition(0);
        }
    });
}

void LevelForm::addParagraph(const QString& label, const std::function<std::string&(Draft&)>& part)
{
    auto* const edit = new ParagraphEdit;
    edit->setTabChangesFocus(true);
    edit->setFixedHeight(74);
    // Otherwise the form spreads its spare height around the field, away from the label.
    edit->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    edit->setAccessibleName(label);
    m_rows->addRow(makeLabel(TextRole::Small, label));
    m_rows->addRow(edit);
    connect(edit, &QPlainTextEdit::textChanged, this,
            [=, this] { ask(edit, [&](Draft& draft) { part(draft) = edit->toPlainText().toStdString(); }); });
    m_loaders.emplace_back([=](Draft& draft) {
        if (edit->toPlainText() != toQt(part(draft)))
            edit->setPlainText(toQt(part(draft)));
    });
}

QWidget* LevelForm::makeNumber(const QString& name, const Range& range, const FieldAccessor<Number>& key)
{
    // The box has a number below the range to stand for no value.
    const int spare = range.none.isEmpty() ? 0 : 1;
    auto* const box = new NumberBox(range.min - spare, range.max, name);
    box->setSpecialValueText(range.none);
    connect(box, &NumberBox::valueChanged, this, [=, this] {
        ask(box, [&](Draft& draft) {
            // Typing 9000 passes through 9, which must not leave its mark on a key that depends on this one.
            if (std::exchange(m_lastNumber, box) != box)
                m_fieldsBefore = draft.fields;
            draft.fields = m_fieldsBefore;
            key.set(draft.fields, box->isSpecial() ? std::nullopt : Number(box->number()));
        });
    });
    m_loaders.emplace_back([=, this](const Draft& draft) {
        // A file may hold a number that the box would not take. It is shown as it is.
        const Number number = key.get(draft.fields);
        const std::int64_t least = std::min(range.min, number.value_or(range.min));
        const std::int64_t most = std::max(range.max, number.value_or(range.max));
        // Setting a range writes the text anew, so it waits until the typing is over.
        if (!m_asking)
            box->setRange(static_cast<double>(least - spare), static_cast<double>(most));
        box->setNumber(number.value_or(qRound64(box->minimum())));
    });
    return box;
}

void LevelForm::addNumber(const QString& label, const Range& range, const FieldAccessor<Number>& key)
{
    addRow(label, makeNumber(label, range, key));
}

void LevelForm::addCheck(const QString& label, const FieldAccessor<bool>& key)
{
    auto* const box = new QCheckBox(label);
    m_rows->addRow(box);
    connect(box, &QCheckBox::toggled, this,
            [=, this](bool on) { ask(nullptr, [&](Draft& draft) { key.set(draft.fields, on); }); });
    m_loaders.emplace_back([=](const Draft& draft) { box->setChecked(key.get(draft.fields)); });
}

void LevelForm::addCheck(const QString& label, const std::function<bool&(Draft&)>& part)
{
    auto* const box = new QCheckBox(label);
    m_rows->addRow(box);
    connect(box, &QCheckBox::toggled, this,
            [=, this](bool on) { ask(nullptr, [&](Draft& draft) { part(draft) = on; }); });
    m_loaders.emplace_back([=](Draft& draft) { box->setChecked(part(draft)); });
}

void LevelForm::addChoice(const QString& label, const QStringList& choices, const FieldAccessor<int>& key)
{
    auto* const box = new QComboBox;
    box->addItems(choices);
    addRow(label, box);
    connect(box, &QComboBox::currentIndexChanged, this,
            [=, this](int index) { ask(nullptr, [&](Draft& draft) { key.set(draft.fields, index); }); });
    m_loaders.emplace_back([=](const Draft& draft) { box->setCurrentIndex(key.get(draft.fields)); });
}

void LevelForm::addStars()
{
    addHeading(tr("Scores for stars"));
    addNumber(tr("Two stars"), {1, maxScore - 1, tr("none")}, starsKey(2));
    addNumber(tr("Three stars"), {2, maxScore, tr("none")}, starsKey(3));
}

} // namespace tercet
