#include "core/base/error.h"

namespace tercet {

Error Error::at(const Place& outer) const
{
    Error error = *this;
    for (const auto text : {&Place::file, &Place::key}) {
        if ((error.place.*text).empty())
            error.place.*text = outer.*text;
    }
    for (const auto number : {&Place::level, &Place::line, &Place::row, &Place::column, &Place::move}) {
        if (error.place.*number == 0)
            error.place.*number = outer.*number;
    }
    return error;
}

} // namespace tercet
