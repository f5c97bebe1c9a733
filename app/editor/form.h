#pragma once

#include "app/editor/fieldaccessors.h"
#include "app/scene/picture.h"
#include "core/game/pack.h"

#include <QWidget>

class QFormLayout;

namespace tercet {

class Theme;

/// Controls that each show one part of a draft, and ask for it to be changed.
class LevelForm : public QWidget {
    Q_OBJECT

public:
    using Change = std::function<void(Draft&)>;

    struct Range {
        std::int64_t min = 0;
        std::int64_t max = 0;
        /// What stands for no value. Without it there always is one.
        QString none;
    };

    explicit LevelForm(const Theme& theme);

    void load(const Draft& draft);

    void addHeading(const QString& text);
    void addRow(const QString& label, QWidget* control);
    /// Controls side by side, behind a picture if it has a name.
    void addRow(Art art, const std::vector<QWidget*>& controls);
    void addText(const QString& label, const std::function<std::string&(Draft&)>& part);
    void addParagraph(const QString& label, const std::function<std::string&(Draft&)>& part);
    void addNumber(const QString& label, const Range& range, const FieldAccessor<Number>& key);
    void addCheck(const QString& label, const FieldAccessor<bool>& key);
    void addCheck(const QString& label, const std::function<bool&(Draft&)>& part);
    void addChoice(const QString& label, const QStringList& choices, const FieldAccessor<int>& key);
    /// The two thresholds of the key "stars".
    void addStars();
    [[nodiscard]] QWidget* makeNumber(const QString& name, const Range& range,
                                      const FieldAccessor<Number>& key);

signals:
    /// Changes in a row from one `control` are one step to undo.
    void edited(const tercet::LevelForm::Change& change, const QObject* control);

private:
    void ask(const QObject* control, const Change& change);

    const Theme* m_theme;
    QFormLayout* m_rows;
    std::vector<std::function<void(Draft&)>> m_loaders;
    bool m_loading = false;
    bool m_asking = false;
    /// The number box that made the last changes, if nothing else has made one since, and the keys before
    /// them.
    const QObject* m_lastNumber = nullptr;
    Json::Object m_fieldsBefore;
};

} // namespace tercet
