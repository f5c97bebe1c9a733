#include "app/cli/run.h"

int main(int argc, char** argv)
{
    return tercet::cli::run(argc, argv);
}
