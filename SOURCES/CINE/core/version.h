#ifndef CINE_VERSION_H
#define CINE_VERSION_H

/* "lba2cine VERSION sources HASH": the hash covers every file that is copied into the engine, and the
 * hooks. */
const char *Cine_Version(void);

#endif
