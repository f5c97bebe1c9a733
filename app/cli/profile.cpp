#include "app/storage/profile.h"
#include "app/cli/output.h"
#include "app/storage/archive.h"

namespace tercet::cli {
namespace {

Exit transfer(const Call& call, const char* verb, Result<TransferCounts> (*work)(Profile&, const QString&))
{
    Profile profile(call.profile.isEmpty() ? defaultProfileFolder() : call.profile, {});
    const Result<TransferCounts> done = work(profile, call.out);
    for (const Error& error : profile.errors().take())
        warn(error);
    if (!done)
        return refuse(done.error());
    print(call, {{"games", done->games}, {"files", done->files}},
          verb + counted(done->games, "game", "games") + " and " + counted(done->files, "file", "files"));
    return Exit::Done;
}

} // namespace

Exit exportProfile(const Call& call)
{
    return transfer(call, "exported ", tercet::exportProfile);
}

Exit importProfile(const Call& call)
{
    return transfer(call, "added ", tercet::importProfile);
}

} // namespace tercet::cli
