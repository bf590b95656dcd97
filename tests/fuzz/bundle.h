/* One input may hold several files. The first is the one that is opened, and each of the others
 * follows this mark, its name and a line break. */
#ifndef TESTS_FUZZ_BUNDLE_H
#define TESTS_FUZZ_BUNDLE_H

#define NEXT_FILE "\n@@@ "

#endif
