/* The variables of the environment by which the preloaded witness is told what to do. */
#ifndef CINE_WITNESS_H
#define CINE_WITNESS_H

/* A file to add to. A line is `TURN NAME TICK OFFSET`, of the first byte that differed after such a turn.
 * The name WITNESS_SAW_TURN says only that there was one. */
#define WITNESS_REPORT "WITNESS_REPORT"
#define WITNESS_SAW_TURN "-"
/* The first line, if link-time optimisation may have taken out variables that nothing reads. */
#define WITNESS_LINK_OPTIMISED "link-optimised\n"

/* Which of the scratch to fill with rubbish, as the list would name it: `*` is all. */
#define WITNESS_RUBBISH "WITNESS_RUBBISH"

/* For the library of twins: a file to write, and how many polygons and bodies to try. */
#define TWINS_REPORT "TWINS_REPORT"
#define TWINS_COUNT "TWINS_COUNT"

#endif
