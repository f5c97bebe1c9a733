#pragma once

#include "app/editor/document.h"

#include <QListView>

namespace tercet {

class Theme;

/// The levels of the document as small pictures, each with a badge for its ProofState. Choosing one shows it,
/// and dragging moves it.
class LevelStrip : public QListView {
    Q_OBJECT

public:
    LevelStrip(const Theme& theme, EditorDocument& document);

protected:
    void dropEvent(QDropEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    class Model;

    EditorDocument* m_document;
};

} // namespace tercet
