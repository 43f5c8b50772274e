/* The little that the C and C++ tests need of a test framework. */
#ifndef EXPECT_H
#define EXPECT_H

#include <stdio.h>
#include <string.h>

static int passed, failed;

static void expect(int holds, const char *what, int line) {
    if (holds) {
        passed++;
    } else {
        failed++;
        printf("line %d: %s\n", line, what);
    }
}
#define EXPECT(...) expect((__VA_ARGS__) ? 1 : 0, #__VA_ARGS__, __LINE__)

static int finish(void) {
    printf("%d checks, %d wrong\n", passed + failed, failed);
    return failed > 0;
}

/* One line of cases.txt. */
typedef struct Case {
    unsigned rule, k, width, height, stone, index;
    char cells[1025];
    int status;
    unsigned winner, reason, start, step, length;
} Case;

static FILE *open_cases(const char *path) {
    FILE *file = fopen(path, "r");
    EXPECT(file && fscanf(file, "%*[^\n]") == 0);
    return file;
}

static int read_case(FILE *file, Case *next) {
    return fscanf(file, "%u %u %u %u %u %u %1024s %d %u %u %u %u %u", &next->rule, &next->k, &next->width,
                  &next->height, &next->stone, &next->index, next->cells, &next->status, &next->winner,
                  &next->reason, &next->start, &next->step, &next->length) == 13;
}

/* An 8x8 board with 1 for White and 2 for Black. Index 56 wins for Black; White has fives too. */
static const char SAMPLE[] = "10111200" "01110201" "00100211" "01110100"
                             "10111200" "00000100" "00010100" "22222100";

/* Under renju on 15x15, h8 (112) makes a three down, and a false one across: g8 would be a double-four. */
static const int FALSE_THREE_BLACK[] = {82, 97, 109, 110, 126, 141, 156}, FALSE_THREE_WHITE = 171;
static const char FALSE_THREE_TEXT[] = "h8 is legal for black.\n"
                                       "It makes a false three across e8 f8 h8: g8 would be a double-four.\n"
                                       "It makes a three down h10 h9 h8: h11 or h7 would make a straight four.";

/* After these moves on 15x15, Black wins in three moves. The first win that the search proves takes five. */
static const int DETOUR[] = {210, 108, 211, 158, 212, 143, 109, 29, 110, 224, 111, 0, 97, 3, 82, 6, 173, 9};

/* The last of these moves gives White two open threes. Black's fours in the bottom row only delay the loss. */
static const int TWO_THREES[] = {210, 110, 211, 111, 212, 97, 14, 82, 0, 112};
/* Black has two separate ways to make a double-three, and White is to move. */
static const int TWO_FORKS[] = {47, 210, 48, 224, 34, 0, 19, 14, 174, 112, 175, 217, 161, 105, 146};

#endif
