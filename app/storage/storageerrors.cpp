#include "app/storage/storageerrors.h"

#include "app/files/qttext.h"

namespace tercet {

StorageErrors::StorageErrors()
{
    m_retry.setSingleShot(true);
    m_retry.setInterval(3000);
    connect(&m_retry, &QTimer::timeout, this, [this] {
        emit retryDue();
        // All has been written, so the next failure is news again.
        if (!m_retry.isActive())
            m_known.remove(QString());
    });
}

void StorageErrors::report(const Error& error)
{
    // A full disk is one trouble, however many files meet it.
    const bool ofTheDisk = error.code == ErrorCode::CannotWrite || error.code == ErrorCode::NotWhole;
    if ((ofTheDisk || error.code == ErrorCode::Database) && !m_retry.isActive())
        m_retry.start();

    const QString kind = ofTheDisk ? QString() : errorText(error);
    if (m_known.contains(kind))
        return;
    m_known.insert(kind);
    m_untold.push_back(error);
    emit reported();
}

void StorageErrors::report(const Warnings& warnings)
{
    for (const Error& warning : warnings)
        report(warning);
}

Result<IniValues> StorageErrors::read(const QString& path)
{
    Warnings warnings;
    Result<IniValues> values = readIni(path, warnings);
    report(warnings);
    check(values);
    return values;
}

bool isFromNewerVersion(const Error& error)
{
    return error.code == ErrorCode::NewerFormat || error.code == ErrorCode::NewerRules ||
           error.code == ErrorCode::UnknownMode || error.code == ErrorCode::UnknownVariant;
}

} // namespace tercet
