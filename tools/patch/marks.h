/* The comments that mark our lines. Trees patched by any release are reverted by them, so they never
 * change. */
#ifndef CINE_PATCH_MARKS_H
#define CINE_PATCH_MARKS_H

#define TRAILING_MARK "// lba2cine hook"
#define INNER_MARK "/* lba2cine hook */"
#define CMAKE_MARK "# lba2cine hook"

#endif
