#include "app/storage/profile.h"
#include "app/cli/output.h"
#include "app/storage/archive.h"

namespace tercet::cli {
namespace {

Exit transfer(const Arguments& arguments, const char* verb,
              Result<TransferCounts> (*work)(Profile&, const QString&))
{
    Profile profile(arguments.profile.isEmpty() ? defaultProfileFolder() : arguments.profile, {});
    const Result<TransferCounts> done = work(profile, arguments.out);
    for (const Error& error : profile.errors().take())
        warn(error);
    if (!done)
        return refuse(done.error());
    print(arguments, {{"games", done->games}, {"files", done->files}},
          verb + counted(done->games, "game", "games") + " and " + counted(done->files, "file", "files"));
    return Exit::Done;
}

} // namespace

Exit exportProfile(const Arguments& arguments)
{
    return transfer(arguments, "exported ", tercet::exportProfile);
}

Exit importProfile(const Arguments& arguments)
{
    return transfer(arguments, "added ", tercet::importProfile);
}

} // namespace tercet::cli
