/* For the inner parts of a filler. Each call gets a copy of its own, which keeps its values in registers and
 * leaves out the tests of its constant arguments. At -O2 the compiler would share one copy. */
#ifndef CINE_SPECIALISED_H
#define CINE_SPECIALISED_H

#define SPECIALISED static inline __attribute__((always_inline))

#endif
