// The solver uses the reference weights until fit-collapse replaces this file.
#include "core/collapse/reference/weights/left.inc"
