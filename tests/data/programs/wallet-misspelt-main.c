#include <stdio.h>
int mian(void) {
    puts("Bob");
}
