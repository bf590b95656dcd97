/* Finding the lines of GLSL as its preprocessor sees them. */
#ifndef WK_IO_SHADER_COMMENTS_H
#define WK_IO_SHADER_COMMENTS_H

/* Turns comments and joined line ends into spaces, byte for byte. So a line break that is left ends
 * a directive. Quotes in a directive hide the // of a path. */
void wk_blank_comments(char *text);

#endif
