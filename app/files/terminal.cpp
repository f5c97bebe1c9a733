#include "app/files/terminal.h"

#include <iostream>

#ifdef _WIN32
#include <fcntl.h>
#include <io.h>
#include <qt_windows.h>

#include <sstream>
#else
#include <unistd.h>
#endif

namespace tercet {

#ifdef _WIN32

namespace {

HANDLE handleOf(const std::ostream& stream)
{
    return GetStdHandle(&stream == &std::cerr ? STD_ERROR_HANDLE : STD_OUTPUT_HANDLE);
}

bool isConsole(const std::ostream& stream)
{
    DWORD mode = 0;
    return GetConsoleMode(handleOf(stream), &mode) != 0;
}

/// Gathers UTF-8, and gives it to a console as UTF-16 at each flush.
class ConsoleBuffer final : public std::stringbuf {
public:
    explicit ConsoleBuffer(HANDLE console) : m_console(console) {}

protected:
    int sync() override
    {
        const std::wstring text = QString::fromStdString(str()).toStdWString();
        str({});
        DWORD written = 0;
        return WriteConsoleW(m_console, text.data(), static_cast<DWORD>(text.size()), &written, nullptr) != 0
                   ? 0
                   : -1;
    }

private:
    HANDLE m_console;
};

} // namespace

void useUtf8Streams()
{
    for (const auto& [stream, file] : {std::pair{&std::cout, stdout}, std::pair{&std::cerr, stderr}}) {
        // A buffer is never deleted, since the streams are flushed after all else has gone.
        if (isConsole(*stream))
            stream->rdbuf(new ConsoleBuffer(handleOf(*stream)));
        else if (_fileno(file) >= 0)
            _setmode(_fileno(file), _O_BINARY);
    }
}

bool stderrIsTerminal()
{
    return isConsole(std::cerr);
}

void printOrShow(std::ostream& stream, const QString& text)
{
    if (GetFileType(handleOf(stream)) == FILE_TYPE_UNKNOWN)
        MessageBoxW(nullptr, text.toStdWString().c_str(), L"Tercet",
                    &stream == &std::cerr ? MB_ICONERROR : MB_ICONINFORMATION);
    else
        stream << text.toStdString() << std::flush;
}

#else

void useUtf8Streams() {}

bool stderrIsTerminal()
{
    return isatty(STDERR_FILENO) != 0;
}

void printOrShow(std::ostream& stream, const QString& text)
{
    stream << text.toStdString() << std::flush;
}

#endif

} // namespace tercet
