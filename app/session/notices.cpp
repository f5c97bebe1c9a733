#include "app/session/notices.h"

#include "app/files/qttext.h"

#include <QDir>

namespace tercet {
namespace {

constexpr int maxWarningsTold = 3;

} // namespace

void Notices::tellSaved(const QString& path)
{
    tell(tr("Saved %1").arg(QDir::toNativeSeparators(path)));
}

void Notices::complain(const Error& error)
{
    complain(errorText(error));
}

void Notices::warn(const Warnings& warnings)
{
    QStringList lines;
    for (const Error& warning : warnings) {
        if (lines.size() == maxWarningsTold) {
            lines.append(tr("%n more warning(s); \"tercet-cli list\" shows them all.", nullptr,
                            static_cast<int>(warnings.size()) - maxWarningsTold));
            break;
        }
        lines.append(errorText(warning));
    }
    if (!lines.isEmpty())
        tell(lines.join('\n'));
}

} // namespace tercet
