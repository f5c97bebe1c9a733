#include "app/pages/encodingtable.h"

#include "app/files/qttext.h"
#include "app/widgets/table.h"
#include "app/widgets/widgets.h"

#include <QHeaderView>

#include <algorithm>

namespace tercet {
namespace {

constexpr int encodingNameColumn = 0;
constexpr int encodingLanguageColumn = 1;
constexpr int encodingPreviewColumn = 2;

struct EncodingPreview {
    /// The encoding that was used, which tells what "Automatic" stands for.
    QString encoding;
    /// Empty if no level can be read in this encoding.
    std::optional<QString> titles;
    bool hasInvalidBytes = false;
};

/// The first titles, authors and lines of notes that are not ASCII, since only those differ between
/// encodings. Failing those, the first titles.
QString sampleTitles(const Pack& pack)
{
    constexpr int maxSamples = 6;
    constexpr int maxSampleLength = 60;
    QStringList samples;
    const auto collect = [&](std::string About::* field, bool foreignOnly) {
        for (int index = -1; index < pack.size() && samples.size() < maxSamples; ++index) {
            const About& about = index < 0 ? pack.about : pack.levels[index].about;
            for (const QString& line : toQt(about.*field).split('\n', Qt::SkipEmptyParts)) {
                const bool isForeign = std::ranges::any_of(line, [](QChar c) { return c.unicode() > 0x7F; });
                const QString sample = oneLine(line.trimmed().left(maxSampleLength).toStdString());
                if ((isForeign || !foreignOnly) && samples.size() < maxSamples && !samples.contains(sample))
                    samples.append(sample);
            }
        }
    };
    for (const auto field : {&About::title, &About::author, &About::notes})
        collect(field, true);
    if (samples.isEmpty())
        collect(&About::title, false);
    return samples.join(QStringLiteral(u" \u00b7 "));
}

EncodingPreview previewOf(const Result<Source>& source)
{
    if (!source)
        return {};
    return {source->encoding, sampleTitles(source->document.pack),
            std::ranges::count(source->document.warnings, ErrorCode::BadEncoding, &Error::code) > 0};
}

} // namespace

EncodingTable::EncodingTable(Library::Reader reader, ReadOptions options)
    : QTableWidget(0, 3),
      m_reader(std::move(reader)),
      m_options(std::move(options))
{
    setAccessibleName(tr("Encodings"));
    setHorizontalHeaderLabels({tr("Encoding"), tr("Used for"), tr("Titles")});
    setEditTriggers(NoEditTriggers);
    styleTable(*this, encodingPreviewColumn);
    horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);

    addEncoding({}, {});
    addEncoding("UTF-8", tr("All languages"));
    addEncoding("GB18030", tr("Simplified Chinese"));
    addEncoding("Big5", tr("Traditional Chinese"));
    addEncoding("Shift_JIS", tr("Japanese"));
    addEncoding("EUC-JP", tr("Japanese"));
    addEncoding("EUC-KR", tr("Korean"));
    addEncoding("windows-1252", tr("Western European"));
    addEncoding("windows-1250", tr("Central European"));
    addEncoding("ISO-8859-2", tr("Central European"));
    addEncoding("windows-1251", tr("Cyrillic"));
    addEncoding("KOI8-R", tr("Cyrillic"));
    addEncoding("IBM866", tr("Cyrillic"));
    addEncoding("windows-1253", tr("Greek"));
    addEncoding("windows-1254", tr("Turkish"));
    addEncoding("windows-1257", tr("Baltic"));
    addEncoding("UTF-16LE", tr("All languages"));
    addEncoding("UTF-16BE", tr("All languages"));
    if (currentRow() < 0)
        addEncoding(m_options.encoding, {});
    previewFrom(0);
}

void EncodingTable::addEncoding(const QByteArray& encoding, const QString& languages)
{
    const int row = rowCount();
    insertRow(row);
    setItem(row, encodingNameColumn, new QTableWidgetItem(encoding.isEmpty() ? tr("Automatic") : encoding));
    setItem(row, encodingLanguageColumn, new QTableWidgetItem(languages));
    setItem(row, encodingPreviewColumn, new QTableWidgetItem);
    item(row, encodingNameColumn)->setData(Qt::UserRole, encoding);
    if (encoding.compare(m_options.encoding, Qt::CaseInsensitive) == 0)
        setCurrentCell(row, encodingNameColumn);
}

ReadOptions EncodingTable::optionsOf(int row) const
{
    ReadOptions options = m_options;
    options.encoding = item(row, encodingNameColumn)->data(Qt::UserRole).toByteArray();
    return options;
}

void EncodingTable::previewFrom(int row)
{
    if (row == rowCount())
        return;
    const auto fillRow = [this, row](const EncodingPreview& preview) {
        QTableWidgetItem* const titles = item(row, encodingPreviewColumn);
        titles->setText(preview.titles.value_or(tr("No level can be read in this encoding.")));
        titles->setToolTip(plainToolTip(titles->text()));
        if (optionsOf(row).encoding.isEmpty())
            item(row, encodingLanguageColumn)->setText(preview.encoding);
        // An encoding that cannot be the right one is greyed.
        for (int column = 0; column < columnCount() && (!preview.titles || preview.hasInvalidBytes); ++column)
            item(row, column)->setForeground(palette().brush(QPalette::Disabled, QPalette::Text));
        previewFrom(row + 1);
    };
    m_previewing.start(std::chrono::minutes(1),
                       [fillRow, read = m_reader, options = optionsOf(row)](const Budget&) -> Job::Delivery {
                           return [fillRow, preview = previewOf(read(options))] { fillRow(preview); };
                       });
}

} // namespace tercet
