#include "api/text/spelling.h"

#include <ctype.h>
#include <string.h>

#include "core/base/numbers.h"

enum { LONGEST_NAME = 40 };

static int same_letter(char a, char b) {
    return tolower((unsigned char)a) == tolower((unsigned char)b);
}

int spelling_distance(const char *a, const char *b) {
    int rows = (int)strnlen(a, LONGEST_NAME + 1);
    int columns = (int)strnlen(b, LONGEST_NAME + 1);
    if (rows > LONGEST_NAME || columns > LONGEST_NAME)
        return LONGEST_NAME;
    int edits[LONGEST_NAME + 1][LONGEST_NAME + 1] = {0};
    for (int i = 0; i <= rows; i++) {
        for (int j = 0; j <= columns; j++) {
            if (i == 0 || j == 0) {
                edits[i][j] = i + j;
                continue;
            }
            edits[i][j] = min_int(min_int(edits[i - 1][j], edits[i][j - 1]) + 1,
                                  edits[i - 1][j - 1] + !same_letter(a[i - 1], b[j - 1]));
            if (i > 1 && j > 1 && same_letter(a[i - 1], b[j - 2]) &&
                same_letter(a[i - 2], b[j - 1]))
                edits[i][j] = min_int(edits[i][j], edits[i - 2][j - 2] + 1);
        }
    }
    return edits[rows][columns];
}

const char *nearest_name(const char *given, const char *const *names, int count) {
    const char *nearest = NULL;
    int fewest = (int)strnlen(given, LONGEST_NAME) / 3 + 1;
    for (int i = 0; i < count; i++) {
        int distance = spelling_distance(given, names[i]);
        if (distance < fewest || (distance == fewest && !nearest && strlen(given) > 2)) {
            nearest = names[i];
            fewest = distance;
        }
    }
    return nearest;
}
