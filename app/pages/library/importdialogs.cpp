#include "app/pages/library/importdialogs.h"

#include "app/files/qttext.h"
#include "app/pages/dialogs/legenddialog.h"
#include "app/pages/library/progressdialog.h"
#include "app/pages/pictureimport.h"
#include "app/session/bulk/bulkimport.h"
#include "app/session/bulk/solutionexport.h"
#include "app/session/importer.h"
#include "app/session/notices.h"
#include "app/widgets/dialogs.h"
#include "app/widgets/plaintext.h"
#include "app/widgets/widgets.h"

#include <QBoxLayout>
#include <QCoreApplication>
#include <QDir>
#include <QPlainTextEdit>
#include <QTabWidget>

namespace tercet {
namespace {

/// A file may have a warning for each of its levels. Failures are all listed.
constexpr int maxWarningsListed = 2000;

struct ImportText {
    Q_DECLARE_TR_FUNCTIONS(ImportDialogs)
};

void showProgressOf(BulkImport& work, QWidget& window)
{
    auto* const dialog = new ProgressDialog(&window, ImportText::tr("Importing Levels"));
    QObject::connect(&work, &BulkImport::progressed, dialog,
                     [dialog](const QString& file, double fraction, int levels) {
                         dialog->setProgress(fraction, ImportText::tr("%Ln level(s) so far", nullptr, levels),
                                             QDir::toNativeSeparators(file));
                     });
    // The dialog is gone before the summary comes.
    QObject::connect(&work, &BulkImport::ending, dialog, &QDialog::accept);
    QObject::connect(dialog, &QDialog::rejected, &work, &BulkImport::cancel, Qt::QueuedConnection);
}

QString sentencesOf(const ImportSummary& summary)
{
    QStringList lines;
    if (summary.end == ImportSummary::End::Cancelled)
        lines << ImportText::tr("You have stopped the import. What had come in stays, and opening the same "
                                "again brings the rest.");
    if (summary.end == ImportSummary::End::CannotWrite)
        lines << ImportText::tr("The import has stopped, because the profile cannot be written. Open the "
                                "same again once it can.");
    lines << ImportText::tr("%Ln level(s) in %1.", nullptr, summary.levels)
                 .arg(ImportText::tr("%Ln pack(s)", nullptr, static_cast<int>(summary.packs.size())));
    if (summary.knownPacks > 0)
        lines << ImportText::tr("%Ln pack(s) were in the library already.", nullptr, summary.knownPacks);
    if (summary.updatedPacks > 0)
        lines << ImportText::tr("%Ln pack(s) replaced an earlier version.", nullptr, summary.updatedPacks);
    if (summary.games > 0)
        lines << ImportText::tr("%Ln solution(s) or saved game(s) came with them.", nullptr, summary.games);
    return lines.join('\n');
}

/// The errors as text that can be copied.
void addErrorTab(QTabWidget& tabs, const QString& title, const Warnings& errors, std::size_t most)
{
    if (errors.empty())
        return;
    QStringList lines;
    for (const Error& error : std::span(errors).first(std::min(most, errors.size())))
        lines << shownText(errorText(error));
    if (errors.size() > most)
        lines << ImportText::tr("%Ln more", nullptr, static_cast<int>(errors.size() - most));
    auto* const page = new QPlainTextEdit(lines.join("\n\n"));
    page->setReadOnly(true);
    page->setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    page->setTabChangesFocus(true);
    page->setAccessibleName(title);
    tabs.addTab(page, QString("%1 (%2)").arg(title, numberText(std::ssize(errors))));
}

void showSummary(const ImportSummary& summary, Importer& importer, QWidget& window)
{
    auto* const body = new QWidget;
    auto* const column = new QVBoxLayout(body);
    column->setContentsMargins({});
    column->addWidget(makeParagraph(TextRole::Body, sentencesOf(summary)));
    if (!summary.failures.empty() || !summary.warnings.empty()) {
        Warnings failures;
        std::ranges::transform(summary.failures, std::back_inserter(failures), &FailedFile::error);
        auto* const tabs = new QTabWidget;
        tabs->setAccessibleName(ImportText::tr("Problems"));
        tabs->setMinimumSize(600, 260);
        addErrorTab(*tabs, ImportText::tr("Files left out"), failures, failures.size());
        addErrorTab(*tabs, ImportText::tr("Warnings"), summary.warnings, maxWarningsListed);
        column->addWidget(tabs, 1);
    }
    const auto sample =
        std::ranges::find_if(summary.failures, [](const FailedFile& file) { return !file.bytes.isEmpty(); });
    QPushButton* const legend =
        makeButton(ButtonRole::Normal, ImportText::tr("Say what the symbols mean\u2026"));
    legend->setAutoDefault(false);
    column->addWidget(legend, 0, Qt::AlignLeft);
    legend->setVisible(sample != summary.failures.end());

    QDialog* const dialog = openDialog(&window, ImportText::tr("Import Summary"), body);
    if (sample == summary.failures.end())
        return;
    const UnknownSymbols symbols{sample->error, sample->bytes, sample->name, summary.request.options,
                                 [&importer, request = summary.request](const ReadOptions& chosen) {
                                     ImportRequest again = request;
                                     again.withLegend = chosen;
                                     importer.open(again);
                                 }};
    QObject::connect(legend, &QPushButton::clicked, &importer, [dialog, &importer, symbols] {
        dialog->accept();
        emit importer.legendNeeded(symbols);
    });
}

} // namespace

void attendTo(Importer& importer, QWidget& window, const Services& services)
{
    importer.setPictureOpener([&importer, &window, services](const QMimeData& data) {
        const std::optional<PictureSource> picture = pictureIn(data);
        if (picture)
            readLevelFromPicture(&window, services, *picture,
                                 [&importer](const QString& text) { importer.paste(text); });
        return picture.has_value();
    });
    QObject::connect(&importer, &Importer::importStarted, &window,
                     [&window](BulkImport& work) { showProgressOf(work, window); });
    QObject::connect(
        &importer, &Importer::summaryReady, &window,
        [&importer, &window](const ImportSummary& summary) { showSummary(summary, importer, window); });
    QObject::connect(
        &importer, &Importer::legendNeeded, &window, [&window, services](const UnknownSymbols& file) {
            if (askForLegend(&window, services, file.bytes, file.name, file.options, file.open) == nullptr)
                services.notices.complain(file.cause);
        });
}

void exportBestSolutions(QWidget& window, const Services& services, const QString& folder)
{
    auto* const dialog = new ProgressDialog(&window, ImportText::tr("Exporting Solutions"));
    auto* const work = new SolutionExport(services.profile, folder, dialog);
    QObject::connect(work, &SolutionExport::progressed, dialog,
                     [dialog](double fraction) { dialog->setProgress(fraction); });
    QObject::connect(work, &SolutionExport::stopped, dialog, &QDialog::reject);
    QObject::connect(work, &SolutionExport::finished, dialog,
                     [dialog, &notices = services.notices](const ExportSummary& summary) {
                         dialog->accept();
                         for (const Error& problem : summary.problems)
                             notices.complain(problem);
                         if (summary.files > 0)
                             notices.tell(ImportText::tr("The best solutions of %Ln level(s) are in %1.",
                                                         nullptr, summary.levels)
                                              .arg(QDir::toNativeSeparators(summary.folder)));
                         else if (summary.problems.empty())
                             notices.tell(ImportText::tr("There are no solutions to export yet."));
                     });
}

} // namespace tercet
