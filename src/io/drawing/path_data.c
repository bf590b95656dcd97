#include "io/drawing/path_data.h"

#include "base/numbers.h"

#include <stdlib.h>

#define MOST_DECIMALS 9

wk_path_data wk_start_path_data(FILE *file, wick_place origin, double precision) {
    int decimals = (int)wk_clamp(ceil(-log10(precision)), 1, MOST_DECIMALS);
    return (wk_path_data){.file = file,
                          .origin = origin,
                          .decimals = decimals,
                          .precision = precision,
                          .step = pow(10, -decimals)};
}

static int64_t to_steps(const wk_path_data *data, double length) {
    return llround(length / data->step);
}

/* With no zeros before the point or at the end, and a space before it only if need be. */
static void put_steps(const wk_path_data *data, int64_t steps, bool follows_number) {
    char text[32];
    char *start = text + sizeof text;
    long long rest = llabs(steps);
    int decimals = data->decimals;
    for (; decimals > 0 && rest % 10 == 0; decimals--)
        rest /= 10;
    do {
        *--start = (char)('0' + rest % 10);
        rest /= 10;
        if (--decimals == 0)
            *--start = '.';
    } while (rest > 0 || decimals > 0);
    if (steps < 0 || follows_number)
        *--start = steps < 0 ? '-' : ' ';
    fwrite(start, 1, (size_t)(text + sizeof text - start), data->file);
}

void wk_put_number(const wk_path_data *data, double value) {
    put_steps(data, to_steps(data, value), false);
}

void wk_put_attribute(const wk_path_data *data, const char *name, double value) {
    fprintf(data->file, " %s=\"", name);
    wk_put_number(data, value);
    fputc('"', data->file);
}

/* Returns whether it was the last one too, and so was not written. */
static bool put_command(wk_path_data *data, char command) {
    bool repeats = command == data->command && command != 'm';
    if (!repeats)
        fputc(command, data->file);
    data->command = command;
    return repeats;
}

static void put_place(wk_path_data *data, wick_place to, bool follows_number) {
    int64_t x = to_steps(data, to.x - data->origin.x);
    int64_t y = to_steps(data, to.y - data->origin.y);
    put_steps(data, x - data->x, follows_number);
    put_steps(data, y - data->y, true);
    data->x = x;
    data->y = y;
}

void wk_put_move(wk_path_data *data, wick_place to) {
    put_place(data, to, put_command(data, 'm'));
}

void wk_put_line(wk_path_data *data, wick_place to) {
    put_place(data, to, put_command(data, 'l'));
}

void wk_put_arc(wk_path_data *data, double radius, wick_place to) {
    put_steps(data, to_steps(data, radius), put_command(data, 'a'));
    put_steps(data, to_steps(data, radius), true);
    fputs(" 0 0 1", data->file);
    put_place(data, to, true);
}
