/* Stand-ins for the parts of Emscripten's library that cost most to download. */
#include <emscripten/em_math.h>
#include <math.h>
#include <string.h>

/* The browser has these already, tables and all. -sJS_MATH would leave out some, and send sqrt and
 * round there too, which are quicker here. */
#define FROM_BROWSER(name, value)                                                                  \
    double name(double x) {                                                                        \
        return value;                                                                              \
    }                                                                                              \
    float name##f(float x) {                                                                       \
        return (float)(value);                                                                     \
    }
#define FROM_BROWSER_2(name)                                                                       \
    double name(double x, double y) {                                                              \
        return emscripten_math_##name(x, y);                                                       \
    }                                                                                              \
    float name##f(float x, float y) {                                                              \
        return (float)emscripten_math_##name(x, y);                                                \
    }

FROM_BROWSER(sin, emscripten_math_sin(x))
FROM_BROWSER(cos, emscripten_math_cos(x))
FROM_BROWSER(tan, emscripten_math_tan(x))
FROM_BROWSER(asin, emscripten_math_asin(x))
FROM_BROWSER(acos, emscripten_math_acos(x))
FROM_BROWSER(atan, emscripten_math_atan(x))
FROM_BROWSER(exp, emscripten_math_exp(x))
FROM_BROWSER(exp2, emscripten_math_pow(2, x))
FROM_BROWSER(log, emscripten_math_log(x))
FROM_BROWSER(log2, emscripten_math_log2(x))
FROM_BROWSER_2(atan2)
FROM_BROWSER_2(fmod)
FROM_BROWSER_2(pow)

/* Only short words are looked for, so the plain way is quick enough. */
char *strstr(const char *text, const char *wanted) {
    size_t length = strlen(wanted);
    for (; strncmp(text, wanted, length) != 0; text++)
        if (!*text)
            return NULL;
    return (char *)text;
}
