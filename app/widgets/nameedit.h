#pragma once

#include <QLineEdit>

namespace tercet {

/// A field for a name, a title or an author. It takes `maxNameLength` characters. A longer name, from a file
/// or an older profile, is held whole and cannot grow.
class NameEdit : public QLineEdit {
public:
    explicit NameEdit(const QString& name = {});

    /// Use this instead of `setText`, which would cut a long name.
    void setName(const QString& name);
};

} // namespace tercet
