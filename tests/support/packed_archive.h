/* Archives as the retail game has them, with packed entries. The island's are all plain. */
#ifndef CINE_TEST_PACKED_ARCHIVE_H
#define CINE_TEST_PACKED_ARCHIVE_H
#include "common/blob.h"

/* Entry i is packed by method (i + first_method) % 3, of which 0 is plain. An absent blob is an unused entry.
 * The entries stay the caller's. */
Blob PackedArchive_Make(const Blob *entries, int32_t count, int first_method);

#endif
