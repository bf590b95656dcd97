#include <stdio.h>
#include <wick/wick.h>

int main(void) {
    puts(wick_version());
    /* Fails unless the program finds WebGPU and a driver. */
    return wick_list_adapters(NULL, 0) == 0;
}
