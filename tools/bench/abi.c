/* The shared library against the plain scan in C: abi WORKLOAD... */
#include <gomoku.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum { END = 0xFFFF, MOST_WORDS = 1 << 21 };
static const double PATIENCE = 4e9; /* Nanoseconds: a shared machine can be slow for seconds. */

static uint16_t words[MOST_WORDS];
static size_t word_count, area;
static int32_t cells[32 * 32];
static GomokuConfig config;
static GomokuGame *game;

__attribute__((noinline)) static int plain_scan(const int32_t *board, int width, int height, int index) {
    static const int DX[] = {1, 0, 1, -1}, DY[] = {0, 1, 1, 1};
    const int32_t stone = board[index];
    const int column = index % width, row = index / width;
#pragma GCC unroll 4
    for (int line = 0; line < 4; line++) {
        int count = 1;
#pragma GCC unroll 2
        for (int sign = 1; sign >= -1; sign -= 2) {
            int x = column + sign * DX[line], y = row + sign * DY[line];
            while (0 <= x && x < width && 0 <= y && y < height && board[y * width + x] == stone) {
                count++, x += sign * DX[line], y += sign * DY[line];
            }
        }
        if (count >= 5) return 1;
    }
    for (int i = 0; i < width * height; i++) {
        if (board[i] == 0) return 0;
    }
    return 2;
}

/* Each job plays every game and adds up its statuses. */
#define ON_ARRAY(name, status)                                   \
    static long name(void) {                                     \
        long total = 0;                                          \
        for (const uint16_t *move = words; move < words + word_count; move++) { \
            memset(cells, 0, area * sizeof *cells);              \
            for (int32_t stone = 1; *move != END; move++, stone ^= 3) { \
                cells[*move] = stone;                            \
                total += status;                                 \
            }                                                    \
        }                                                        \
        return total;                                            \
    }
ON_ARRAY(scan, plain_scan(cells, (int)config.width, (int)config.height, *move))
ON_ARRAY(check, gomoku_check_move_i32(&config, cells, area, *move, GOMOKU_STONE_NONE, NULL))

static long play(void) {
    long total = 0;
    for (const uint16_t *move = words; move < words + word_count; move++) {
        gomoku_game_reset(game);
        for (; *move != END; move++) total += gomoku_game_play(game, *move, NULL);
    }
    return total;
}

static double now(void) {
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return (double)time.tv_sec * 1e9 + (double)time.tv_nsec;
}

static void compare(const char *job, const char *workload, long (*ours)(void), double target) {
    long (*const jobs[])(void) = {ours, scan};
    double best[] = {1e18, 1e18}, moves = 0;
    long totals[2] = {0, 0};
    for (size_t n = 0; n < word_count; n++) moves += words[n] != END;
    for (const double began = now(); now() - began < PATIENCE;) {
        for (int n = 0; n < 2; n++) {
            const double start = now();
            totals[n] = jobs[n]();
            const double time = now() - start;
            if (time < best[n]) best[n] = time;
        }
    }
    if (totals[0] != totals[1]) abort();
    const double ratio = best[1] / best[0];
    printf("%-28s %-20s %9.1f ns  %-14s %9.1f ns %7.2fx", job, workload, best[0] / moves, "plain scan", best[1] / moves, ratio);
    if (target > 0) printf("  target %g%s", target, ratio < target ? " MISSED" : "");
    printf("\n");
}

int main(int count, char **paths) {
    for (int n = 1; n < count; n++) {
        FILE *file = fopen(paths[n], "rb");
        if (!file) return perror(paths[n]), 1;
        word_count = fread(words, sizeof *words, MOST_WORDS, file);
        fclose(file);
        char *name = strtok(strrchr(paths[n], '/') + 1, ".");
        const uint32_t side = (uint32_t)atoi(strrchr(name, '-') + 1);
        area = side * side;
        if (gomoku_config_init(&config, side, side, GOMOKU_RULE_FREESTYLE) || gomoku_game_new(&config, &game)) return 1;
        if (side == 15) compare("C gomoku_game_play", name, play, 5);
        compare("C gomoku_check_move_i32", name, check, side == 15 ? 2 : 0);
        gomoku_game_free(game);
    }
    return 0;
}
