#pragma once

#include "core/base/error.h"

#include <QObject>

#include <functional>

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
    /// Puts a button beside what has just been told. The offer ends with that message, or with
    /// `withdrawOffer`.
    void offer(const QString& button, const std::function<void()>& action) { emit offered(button, action); }
    void withdrawOffer() { emit offered({}, {}); }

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
    void offered(const QString& button, const std::function<void()>& action);
};

} // namespace tercet
