#include "app/play/reasontext.h"

#include "app/files/qttext.h"
#include "app/play/tileui.h"
#include "app/widgets/widgets.h"

namespace tercet {

QString reasonText(const Reason& reason)
{
    // Not `arg`, because a sentence need not have all three.
    return translated(reason.text)
        .replace("%1", reason.color ? colorName(*reason.color) : translated(reason.subject))
        .replace("%2", numberText(reason.amounts[0]))
        .replace("%3", numberText(reason.amounts[1]));
}

} // namespace tercet
