/* The manual's own examples, for tests to run. */
#ifndef CINE_TEST_MANUAL_H
#define CINE_TEST_MANUAL_H

const char *Manual_Page(const char *name);
/* The first `count` INI examples of docs/NAME.md, one after the other. */
const char *Manual_Examples(const char *name, int count);

#endif
