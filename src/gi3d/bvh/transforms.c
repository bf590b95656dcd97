#include "gi3d/bvh/transforms.h"

#include "base/numbers.h"

/* A transform that flattens its mesh has no inverse, so it is given this share of its size back. */
static const double LEAST_THICKNESS = 1e-7;

/* A transform's 3x3 part. */
typedef struct linear {
    double entries[3][3], cofactors[3][3];
    double determinant;
    double squares, cofactor_squares; /* Summed over all nine. */
} linear;

static linear analyse(const wk_rows *rows) {
    linear of = {.entries = {{rows->x[0], rows->x[1], rows->x[2]},
                             {rows->y[0], rows->y[1], rows->y[2]},
                             {rows->z[0], rows->z[1], rows->z[2]}}};
    for (int row = 0; row < 3; row++) {
        const double *a = of.entries[(row + 1) % 3];
        const double *b = of.entries[(row + 2) % 3];
        double *across = of.cofactors[row];
        across[0] = a[1] * b[2] - a[2] * b[1];
        across[1] = a[2] * b[0] - a[0] * b[2];
        across[2] = a[0] * b[1] - a[1] * b[0];
        for (int column = 0; column < 3; column++) {
            of.squares += of.entries[row][column] * of.entries[row][column];
            of.cofactor_squares += across[column] * across[column];
        }
        of.determinant += of.entries[row][0] * across[0];
    }
    return of;
}

double wk_area_stretch(const wk_rows *rows) {
    return sqrt(analyse(rows).cofactor_squares / 3);
}

/* The cofactors of a flattening transform take the direction that it loses to its plane's normal.
 */
void wk_invert_placement(const wk_placement *placement, wk_entrance *out) {
    const wk_rows *rows = &placement->rows;
    linear of = analyse(rows);
    double least = LEAST_THICKNESS * sqrt(of.squares * of.cofactor_squares);
    if (fabs(of.determinant) < least) {
        wk_rows thick = *rows;
        float *entries[] = {thick.x, thick.y, thick.z};
        double share = copysign(2 * least, of.determinant) / of.cofactor_squares;
        for (int i = 0; i < 9; i++)
            entries[i / 3][i % 3] += (float)(share * of.cofactors[i / 3][i % 3]);
        of = analyse(&thick);
    }
    if ((of.determinant < 0) != ((placement->flags & WK_IS_MIRRORED) != 0))
        out->flags |= WK_IS_INSIDE_OUT;
    double scale = of.determinant != 0 ? 1 / of.determinant : 0;
    float *inverse[] = {out->x, out->y, out->z};
    for (int row = 0; row < 3; row++)
        for (int column = 0; column < 3; column++)
            inverse[row][column] = (float)wk_clamp(of.cofactors[column][row] * scale, -1e30, 1e30);
}
