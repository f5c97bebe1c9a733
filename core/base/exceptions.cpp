#include "core/base/exceptions.h"

#include <exception>

namespace tercet {

Result<void> withoutExceptions(const std::function<Result<void>()>& work)
{
    try {
        return work();
    } catch (const std::bad_alloc&) {
        return fail(ErrorCode::OutOfMemory);
    } catch (const std::exception& exception) {
        return fail(ErrorCode::Unexpected, exception.what());
    }
}

} // namespace tercet
