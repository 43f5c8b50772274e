/* A program for a Cortex-M4 with no operating system and no C library, which qemu can run. */
#include <gomoku.h>

#ifndef WITH_GAME
#define WITH_GAME 1
#endif

/* The three functions that the library needs from its host. This heap never reuses memory. */
static uint64_t heap[2048];
static size_t words_used;

void *malloc(size_t size) {
    size_t words = (size + 7) / 8;
    if (words > sizeof heap / 8 - words_used) return NULL;
    words_used += words;
    return heap + words_used - words;
}

void free(void *memory) { (void)memory; }

void abort(void) { __builtin_trap(); }

static int checks_a_move(const GomokuConfig *config) {
    static int8_t cells[225] = {1, 1, 1, 1, 1};
    return gomoku_check_move_i8(config, cells, 225, 4, GOMOKU_STONE_NONE, NULL) == GOMOKU_WIN;
}

static int keeps_a_game(const GomokuConfig *config) {
    static const uint8_t moves[] = {112, 210, 113, 180, 99, 150, 84, 120};
    GomokuGame *game;
    if (gomoku_game_new(config, &game) != GOMOKU_OK) return 0;
    for (size_t nth = 0; nth < sizeof moves; nth++) gomoku_game_play(game, moves[nth], NULL);
    /* The heap is too small for the table of a search. */
    return gomoku_game_forced_win(game, GOMOKU_STONE_NONE, NULL, NULL, 0) == GOMOKU_ERROR_OUT_OF_MEMORY &&
           gomoku_game_play(game, 114, NULL) == GOMOKU_FOUL;
}

void _start(void) {
    GomokuConfig config;
    gomoku_config_init(&config, 15, 15, GOMOKU_RULE_RENJU);
    int is_right = checks_a_move(&config) && (!WITH_GAME || keeps_a_game(&config));

    /* Arm's semihosting call SYS_EXIT, which ends qemu with the status 0 or 1. */
    register uint32_t call __asm__("r0") = 0x18;
    register uint32_t reason __asm__("r1") = is_right ? 0x20026 : 0x20023;
    __asm__ volatile("svc 0xab" : : "r"(call), "r"(reason));
}
