// The Pico's settings, less what no game needs, to leave room for the art below the filesystem.
// Only the files that linking.py lists see these, so none of them may change a shared structure.

#include <mpconfigport.h>

#undef MICROPY_VFS_FAT
#define MICROPY_VFS_FAT (0)
#undef MICROPY_PY_MACHINE_I2S
#define MICROPY_PY_MACHINE_I2S (0)
#define MICROPY_PY_MATH_SPECIAL_FUNCTIONS (0)
