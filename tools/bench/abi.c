/* The shared library against the plain scan in C: abi WORKLOAD...
 *
 * JOB=name picks one job. With ONCE set too, it runs once and prints its number of moves, for a profiler.
 * WINS=file adds the search for a forced win, on the real renju positions of that table. */
#include <gomoku.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum { END = 0xFFFF, MOST_WORDS = 1 << 21, NO_STATUSES = -1 };
static const double PATIENCE = 2e9; /* Nanoseconds: a shared machine can be slow for seconds. */

static uint16_t words[MOST_WORDS];
static size_t word_count, area;
static int32_t cells[32 * 32];
static GomokuConfig config;
static GomokuGame *game;
static int32_t list[32 * 32];
static uint8_t flags[4 * 32 * 32];
static uint64_t key;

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

/* Each job plays every game and adds up the statuses of its moves, unless it gives NO_STATUSES. */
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

ON_ARRAY(judge, gomoku_judge_i32(&config, cells, area, NULL, NULL))
ON_ARRAY(load, gomoku_game_load_i32(game, cells, area, GOMOKU_STONE_BLACK, NULL))

/* A search on the host's own board asks a question before each move. The board is a flat array, or a
 * view: of board[y][x], of board[x][y], or through a function that follows pointers to the rows. */
#define BEFORE_MOVE(name, question, place)                       \
    static long name(void) {                                     \
        for (const uint16_t *move = words; move < words + word_count; move++) { \
            memset(cells, 0, area * sizeof *cells);              \
            for (int32_t stone = 1; *move != END; move++, stone ^= 3) { \
                const uint32_t side = stone == 1 ? GOMOKU_STONE_BLACK : GOMOKU_STONE_WHITE; \
                if ((question) < 0) abort();                     \
                cells[place] = stone;                            \
            }                                                    \
        }                                                        \
        return NO_STATUSES;                                      \
    }
#define ON_OWN_BOARD(form, place, suffix, ...)                                                                  \
    BEFORE_MOVE(form##_shapes_at, gomoku_shapes_at_##suffix(&config, __VA_ARGS__, *move, side, flags), place)   \
    BEFORE_MOVE(form##_shapes, gomoku_shapes_##suffix(&config, __VA_ARGS__, side, flags, 4 * area), place)      \
    BEFORE_MOVE(form##_nearby, gomoku_nearby_moves_##suffix(&config, __VA_ARGS__, side, 2, list, area), place)

static const int32_t *row_starts[15];
static int64_t read_row(const void *rows, uint32_t x, uint32_t y) { return ((const int32_t *const *)rows)[y][x]; }
static const GomokuView ROWS = {cells, sizeof *cells, sizeof *cells, 15 * sizeof *cells, NULL};
static const GomokuView COLUMNS = {cells, sizeof *cells, 15 * sizeof *cells, sizeof *cells, NULL};
static const GomokuView FUNCTION = {.cells = row_starts, .read = read_row};

ON_OWN_BOARD(array, *move, i32, cells, area)
ON_OWN_BOARD(rows, *move, view, &ROWS)
ON_OWN_BOARD(columns, *move % 15 * 15 + *move / 15, view, &COLUMNS)
ON_OWN_BOARD(function, *move, view, &FUNCTION)

/* These ask a game a question before each move. */
#define ON_GAME(name, question)                                  \
    static long name(void) {                                     \
        long total = 0;                                          \
        for (const uint16_t *move = words; move < words + word_count; move++) { \
            GomokuGame *const played = game;                     \
            gomoku_game_reset(played);                           \
            for (long ply = 0; *move != END; move++, ply++) {    \
                if ((question) < 0) abort();                     \
                total += gomoku_game_play(played, *move, NULL);  \
            }                                                    \
        }                                                        \
        return total;                                            \
    }

/* Every position of each game, in one call for the game. */
static long judge_batch(void) {
    static int8_t boards[226 * 225], verdicts[226];
    for (const uint16_t *move = words; move < words + word_count; move++) {
        size_t count = 0;
        for (; *move != END; move++, count++) {
            memcpy(boards + (count + 1) * area, boards + count * area, area);
            boards[(count + 1) * area + *move] = (int8_t)(1 + count % 2);
        }
        if (gomoku_judge_batch_i8(&config, boards + area, count * area, verdicts, count, NULL)) abort();
    }
    return NO_STATUSES;
}

static int copy_and_free(void) {
    GomokuGame *copy = NULL;
    const int status = gomoku_game_clone(game, &copy);
    gomoku_game_free(copy);
    return status;
}

ON_GAME(play, 0)
ON_GAME(fouls, ply % 2 ? 0 : gomoku_game_fouls(game, GOMOKU_STONE_BLACK, flags, area))
ON_GAME(winning, gomoku_game_winning_moves(game, GOMOKU_STONE_NONE, list, area))
ON_GAME(legal, gomoku_game_legal_moves(game, list, area))
ON_GAME(mask, gomoku_game_legal_mask(game, flags, area))
ON_GAME(planes, gomoku_game_planes(game, GOMOKU_STONE_NONE, flags, 4 * area))
ON_GAME(shapes, gomoku_game_shapes(game, GOMOKU_STONE_NONE, flags, 4 * area))
ON_GAME(shapes_at, gomoku_game_shapes_at(game, *move, GOMOKU_STONE_NONE, flags))
ON_GAME(nearby, gomoku_game_nearby_moves(game, 2, list, area))
ON_GAME(plain_key, gomoku_game_key(game, &key))
ON_GAME(canonical, gomoku_game_canonical_key(game, &key))
/* A random game for each game, and so about a random move for each move. */
ON_GAME(rollout, ply ? 0 : gomoku_game_rollout(game, 1, (uint64_t)(move - words), (uint32_t *)list))
ON_GAME(copy, copy_and_free())

typedef struct {
    const char *name;
    long (*run)(void);
    uint32_t side, rule;
    double most_scans; /* 0 if it has no target. */
    int moves_each;
} Job;

/* Omok has no workload of its own, and checks the moves of renju's. */
static const Job JOBS[] = {
    {"play", play, 15, GOMOKU_RULE_FREESTYLE, 0.2, 1},
    {"check", check, 15, GOMOKU_RULE_FREESTYLE, 0.5, 1},
    {"check", check, 19, GOMOKU_RULE_FREESTYLE, 0.59, 1},
    {"check", check, 20, GOMOKU_RULE_FREESTYLE, 0.59, 1},
    {"winning_moves", winning, 15, GOMOKU_RULE_FREESTYLE, 4, 1},
    {"legal_moves", legal, 15, GOMOKU_RULE_FREESTYLE, 6, 1},
    {"legal_mask", mask, 15, GOMOKU_RULE_FREESTYLE, 0, 1},
    {"planes", planes, 15, GOMOKU_RULE_FREESTYLE, 0, 1},
    {"shapes", shapes, 15, GOMOKU_RULE_FREESTYLE, 10, 1},
    {"shapes", shapes, 19, GOMOKU_RULE_FREESTYLE, 0, 1},
    {"shapes_at", shapes_at, 15, GOMOKU_RULE_FREESTYLE, 2, 1},
    {"nearby_moves", nearby, 15, GOMOKU_RULE_FREESTYLE, 5, 1},
    {"array_shapes_at", array_shapes_at, 15, GOMOKU_RULE_FREESTYLE, 2.5, 1},
    {"array_shapes", array_shapes, 15, GOMOKU_RULE_FREESTYLE, 10, 1},
    {"array_nearby_moves", array_nearby, 15, GOMOKU_RULE_FREESTYLE, 7, 1},
    {"rows_shapes_at", rows_shapes_at, 15, GOMOKU_RULE_FREESTYLE, 5, 1},
    {"rows_shapes", rows_shapes, 15, GOMOKU_RULE_FREESTYLE, 20, 1},
    {"rows_nearby_moves", rows_nearby, 15, GOMOKU_RULE_FREESTYLE, 14, 1},
    {"columns_shapes_at", columns_shapes_at, 15, GOMOKU_RULE_FREESTYLE, 5, 1},
    {"columns_shapes", columns_shapes, 15, GOMOKU_RULE_FREESTYLE, 20, 1},
    {"columns_nearby_moves", columns_nearby, 15, GOMOKU_RULE_FREESTYLE, 14, 1},
    {"function_shapes_at", function_shapes_at, 15, GOMOKU_RULE_FREESTYLE, 0, 1},
    {"function_shapes", function_shapes, 15, GOMOKU_RULE_FREESTYLE, 0, 1},
    {"function_nearby_moves", function_nearby, 15, GOMOKU_RULE_FREESTYLE, 0, 1},
    {"judge", judge, 15, GOMOKU_RULE_FREESTYLE, 6, 1},
    {"judge_batch", judge_batch, 15, GOMOKU_RULE_FREESTYLE, 0, 1},
    {"load", load, 15, GOMOKU_RULE_FREESTYLE, 0, 1},
    {"key", plain_key, 15, GOMOKU_RULE_FREESTYLE, 3, 1},
    {"canonical_key", canonical, 15, GOMOKU_RULE_FREESTYLE, 20, 1},
    {"clone", copy, 15, GOMOKU_RULE_FREESTYLE, 0, 1},
    {"rollout", rollout, 15, GOMOKU_RULE_FREESTYLE, 0, 1},
    {"renju_play", play, 15, GOMOKU_RULE_RENJU, 0, 1},
    {"renju_check", check, 15, GOMOKU_RULE_RENJU, 1, 1},
    {"renju_fouls", fouls, 15, GOMOKU_RULE_RENJU, 5, 2},
    {"renju_legal_moves", legal, 15, GOMOKU_RULE_RENJU, 0, 1},
    {"renju_shapes", shapes, 15, GOMOKU_RULE_RENJU, 10, 1},
    {"renju_nearby_moves", nearby, 15, GOMOKU_RULE_RENJU, 5, 1},
    {"renju_array_shapes_at", array_shapes_at, 15, GOMOKU_RULE_RENJU, 0, 1},
    {"renju_array_shapes", array_shapes, 15, GOMOKU_RULE_RENJU, 0, 1},
    {"renju_array_nearby_moves", array_nearby, 15, GOMOKU_RULE_RENJU, 0, 1},
    {"omok_check", check, 15, GOMOKU_RULE_OMOK, 0, 1},
};

static double now(void) {
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return (double)time.tv_sec * 1e9 + (double)time.tv_nsec;
}

static int by_time(const void *a, const void *b) {
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

/* Some positions of the table that an environment variable names. */
typedef struct {
    const char *name, *variable;
    /* A row is taken if it starts with `rule`, and has `mark` somewhere. */
    const char *rule, *mark;
    uint32_t shortest, threats;
    int rounds;
    double most_scans_at_median;
} Positions;

static const Positions POSITIONS[] = {
    {"real", "WINS", "renju", "\treal\n", 1, 0, 5, 0},
    {"puzzles", "PUZZLES", "renju", "\tfours\t", 1, 0, 5, 1250},
    {"puzzles, first win", "PUZZLES", "renju", "\tfours\t", 0, 0, 5, 500},
    {"hard", "HARD", "", "", 1, 0, 1, 0},
    {"short threats", "PUZZLES", "renju", "\tthree moves\t", 1, 20, 5, 12000},
    {"long threats", "PUZZLES", "renju", "\tthreats\t", 1, 20, 1, 0},
};

/* Makes `game` the position of a row, unless the row is the table's header. */
static int load_row(const char *row) {
    char rule[16], turn[8], board[1025];
    uint8_t marks[1024];
    if (sscanf(row, "%15s %7s %1024s", rule, turn, board) != 3 || gomoku_parse_rule(rule) < 0) return 0;
    uint32_t side = 1;
    while (side * side < strlen(board)) side++;
    for (size_t n = 0; board[n]; n++) marks[n] = board[n] == 'X' ? 1 : board[n] == 'O' ? 2 : 0;
    if (gomoku_config_init(&config, side, side, (uint32_t)gomoku_parse_rule(rule)) || gomoku_game_new(&config, &game)) abort();
    if (gomoku_game_load_u8(game, marks, strlen(board), *turn == 'b' ? GOMOKU_STONE_BLACK : GOMOKU_STONE_WHITE, NULL)) abort();
    return 1;
}

/* Each position's best time counts. The plain scan is that of the workload in hand. */
static void forced_wins(const Positions *set) {
    static double times[1 << 14];
    static int32_t line[1024];
    double scan_time = 1e18, sum = 0, moves = 0;
    size_t count = 0, answered = 0;
    GomokuLimits limits;
    FILE *file = fopen(getenv(set->variable), "r");
    if (!file || gomoku_limits_init(&limits)) abort();
    limits.shortest = set->shortest;
    limits.threats = set->threats;
    for (size_t n = 0; n < word_count; n++) moves += words[n] != END;
    for (int round = 0; round < set->rounds; round++) {
        char row[2048];
        for (rewind(file), count = answered = 0; count < sizeof times / sizeof *times && fgets(row, sizeof row, file);) {
            if (strncmp(row, set->rule, strlen(set->rule)) || !strstr(row, set->mark) || !load_row(row)) continue;
            for (int again = 0; again < 3; again++) {
                const double start = now();
                const int32_t status = gomoku_game_forced_win(game, GOMOKU_STONE_NONE, &limits, line, 1024);
                const double time = now() - start;
                if (status < 0 && status != GOMOKU_ERROR_OVER_BUDGET) abort();
                if (round + again == 0 || time < times[count]) times[count] = time;
                answered += again == 0 && status >= 0;
            }
            gomoku_game_free(game);
            count++;
        }
        if (gomoku_config_init(&config, 15, 15, GOMOKU_RULE_RENJU)) abort();
        const double start = now();
        key += (uint64_t)scan();
        const double time = (now() - start) / moves;
        if (time < scan_time) scan_time = time;
    }
    if (fclose(file) || count == 0) abort();
    qsort(times, count, sizeof *times, by_time);
    for (size_t n = 0; n < count; n++) sum += times[n];
    printf("C forced_win, %s: %zu of %zu answered\n", set->name, answered, count);
    const char *const names[] = {"mean", "median", "slowest"};
    const double figures[] = {sum / (double)count, times[count / 2], times[count - 1]};
    for (int n = 0; n < 3; n++) {
        const double scans = figures[n] / scan_time, most = n == 1 ? set->most_scans_at_median : 0;
        printf("C forced_win, %-20s %-13s %10.0f ns  plain scan     %9.1f ns %7.0f scans", set->name, names[n], figures[n], scan_time, scans);
        if (most > 0) printf("  at most %g%s", most, scans > most ? " MISSED" : "");
        printf("\n");
    }
}

static void compare(const Job *job, const char *workload) {
    long (*const jobs[])(void) = {job->run, scan};
    double best[] = {1e18, 1e18}, moves = 0;
    long totals[2] = {0, 0};
    for (size_t n = 0; n < word_count; n++) moves += words[n] != END;
    if (getenv("ONCE")) {
        job->run();
        printf("%.0f\n", moves);
        return;
    }
    for (const double began = now(); now() - began < PATIENCE;) {
        for (int n = 0; n < 2; n++) {
            const double start = now();
            totals[n] = jobs[n]();
            const double time = now() - start;
            if (time < best[n]) best[n] = time;
        }
    }
    const int gives_move_statuses = job->run != judge && job->run != load && totals[0] != NO_STATUSES;
    if (job->rule == GOMOKU_RULE_FREESTYLE && gives_move_statuses && totals[0] != totals[1]) abort();
    const double ours = best[0] / moves * job->moves_each, theirs = best[1] / moves;
    printf("C %-26s %-20s %9.1f ns  %-14s %9.1f ns %7.2f scans", job->name, workload, ours, "plain scan", theirs, ours / theirs);
    if (job->most_scans > 0) printf("  at most %g%s", job->most_scans, ours / theirs > job->most_scans ? " MISSED" : "");
    printf("\n");
}

int main(int count, char **paths) {
    const char *const chosen = getenv("JOB");
    for (int y = 0; y < 15; y++) row_starts[y] = cells + 15 * y;
    for (int n = 1; n < count; n++) {
        FILE *file = fopen(paths[n], "rb");
        if (!file) return perror(paths[n]), 1;
        word_count = fread(words, sizeof *words, MOST_WORDS, file);
        fclose(file);
        char *name = strtok(strrchr(paths[n], '/') + 1, ".");
        const uint32_t side = (uint32_t)atoi(strrchr(name, '-') + 1);
        const int is_freestyle = strstr(name, "freestyle") != NULL;
        area = side * side;
        for (const Job *job = JOBS; job < JOBS + sizeof JOBS / sizeof *JOBS; job++) {
            if (job->side != side || (job->rule == GOMOKU_RULE_FREESTYLE) != is_freestyle) continue;
            if (chosen && strcmp(chosen, job->name)) continue;
            if (gomoku_config_init(&config, side, side, job->rule) || gomoku_game_new(&config, &game)) return 1;
            compare(job, name);
            gomoku_game_free(game);
        }
        for (const Positions *set = POSITIONS; set < POSITIONS + sizeof POSITIONS / sizeof *POSITIONS; set++) {
            if (getenv(set->variable) && !strcmp(name, "real-renju-15")) forced_wins(set);
        }
    }
    return 0;
}
