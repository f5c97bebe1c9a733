#pragma once

#include "core/base/error.h"

#include <QObject>
#include <QSet>
#include <QStringList>

namespace tercet {

/// Collects what goes wrong with the profile, so that play goes on and the player is told each
/// thing once.
class Troubles : public QObject {
    Q_OBJECT

public:
    void report(const Error& error);
    void report(const Warnings& warnings);

    /// Reports a failure, and says whether there was none.
    template <typename T>
    bool check(const Result<T>& result)
    {
        if (!result)
            report(result.error());
        return result.has_value();
    }

    /// What has not been told yet.
    [[nodiscard]] QStringList take() { return std::exchange(m_untold, {}); }

signals:
    void reported();

private:
    QStringList m_untold;
    QSet<QString> m_known;
};

} // namespace tercet
