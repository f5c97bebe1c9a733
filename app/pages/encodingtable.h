#pragma once

#include "app/session/job.h"
#include "app/storage/library.h"

#include <QTableWidget>

namespace tercet {

/// The usual encodings of level files, each with a pack's titles as they read in it. The previews are
/// filled in one by one from another thread, because each takes a reading of the whole pack.
class EncodingTable : public QTableWidget {
    Q_OBJECT

public:
    /// The row of the encoding in `options` starts out selected.
    EncodingTable(Library::Reader reader, ReadOptions options);

    /// The options that it was given, with the encoding of the selected row.
    [[nodiscard]] ReadOptions chosenOptions() const { return optionsOf(currentRow()); }

    [[nodiscard]] QSize sizeHint() const override { return {680, 400}; }

private:
    /// An empty `encoding` is the automatic choice.
    void addEncoding(const QByteArray& encoding, const QString& languages);
    [[nodiscard]] ReadOptions optionsOf(int row) const;
    void previewFrom(int row);

    Library::Reader m_reader;
    ReadOptions m_options;
    Job m_previewing;
};

} // namespace tercet
