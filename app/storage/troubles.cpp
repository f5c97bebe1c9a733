#include "app/storage/troubles.h"

#include "app/files/qttext.h"

namespace tercet {

void Troubles::report(const Error& error)
{
    // A full disk is one trouble, however many files meet it.
    const bool ofTheDisk = error.code == ErrorCode::CannotWrite || error.code == ErrorCode::NotWhole;
    const QString text = errorText(error);
    const QString kind = ofTheDisk ? QString() : text;
    if (m_known.contains(kind))
        return;
    m_known.insert(kind);
    m_untold.append(text);
    emit reported();
}

void Troubles::report(const Warnings& warnings)
{
    for (const Error& warning : warnings)
        report(warning);
}

} // namespace tercet
