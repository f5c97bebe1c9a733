#include "app/widgets/nameedit.h"

#include "app/widgets/plaintext.h"

namespace tercet {

NameEdit::NameEdit(const QString& name)
{
    setName(name);
}

void NameEdit::setName(const QString& name)
{
    setMaxLength(std::max(maxNameLength, static_cast<int>(name.size())));
    setText(name);
}

} // namespace tercet
