#pragma once

#include "core/base/error.h"

#include <QObject>

namespace tercet {

/// Carries messages for the player from wherever they arise to whatever shows them.
class Notices : public QObject {
    Q_OBJECT

public:
    void tell(const QString& news) { emit told(news); }
    void tellSaved(const QString& path);
    /// Tells the first few warnings, and counts the rest.
    void warn(const Warnings& warnings);
    void complain(const QString& text) { emit complained(text); }
    void complain(const Error& error);

    /// Complains of a failure, and returns whether there was none.
    template <typename T>
    bool check(const Result<T>& result)
    {
        if (!result)
            complain(result.error());
        return result.has_value();
    }

signals:
    void told(const QString& news);
    void complained(const QString& text);
};

} // namespace tercet
