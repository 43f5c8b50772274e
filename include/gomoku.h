/*
 * gomoku: the referee for five in a row. MIT licence.
 *
 * Cells     A cell is an index, y * width + x, from 0 at the top left.
 * Status    A negative return value is a GOMOKU_ERROR_*, and means that nothing was changed or
 *           written, except `bad_cell`. gomoku_error_message() puts it into words.
 * Results   A move gives GOMOKU_ONGOING, GOMOKU_WIN, GOMOKU_DRAW or GOMOKU_FOUL, and a board gives a
 *           GOMOKU_VERDICT_* value. The verdict of a win equals the winner's GOMOKU_STONE_* value.
 * Stack     No call takes more than 32 KB of it.
 * Pointers  NULL is GOMOKU_ERROR_NULL unless a function allows it. Any other pointer must be valid
 *           for its type and for the length given with it. Memory that a call writes may be
 *           uninitialised, and must not overlap anything else that is passed to the same call.
 * Owners    The host owns every array, config and outcome, and the library keeps no pointer to them.
 *           The library owns its messages. A GomokuGame or a GomokuOpening is the host's until it
 *           is freed.
 * Threads   Threads may share whatever no call is writing: a config, an array, or a game that all
 *           of them pass as const. A game may move between threads. The only global state is one
 *           spare table for the searches, which is safe to share and is never freed.
 */

#ifndef GOMOKU_H
#define GOMOKU_H

/* Generated from gomoku-ffi/src by `make generate`. */

#include <stddef.h>
#include <stdint.h>

/**
 * In GomokuConfig's `wall`: the host's arrays have no walls.
 */
#define GOMOKU_NO_WALL -2147483647

/**
 * No stone. As an argument: read it from the cell, or take the side to move.
 */
#define GOMOKU_STONE_NONE 0

/**
 * The side that starts.
 */
#define GOMOKU_STONE_BLACK 66

/**
 * The side that answers.
 */
#define GOMOKU_STONE_WHITE 87

/**
 * Five or more win.
 */
#define GOMOKU_RULE_FREESTYLE 0

/**
 * Exactly five win.
 */
#define GOMOKU_RULE_STANDARD 1

/**
 * Black needs exactly five and has three fouls; White wins with five or more.
 */
#define GOMOKU_RULE_RENJU 2

/**
 * Exactly five win, unless opposing stones touch both ends.
 */
#define GOMOKU_RULE_CARO 3

/**
 * As caro, but an overline always wins.
 */
#define GOMOKU_RULE_CARO6 4

/**
 * Exactly five win, and neither side may make a double-three.
 */
#define GOMOKU_RULE_OMOK 5

/**
 * Five or more win, unless opposing stones touch both ends.
 */
#define GOMOKU_RULE_CARO_OPEN 6

/**
 * The stone stays on the board and its player loses.
 */
#define GOMOKU_ON_FOUL_LOSE 0

/**
 * The move is an error that names the foul, and nothing changes.
 */
#define GOMOKU_ON_FOUL_REFUSE 1

/**
 * The game goes on, or the cell is no foul.
 */
#define GOMOKU_REASON_NONE 0

/**
 * A winning run, of any length that the rule allows.
 */
#define GOMOKU_REASON_ROW 1

/**
 * A foul: six or more in a row.
 */
#define GOMOKU_REASON_OVERLINE 2

/**
 * A foul: two fours at once.
 */
#define GOMOKU_REASON_DOUBLE_FOUR 3

/**
 * A foul: two threes at once.
 */
#define GOMOKU_REASON_DOUBLE_THREE 4

/**
 * A draw: no cell is empty.
 */
#define GOMOKU_REASON_BOARD_FULL 5

/**
 * A draw: both sides passed in turn.
 */
#define GOMOKU_REASON_TWO_PASSES 6

/**
 * No change.
 */
#define GOMOKU_SYMMETRY_IDENTITY 0

/**
 * Left and right change places.
 */
#define GOMOKU_SYMMETRY_FLIP_X 1

/**
 * Top and bottom change places.
 */
#define GOMOKU_SYMMETRY_FLIP_Y 2

/**
 * A half turn.
 */
#define GOMOKU_SYMMETRY_ROTATE_180 3

/**
 * A reflection in the diagonal from the top left. This and the rest need a square board.
 */
#define GOMOKU_SYMMETRY_TRANSPOSE 4

/**
 * A quarter turn clockwise.
 */
#define GOMOKU_SYMMETRY_ROTATE_90 5

/**
 * A quarter turn anticlockwise.
 */
#define GOMOKU_SYMMETRY_ROTATE_270 6

/**
 * A reflection in the diagonal from the top right.
 */
#define GOMOKU_SYMMETRY_ANTI_TRANSPOSE 7

/**
 * The game goes on.
 */
#define GOMOKU_VERDICT_ONGOING 0

/**
 * Black has won.
 */
#define GOMOKU_VERDICT_BLACK 66

/**
 * White has won.
 */
#define GOMOKU_VERDICT_WHITE 87

/**
 * The game is drawn.
 */
#define GOMOKU_VERDICT_DRAW 2

/**
 * Both sides have a winning run, which no game can reach.
 */
#define GOMOKU_VERDICT_BOTH_WON 4

/**
 * A winning run.
 */
#define GOMOKU_THREAT_WIN 0

/**
 * A run that is too long to win.
 */
#define GOMOKU_THREAT_OVERLINE 1

/**
 * A run that would win, if opposing stones did not touch both ends.
 */
#define GOMOKU_THREAT_BLOCKED 2

/**
 * Four in a row that win at either end, even after the opponent takes the other.
 */
#define GOMOKU_THREAT_STRAIGHT_FOUR 3

/**
 * Stones that one more turns into a winning run.
 */
#define GOMOKU_THREAT_FOUR 4

/**
 * Stones that one more turns into a straight four.
 */
#define GOMOKU_THREAT_THREE 5

/**
 * The first stone is on the centre, and the third at least three cells from it.
 */
#define GOMOKU_OPENING_PRO 0

/**
 * As pro, with the third stone at least four cells from the centre.
 */
#define GOMOKU_OPENING_LONG_PRO 1

/**
 * Player 1 places one stone, and player 2 chooses a colour.
 */
#define GOMOKU_OPENING_SWAP1 2

/**
 * Player 1 places three stones, and player 2 chooses a colour.
 */
#define GOMOKU_OPENING_SWAP 3

/**
 * As swap, but player 2 may add two stones instead and leave the choice to player 1.
 */
#define GOMOKU_OPENING_SWAP2 4

/**
 * Three central stones, a choice of colour, a fourth stone, and two fifths to pick from.
 */
#define GOMOKU_OPENING_RIF 5

/**
 * As RIF, but player 1 declares the number of fifths with the first three stones.
 */
#define GOMOKU_OPENING_YAMAGUCHI 6

/**
 * As RIF, but the fourth stone comes with a number of fifths, and Black may then swap.
 */
#define GOMOKU_OPENING_SOOSYRV8 7

/**
 * Five stones in ever wider squares, with a choice of colour after each.
 */
#define GOMOKU_OPENING_TARANNIKOV 8

/**
 * As Tarannikov, but after four stones Black may offer ten fifths instead.
 */
#define GOMOKU_OPENING_TARAGUCHI10 9

/**
 * Place the next stone, whichever colour it has.
 */
#define GOMOKU_ACTION_PLAY 0

/**
 * Take a colour.
 */
#define GOMOKU_ACTION_CHOOSE 1

/**
 * Say how many fifth stones are to be offered.
 */
#define GOMOKU_ACTION_DECLARE 2

/**
 * Offer one cell for the fifth stone.
 */
#define GOMOKU_ACTION_OFFER 3

/**
 * Place the fifth stone on one of the offers.
 */
#define GOMOKU_ACTION_PICK 4

/**
 * Along a row, to the right.
 */
#define GOMOKU_DIRECTION_ACROSS 0

/**
 * Along a column.
 */
#define GOMOKU_DIRECTION_DOWN 1

/**
 * Along a falling diagonal.
 */
#define GOMOKU_DIRECTION_DOWN_RIGHT 2

/**
 * Along a rising diagonal, from its top.
 */
#define GOMOKU_DIRECTION_DOWN_LEFT 3

/**
 * No stones can make a win here, or the cell is the opponent's or a wall.
 */
#define GOMOKU_SHAPE_DEAD 0

/**
 * Four or more further stones would win.
 */
#define GOMOKU_SHAPE_ONE 1

/**
 * Three further stones would win.
 */
#define GOMOKU_SHAPE_CLOSED_TWO 2

/**
 * Three further stones would win, and two would make a straight four.
 */
#define GOMOKU_SHAPE_TWO 3

/**
 * Two further stones would win.
 */
#define GOMOKU_SHAPE_CLOSED_THREE 4

/**
 * Two further stones would win, and one would make a straight four.
 */
#define GOMOKU_SHAPE_THREE 5

/**
 * One further stone would win.
 */
#define GOMOKU_SHAPE_FOUR 6

/**
 * Two fours on one line.
 */
#define GOMOKU_SHAPE_DOUBLE_FOUR 7

/**
 * Four in a row that win at either end, even after the opponent takes the other.
 */
#define GOMOKU_SHAPE_STRAIGHT_FOUR 8

/**
 * A winning run.
 */
#define GOMOKU_SHAPE_WIN 9

/**
 * A required pointer is null.
 */
#define GOMOKU_ERROR_NULL -1

/**
 * A side must be 1 to 32. Only checking a move, under a rule without fouls, takes up to 1024.
 */
#define GOMOKU_ERROR_SIZE -2

/**
 * The rule is not a GOMOKU_RULE_* value, or the name of one.
 */
#define GOMOKU_ERROR_RULE -3

/**
 * The run that wins, k, is out of range: 3 to 16, and only 5 under a rule with fouls.
 */
#define GOMOKU_ERROR_K -4

/**
 * The foul policy is not a GOMOKU_ON_FOUL_* value.
 */
#define GOMOKU_ERROR_FOUL_POLICY -5

/**
 * The codes for empty, black, white and any wall must all differ.
 */
#define GOMOKU_ERROR_EQUAL_CODES -6

/**
 * The cell type cannot hold one of the codes.
 */
#define GOMOKU_ERROR_CODE_RANGE -7

/**
 * A config must start from gomoku_config_init, and limits from gomoku_limits_init.
 */
#define GOMOKU_ERROR_RESERVED -8

/**
 * The stone is not a GOMOKU_STONE_* value; it is not a cell code.
 */
#define GOMOKU_ERROR_STONE -9

/**
 * The symmetry is not a GOMOKU_SYMMETRY_* value that this board has.
 */
#define GOMOKU_ERROR_SYMMETRY -10

/**
 * The array's length does not fit the board.
 */
#define GOMOKU_ERROR_LENGTH -11

/**
 * The buffer is too small.
 */
#define GOMOKU_ERROR_CAPACITY -12

/**
 * The cell is off the board.
 */
#define GOMOKU_ERROR_OFF_BOARD -13

/**
 * A cell's name is a column and a row, such as h8.
 */
#define GOMOKU_ERROR_CELL_NAME -14

/**
 * The cell is empty: place the stone first, or say which it is.
 */
#define GOMOKU_ERROR_EMPTY_CELL -15

/**
 * The cell is occupied.
 */
#define GOMOKU_ERROR_OCCUPIED -16

/**
 * A cell holds a value that is none of the codes for empty, black, white or a wall.
 */
#define GOMOKU_ERROR_UNKNOWN_CELL -17

/**
 * Both sides have a winning run.
 */
#define GOMOKU_ERROR_BOTH_WON -18

/**
 * The stone counts fit no game: say whose turn it is.
 */
#define GOMOKU_ERROR_UNKNOWN_TURN -19

/**
 * The game is over.
 */
#define GOMOKU_ERROR_GAME_OVER -20

/**
 * There is no move to undo.
 */
#define GOMOKU_ERROR_NOTHING_TO_UNDO -21

/**
 * The move is a foul: an overline.
 */
#define GOMOKU_ERROR_OVERLINE -22

/**
 * The move is a foul: a double-four.
 */
#define GOMOKU_ERROR_DOUBLE_FOUR -23

/**
 * The move is a foul: a double-three.
 */
#define GOMOKU_ERROR_DOUBLE_THREE -24

/**
 * The position takes more steps than the budget allows.
 */
#define GOMOKU_ERROR_OVER_BUDGET -25

/**
 * There is not enough memory.
 */
#define GOMOKU_ERROR_OUT_OF_MEMORY -26

/**
 * An internal error, which is a bug in the library.
 */
#define GOMOKU_ERROR_INTERNAL -27

/**
 * The text is cut short or damaged, or is not what was asked for: a saved game, or a saved opening.
 */
#define GOMOKU_ERROR_BAD_SAVE -28

/**
 * The text was saved by a newer version of gomoku.
 */
#define GOMOKU_ERROR_NEWER_SAVE -29

/**
 * The board's layout is impossible: its cell size, strides or axis order.
 */
#define GOMOKU_ERROR_VIEW -30

/**
 * A caption or a label is not UTF-8 text without a NUL.
 */
#define GOMOKU_ERROR_TEXT -31

/**
 * The opening rule is not a GOMOKU_OPENING_* value.
 */
#define GOMOKU_ERROR_OPENING_RULE -32

/**
 * The board does not fit the opening rule: zones need odd sides and room, and each stone a cell.
 */
#define GOMOKU_ERROR_OPENING_SIZE -33

/**
 * That is not the next step of the opening.
 */
#define GOMOKU_ERROR_WRONG_ACTION -34

/**
 * The cell is outside the zone that the opening rule allows.
 */
#define GOMOKU_ERROR_OUT_OF_ZONE -35

/**
 * The number of offers is out of range.
 */
#define GOMOKU_ERROR_OFFER_COUNT -36

/**
 * The cell is already offered, or is symmetrical to an offer.
 */
#define GOMOKU_ERROR_OFFER_CLASH -37

/**
 * The cell is none of the offers.
 */
#define GOMOKU_ERROR_NOT_OFFERED -38

/**
 * A player is 1 or 2.
 */
#define GOMOKU_ERROR_PLAYER -39

/**
 * The cell is a wall, which no move and no game can use.
 */
#define GOMOKU_ERROR_WALL -40

/**
 * Success, from a function with nothing more to say.
 */
#define GOMOKU_OK 0

/**
 * After a move: the game goes on.
 */
#define GOMOKU_ONGOING 0

/**
 * After a move: the mover won.
 */
#define GOMOKU_WIN 1

/**
 * After a move: the game is drawn.
 */
#define GOMOKU_DRAW 2

/**
 * After a move: it was a foul, and the mover lost.
 */
#define GOMOKU_FOUL 3

/**
 * A pass, in a list of moves.
 */
#define GOMOKU_PASS -1

/**
 * The major version of this header.
 */
#define GOMOKU_VERSION_MAJOR 2

/**
 * The minor version of this header.
 */
#define GOMOKU_VERSION_MINOR 0

/**
 * The patch version of this header.
 */
#define GOMOKU_VERSION_PATCH 0

/**
 * The version of this header as one number: major * 10000 + minor * 100 + patch.
 */
#define GOMOKU_VERSION 20000

/**
 * A board with its turn, outcome and history.
 */
typedef struct GomokuGame GomokuGame;

/**
 * The steps before ordinary play. The players are 1 and 2, and player 1 starts as Black.
 *
 * When a step is refused, gomoku_opening_text() says what was expected.
 */
typedef struct GomokuOpening GomokuOpening;

/**
 * A board and its rules, as plain data. Fill it with gomoku_config_init(), then edit what differs.
 */
typedef struct GomokuConfig {
    /**
     * The number of columns.
     */
    uint32_t width;
    /**
     * The number of rows.
     */
    uint32_t height;
    /**
     * A GOMOKU_RULE_* value.
     */
    uint32_t rule;
    /**
     * The run that wins: 5 at first, 3 to 16.
     */
    uint32_t k;
    /**
     * A GOMOKU_ON_FOUL_* value, for a game: at first REFUSE under omok and otherwise LOSE.
     */
    uint32_t on_foul;
    /**
     * What the host's arrays hold for an empty cell: 0 at first.
     */
    int32_t empty;
    /**
     * What they hold for a black stone: 1 at first.
     */
    int32_t black;
    /**
     * What they hold for a white stone: 2 at first.
     */
    int32_t white;
    /**
     * What they hold for a wall, which counts as the edge of the board does: GOMOKU_NO_WALL at first.
     */
    int32_t wall;
    /**
     * Room for later settings. Must be zero.
     */
    uint32_t reserved[7];
} GomokuConfig;

/**
 * Who won, why and where. All zero while the game goes on.
 */
typedef struct GomokuOutcome {
    /**
     * A GOMOKU_STONE_* value: NONE in a draw.
     */
    uint32_t winner;
    /**
     * A GOMOKU_REASON_* value.
     */
    uint32_t reason;
    /**
     * The lowest index of the winning run. Its cells are `line_start + n * line_step`.
     */
    uint32_t line_start;
    /**
     * The difference between one index of the run and the next.
     */
    uint32_t line_step;
    /**
     * The number of stones in the run: 0 unless the reason is ROW.
     */
    uint32_t line_length;
    /**
     * Room for later results.
     */
    uint32_t reserved[3];
} GomokuOutcome;

/**
 * A run, a four or a three.
 */
typedef struct GomokuThreat {
    /**
     * A GOMOKU_THREAT_* value.
     */
    uint32_t kind;
    /**
     * 0 for a three whose every extension is barred, and otherwise 1.
     */
    uint32_t is_real;
    /**
     * Its lowest index. Each cell `line_start + n * line_step` is one of its stones or of its points.
     */
    uint32_t line_start;
    /**
     * The difference between one index and the next.
     */
    uint32_t line_step;
    /**
     * The number of stones and points together.
     */
    uint32_t line_length;
    /**
     * How many of `points` are set.
     */
    uint32_t point_count;
    /**
     * A four's winning points, or the extensions that make a three a straight four, lowest first.
     */
    uint32_t points[2];
    /**
     * For Black in renju, why each extension does not count: the GOMOKU_REASON_* value of its foul,
     * or ROW if it would make a five. Otherwise 0.
     */
    uint32_t barred[2];
    /**
     * The GOMOKU_DIRECTION_* value of its line.
     */
    uint32_t direction;
} GomokuThreat;

/**
 * What a stone makes along each line through it.
 */
typedef struct GomokuExplanation {
    /**
     * What playing the move gives, with a foul losing.
     */
    struct GomokuOutcome outcome;
    /**
     * How many of `threats` are set.
     */
    uint32_t threat_count;
    /**
     * Those across, down, down-right and down-left, in that order. A line may have two fours.
     */
    struct GomokuThreat threats[8];
    /**
     * Room for later results.
     */
    uint32_t reserved[7];
} GomokuExplanation;

/**
 * Where the host keeps its cells, when that is no flat array. Fields that are not needed are 0.
 *
 * The cell (x, y) is the integer or enum of `cell_size` bytes that lies
 * `x * x_stride + y * y_stride` bytes from `cells`. That covers `board[x][y]`, the inside of a
 * padded board, and one field in an array of structs. For any other board, set `read`.
 */
typedef struct GomokuView {
    /**
     * The cell (0, 0), or whatever `read` needs.
     */
    const void *cells;
    /**
     * 1, 2, 4 or 8. The cells may be signed or not: a code is compared by its bits.
     */
    size_t cell_size;
    /**
     * The bytes from a cell to the next in its row: at least a cell's size, but maybe negative.
     */
    ptrdiff_t x_stride;
    /**
     * The bytes from a cell to the next in its column, likewise.
     */
    ptrdiff_t y_stride;
    /**
     * If not NULL, it gives the code of a cell, and the size and strides are ignored. It is asked
     * only for cells on the board, perhaps more than once. It must return: no throw or longjmp.
     */
    int64_t (*read)(const void *cells, uint32_t x, uint32_t y);
} GomokuView;

/**
 * The limits of a search, as plain data. Fill it with gomoku_limits_init(), then edit what differs.
 * Wherever it is taken, NULL gives the defaults.
 */
typedef struct GomokuLimits {
    /**
     * How many positions the call may look at. 0, as at first, is 5 million, which takes about a
     * second on a desktop processor. Running out is GOMOKU_ERROR_OVER_BUDGET.
     */
    uint64_t budget;
    /**
     * The most fours that a win may have. If it is negative, as at first, there is no limit, but
     * gomoku_game_defences() takes 0 unless there are threats.
     * With threats, this limits only the win that each threat threatens.
     */
    int32_t fours;
    /**
     * The most threats that a win may have, besides its fours. 0 at first. A threat is a move after which
     * the mover would win by fours if the opponent passed, such as an open three.
     */
    uint32_t threats;
    /**
     * 1 at first: a forced win must have the fewest fours. With 0 it is the first win that is proved.
     */
    uint32_t shortest;
    /**
     * Set by gomoku_limits_init(), so that a struct of zeros is an error and not a limit of no fours.
     */
    uint32_t stamp;
    /**
     * Room for later limits. Must be zero.
     */
    uint32_t reserved[6];
} GomokuLimits;

/**
 * Text for one cell of a picture. About three letters fit.
 */
typedef struct GomokuLabel {
    /**
     * The cell.
     */
    size_t index;
    /**
     * NUL-terminated UTF-8.
     */
    const char *text;
} GomokuLabel;

#ifdef __cplusplus
extern "C" {
#endif // __cplusplus

/**
 * Fills `config` with a size, a GOMOKU_RULE_* value and the defaults for the rest.
 */
int32_t gomoku_config_init(struct GomokuConfig *config,
                           uint32_t width,
                           uint32_t height,
                           uint32_t rule);

/**
 * Checks an edited config. Every function that takes one does so too.
 */
int32_t gomoku_config_validate(const struct GomokuConfig *config);

/**
 * Explains `stone` on the cell at `index`, which may hold it or be empty. GOMOKU_STONE_NONE is the
 * stone that is there, or else that of the side to move. The game may be over.
 *
 * It fills `explanation`, which may be NULL, and writes the same as short sentences to `text`, as
 * gomoku_game_text() does. So it returns their length, and not the status of a move.
 */
int32_t gomoku_game_explain(const struct GomokuGame *game,
                            size_t index,
                            uint32_t stone,
                            struct GomokuExplanation *explanation,
                            char *text,
                            size_t capacity);

/**
 * As gomoku_game_explain(), for a move that is given as to gomoku_check_move_i32().
 */
int32_t gomoku_explain_i32(const struct GomokuConfig *config,
                           const int32_t *cells,
                           size_t len,
                           size_t index,
                           uint32_t stone,
                           struct GomokuExplanation *explanation,
                           char *text,
                           size_t capacity);

/**
 * As gomoku_explain_i32(), for an array of int8_t.
 */
int32_t gomoku_explain_i8(const struct GomokuConfig *config,
                          const int8_t *cells,
                          size_t len,
                          size_t index,
                          uint32_t stone,
                          struct GomokuExplanation *explanation,
                          char *text,
                          size_t capacity);

/**
 * As gomoku_explain_i32(), for an array of uint8_t.
 */
int32_t gomoku_explain_u8(const struct GomokuConfig *config,
                          const uint8_t *cells,
                          size_t len,
                          size_t index,
                          uint32_t stone,
                          struct GomokuExplanation *explanation,
                          char *text,
                          size_t capacity);

/**
 * As gomoku_explain_i32(), for any board.
 */
int32_t gomoku_explain_view(const struct GomokuConfig *config,
                            const struct GomokuView *view,
                            size_t index,
                            uint32_t stone,
                            struct GomokuExplanation *explanation,
                            char *text,
                            size_t capacity);

/**
 * Lists, as gomoku_game_moves() does, a line by which `stone` wins by force. So it returns 0 if
 * there is proved to be no win within the `limits`, which may be NULL.
 *
 * The line has the fours, with the forced replies between them, and ends on the four that cannot be
 * stopped. It is taken to be the turn of `stone`; GOMOKU_STONE_NONE is the side to move.
 *
 * With `threats` in the `limits`, a side that has no win by fours may also play threats, such as open
 * threes. The line is then one way for the game to go, and may use more threats than necessary.
 *
 * The library allocates a table of 8 MB for the first search, and keeps it for later ones.
 */
int32_t gomoku_game_forced_win(const struct GomokuGame *game,
                               uint32_t stone,
                               const struct GomokuLimits *limits,
                               int32_t *moves,
                               size_t capacity);

/**
 * Lists, as gomoku_game_moves() does, the legal moves that win, or after which the opponent has no
 * winning move. Under caro they may be more than its winning points, and under renju none.
 *
 * With `fours` in the `limits`, the opponent must also be left no forced win within so many fours. A limit
 * of 1 stops an open three, and INT32_MAX is no limit. A four that only delays the loss is then no defence.
 * With `threats`, the opponent must be left no win within that many threats.
 * One budget serves all the moves. `limits` may be NULL.
 */
int32_t gomoku_game_defences(const struct GomokuGame *game,
                             const struct GomokuLimits *limits,
                             int32_t *moves,
                             size_t capacity);

/**
 * Returns 1 if the side to move loses by force whatever it plays, and 0 if it does not or the game is
 * over. Such a side has none of gomoku_game_defences(), and a pass would lose too.
 *
 * `limits` may be NULL. By default the opponent's wins may have any number of fours, and no threats.
 */
int32_t gomoku_game_is_lost(const struct GomokuGame *game,
                            const struct GomokuLimits *limits);

/**
 * Creates an empty game with Black to move. Free it with gomoku_game_free().
 */
int32_t gomoku_game_new(const struct GomokuConfig *config, struct GomokuGame **game);

/**
 * Creates a copy of a game, history included. Free it with gomoku_game_free().
 */
int32_t gomoku_game_clone(const struct GomokuGame *game, struct GomokuGame **copy);

/**
 * As gomoku_game_clone(), but turned or mirrored by a GOMOKU_SYMMETRY_* value.
 */
int32_t gomoku_game_transformed(const struct GomokuGame *game,
                                uint32_t symmetry,
                                struct GomokuGame **image);

/**
 * As gomoku_game_clone(), but as the game was before its first move.
 */
int32_t gomoku_game_start(const struct GomokuGame *game, struct GomokuGame **start);

/**
 * Creates the game that gomoku_game_save() wrote as the NUL-terminated `text`, history included.
 * Free it with gomoku_game_free().
 *
 * Codes are no part of the text. The game takes those of `codes_from`, or 0, 1 and 2 if that is NULL.
 */
int32_t gomoku_game_restore(const char *text,
                            const struct GomokuConfig *codes_from,
                            struct GomokuGame **game);

/**
 * Frees a game, which must not be used again. NULL is allowed.
 */
void gomoku_game_free(struct GomokuGame *game);

/**
 * Places a stone for the side to move.
 *
 * Returns GOMOKU_ONGOING, GOMOKU_WIN, GOMOKU_DRAW or GOMOKU_FOUL. `outcome` may be NULL.
 */
int32_t gomoku_game_play(struct GomokuGame *game, size_t index, struct GomokuOutcome *outcome);

/**
 * Gives up the turn. Returns GOMOKU_ONGOING, or GOMOKU_DRAW for the second pass in a row.
 * `outcome` may be NULL.
 */
int32_t gomoku_game_pass_turn(struct GomokuGame *game, struct GomokuOutcome *outcome);

/**
 * Takes back the last move, which reopens a finished game. It stops at a loaded position.
 */
int32_t gomoku_game_undo(struct GomokuGame *game);

/**
 * Empties the board and gives Black the move.
 */
int32_t gomoku_game_reset(struct GomokuGame *game);

/**
 * Copies the config that the game was created with.
 */
int32_t gomoku_game_config(const struct GomokuGame *game, struct GomokuConfig *config);

/**
 * Returns the side to move: GOMOKU_STONE_BLACK or GOMOKU_STONE_WHITE.
 */
int32_t gomoku_game_turn(const struct GomokuGame *game);

/**
 * Returns the GOMOKU_STONE_* value on the cell at `index`.
 */
int32_t gomoku_game_stone_at(const struct GomokuGame *game, size_t index);

/**
 * Returns the game's GOMOKU_VERDICT_* value. `outcome` may be NULL.
 */
int32_t gomoku_game_outcome(const struct GomokuGame *game, struct GomokuOutcome *outcome);

/**
 * Lists the moves since the game was created, reset or loaded: indices, or GOMOKU_PASS.
 *
 * Returns their number, which is at most 2 * width * height. NULL with a `capacity` of 0 asks for
 * the number alone.
 */
int32_t gomoku_game_moves(const struct GomokuGame *game, int32_t *moves, size_t capacity);

/**
 * Lists, as gomoku_game_moves() does, the empty cells that are no foul for the side to move.
 * There are none once the game is over.
 */
int32_t gomoku_game_legal_moves(const struct GomokuGame *game, int32_t *moves, size_t capacity);

/**
 * Lists, as gomoku_game_moves() does, the legal moves within `radius` cells of any stone. A diagonal
 * step counts as one. On an empty board it is the centre.
 */
int32_t gomoku_game_nearby_moves(const struct GomokuGame *game,
                                 uint32_t radius,
                                 int32_t *moves,
                                 size_t capacity);

/**
 * Lists, as gomoku_game_moves() does, the empty cells where `stone` would make a winning run.
 * GOMOKU_STONE_NONE is the side to move. There are none once the game is over.
 */
int32_t gomoku_game_winning_moves(const struct GomokuGame *game,
                                  uint32_t stone,
                                  int32_t *moves,
                                  size_t capacity);

/**
 * Gives each cell the GOMOKU_REASON_* value of the foul that `stone` would be there, or 0.
 * GOMOKU_STONE_NONE is the side to move. `len` is width * height.
 */
int32_t gomoku_game_fouls(const struct GomokuGame *game,
                          uint32_t stone,
                          uint8_t *reasons,
                          size_t len);

/**
 * Gives a 64-bit key of the size, the stones and the side to move, the same in every release.
 */
int32_t gomoku_game_key(const struct GomokuGame *game, uint64_t *key);

/**
 * As gomoku_game_key(), but equal for all turned and mirrored images of the position.
 */
int32_t gomoku_game_canonical_key(const struct GomokuGame *game, uint64_t *key);

/**
 * Plays `n` games from this position to their ends, with uniformly random legal moves. A side with
 * only fouls left passes. A seed gives the same games on every platform.
 *
 * `tally` has room for three counts: Black's wins, White's wins and the draws.
 */
int32_t gomoku_game_rollout(const struct GomokuGame *game,
                            uint32_t n,
                            uint64_t seed,
                            uint32_t *tally);

/**
 * Gives each cell the GOMOKU_REASON_* value of the foul that `stone` would be there, or 0.
 *
 * `len` and `reasons_len` are both width * height. `stone` cannot be GOMOKU_STONE_NONE.
 */
int32_t gomoku_fouls_i32(const struct GomokuConfig *config,
                         const int32_t *cells,
                         size_t len,
                         uint32_t stone,
                         uint8_t *reasons,
                         size_t reasons_len);

/**
 * As gomoku_fouls_i32(), for an array of int8_t.
 */
int32_t gomoku_fouls_i8(const struct GomokuConfig *config,
                        const int8_t *cells,
                        size_t len,
                        uint32_t stone,
                        uint8_t *reasons,
                        size_t reasons_len);

/**
 * As gomoku_fouls_i32(), for an array of uint8_t.
 */
int32_t gomoku_fouls_u8(const struct GomokuConfig *config,
                        const uint8_t *cells,
                        size_t len,
                        uint32_t stone,
                        uint8_t *reasons,
                        size_t reasons_len);

/**
 * As gomoku_fouls_i32(), for any board.
 */
int32_t gomoku_fouls_view(const struct GomokuConfig *config,
                          const struct GomokuView *view,
                          uint32_t stone,
                          uint8_t *reasons,
                          size_t reasons_len);

/**
 * Lists, as gomoku_game_moves() does, the empty cells where `stone` would make a winning run.
 *
 * `stone` cannot be GOMOKU_STONE_NONE.
 */
int32_t gomoku_winning_moves_i32(const struct GomokuConfig *config,
                                 const int32_t *cells,
                                 size_t len,
                                 uint32_t stone,
                                 int32_t *moves,
                                 size_t capacity);

/**
 * As gomoku_winning_moves_i32(), for an array of int8_t.
 */
int32_t gomoku_winning_moves_i8(const struct GomokuConfig *config,
                                const int8_t *cells,
                                size_t len,
                                uint32_t stone,
                                int32_t *moves,
                                size_t capacity);

/**
 * As gomoku_winning_moves_i32(), for an array of uint8_t.
 */
int32_t gomoku_winning_moves_u8(const struct GomokuConfig *config,
                                const uint8_t *cells,
                                size_t len,
                                uint32_t stone,
                                int32_t *moves,
                                size_t capacity);

/**
 * As gomoku_winning_moves_i32(), for any board.
 */
int32_t gomoku_winning_moves_view(const struct GomokuConfig *config,
                                  const struct GomokuView *view,
                                  uint32_t stone,
                                  int32_t *moves,
                                  size_t capacity);

/**
 * Lists, as gomoku_game_moves() does, the empty cells within `radius` cells of any stone, without
 * those that are a foul for `stone`. A diagonal step counts as one.
 *
 * On a board with no stones it is the centre. `stone` cannot be GOMOKU_STONE_NONE.
 */
int32_t gomoku_nearby_moves_i32(const struct GomokuConfig *config,
                                const int32_t *cells,
                                size_t len,
                                uint32_t stone,
                                uint32_t radius,
                                int32_t *moves,
                                size_t capacity);

/**
 * As gomoku_nearby_moves_i32(), for an array of int8_t.
 */
int32_t gomoku_nearby_moves_i8(const struct GomokuConfig *config,
                               const int8_t *cells,
                               size_t len,
                               uint32_t stone,
                               uint32_t radius,
                               int32_t *moves,
                               size_t capacity);

/**
 * As gomoku_nearby_moves_i32(), for an array of uint8_t.
 */
int32_t gomoku_nearby_moves_u8(const struct GomokuConfig *config,
                               const uint8_t *cells,
                               size_t len,
                               uint32_t stone,
                               uint32_t radius,
                               int32_t *moves,
                               size_t capacity);

/**
 * As gomoku_nearby_moves_i32(), for any board.
 */
int32_t gomoku_nearby_moves_view(const struct GomokuConfig *config,
                                 const struct GomokuView *view,
                                 uint32_t stone,
                                 uint32_t radius,
                                 int32_t *moves,
                                 size_t capacity);

/**
 * Fills `limits` with the defaults.
 */
int32_t gomoku_limits_init(struct GomokuLimits *limits);

/**
 * Writes the name of the cell at `index`, such as "h8", as gomoku_game_text() writes text.
 * Columns are lettered with none skipped, and rows count from 1 at the bottom. 8 bytes hold any name.
 */
int32_t gomoku_cell_name(const struct GomokuConfig *config,
                         size_t index,
                         char *name,
                         size_t capacity);

/**
 * As gomoku_cell_name(), on the game's board.
 */
int32_t gomoku_game_cell_name(const struct GomokuGame *game,
                              size_t index,
                              char *name,
                              size_t capacity);

/**
 * Returns the index of the cell with the NUL-terminated `name`, in either case.
 */
int32_t gomoku_parse_cell(const struct GomokuConfig *config, const char *name);

/**
 * Writes the column and the row of the cell at `index`, from 0 at the top left, to `xy[0]` and `xy[1]`.
 */
int32_t gomoku_point_of(const struct GomokuConfig *config,
                        size_t index,
                        int32_t *xy);

/**
 * Returns the index that the cell at `index` has under a GOMOKU_SYMMETRY_* value.
 */
int32_t gomoku_transform_move(const struct GomokuConfig *config, size_t index, uint32_t symmetry);

/**
 * The name of a GOMOKU_RULE_* value, such as "renju", or NULL if it is none. It is valid for ever,
 * and not to be freed.
 */
const char *gomoku_rule_name(uint32_t rule);

/**
 * Returns the GOMOKU_RULE_* value with the NUL-terminated, lower-case `name`.
 */
int32_t gomoku_parse_rule(const char *name);

/**
 * Creates an opening under a GOMOKU_OPENING_* rule, for a game with this config. Free it with
 * gomoku_opening_free().
 */
int32_t gomoku_opening_new(uint32_t opening_rule,
                           const struct GomokuConfig *config,
                           struct GomokuOpening **opening);

/**
 * As gomoku_game_restore(), for the text of gomoku_opening_save(). Free it with gomoku_opening_free().
 */
int32_t gomoku_opening_restore(const char *text,
                               const struct GomokuConfig *codes_from,
                               struct GomokuOpening **opening);

/**
 * Frees an opening, which must not be used again. NULL is allowed.
 */
void gomoku_opening_free(struct GomokuOpening *opening);

/**
 * Places the next stone. Stones go black, white, black, whoever places them.
 */
int32_t gomoku_opening_play(struct GomokuOpening *opening, size_t index);

/**
 * Gives the GOMOKU_STONE_* colour to the player who acts, and the other to the opponent.
 */
int32_t gomoku_opening_choose(struct GomokuOpening *opening, uint32_t stone);

/**
 * Says how many fifth stones Black must offer.
 */
int32_t gomoku_opening_declare(struct GomokuOpening *opening, size_t n);

/**
 * Offers one cell for the fifth stone.
 */
int32_t gomoku_opening_offer(struct GomokuOpening *opening, size_t index);

/**
 * Places the fifth stone on one of the offers.
 */
int32_t gomoku_opening_pick(struct GomokuOpening *opening, size_t index);

/**
 * Takes back the last step.
 */
int32_t gomoku_opening_undo(struct GomokuOpening *opening);

/**
 * Returns who acts: 1 or 2, or 0 once the opening is done.
 */
int32_t gomoku_opening_player(const struct GomokuOpening *opening);

/**
 * Returns 1 once no step is left but ordinary play, and until then 0.
 */
int32_t gomoku_opening_is_done(const struct GomokuOpening *opening);

/**
 * Lists, as gomoku_game_moves() does, the GOMOKU_ACTION_* values that are allowed now: at most two.
 */
int32_t gomoku_opening_actions(const struct GomokuOpening *opening,
                               int32_t *actions,
                               size_t capacity);

/**
 * Lists, as gomoku_game_moves() does, the cells that may be played, offered or picked now.
 */
int32_t gomoku_opening_allowed_cells(const struct GomokuOpening *opening,
                                     int32_t *cells,
                                     size_t capacity);

/**
 * Lists, as gomoku_game_moves() does, the stones so far: at most five.
 */
int32_t gomoku_opening_moves(const struct GomokuOpening *opening, int32_t *cells, size_t capacity);

/**
 * Lists, as gomoku_game_moves() does, the cells that have been offered.
 */
int32_t gomoku_opening_offers(const struct GomokuOpening *opening, int32_t *cells, size_t capacity);

/**
 * Returns how many offers there are to be in all, or 0 until that is settled.
 */
int32_t gomoku_opening_offer_count(const struct GomokuOpening *opening);

/**
 * Returns the GOMOKU_STONE_* colour that player 1 or 2 holds now.
 */
int32_t gomoku_opening_stone_of(const struct GomokuOpening *opening, uint32_t player);

/**
 * Creates the game that goes on from an opening that is done. Free it with gomoku_game_free().
 */
int32_t gomoku_opening_game(const struct GomokuOpening *opening, struct GomokuGame **game);

/**
 * Returns the opening's GOMOKU_OPENING_* rule.
 */
int32_t gomoku_opening_rule(const struct GomokuOpening *opening);

/**
 * Copies the config that the opening was created with.
 */
int32_t gomoku_opening_config(const struct GomokuOpening *opening, struct GomokuConfig *config);

/**
 * Writes what is expected next, as gomoku_game_text() writes text: "player 2 is to choose a colour".
 */
int32_t gomoku_opening_text(const struct GomokuOpening *opening,
                            char *text,
                            size_t capacity);

/**
 * As gomoku_opening_text(), but the one line that gomoku_opening_restore() reads.
 */
int32_t gomoku_opening_save(const struct GomokuOpening *opening, char *text, size_t capacity);

/**
 * Returns the GOMOKU_RULE_* value that games with this GOMOKU_OPENING_* rule are usually played under.
 */
int32_t gomoku_opening_default_rule(uint32_t opening_rule);

/**
 * Writes, as gomoku_game_text() does, the code and the name of the renju opening that a 15x15 game with
 * these moves starts with: "D4 Kagetsu". With none, the text is empty. 16 bytes hold any.
 */
int32_t gomoku_opening_name(const int32_t *moves,
                            size_t count,
                            char *text,
                            size_t capacity);

/**
 * Replaces the position with `cells`, in the game's codes, and forgets the history.
 *
 * `turn` is the side to move; GOMOKU_STONE_NONE infers it from the stone counts. A won or full
 * board loads as finished. A game cannot hold a wall. With GOMOKU_ERROR_WALL or
 * GOMOKU_ERROR_UNKNOWN_CELL, `bad_cell` gets the index; it may be NULL.
 */
int32_t gomoku_game_load_i32(struct GomokuGame *game,
                             const int32_t *cells,
                             size_t len,
                             uint32_t turn,
                             size_t *bad_cell);

/**
 * As gomoku_game_load_i32(), for an array of int8_t.
 */
int32_t gomoku_game_load_i8(struct GomokuGame *game,
                            const int8_t *cells,
                            size_t len,
                            uint32_t turn,
                            size_t *bad_cell);

/**
 * As gomoku_game_load_i32(), for an array of uint8_t.
 */
int32_t gomoku_game_load_u8(struct GomokuGame *game,
                            const uint8_t *cells,
                            size_t len,
                            uint32_t turn,
                            size_t *bad_cell);

/**
 * As gomoku_game_load_i32(), for any board.
 */
int32_t gomoku_game_load_view(struct GomokuGame *game,
                              const struct GomokuView *view,
                              uint32_t turn,
                              size_t *bad_cell);

/**
 * Copies the board into `cells`, in the game's codes. `len` is width * height.
 */
int32_t gomoku_game_to_cells_i32(const struct GomokuGame *game, int32_t *cells, size_t len);

/**
 * As gomoku_game_to_cells_i32(), for an array of int8_t.
 */
int32_t gomoku_game_to_cells_i8(const struct GomokuGame *game, int8_t *cells, size_t len);

/**
 * As gomoku_game_to_cells_i32(), for an array of uint8_t.
 */
int32_t gomoku_game_to_cells_u8(const struct GomokuGame *game, uint8_t *cells, size_t len);

/**
 * Says whether the move at `index` ends the game. `cells` has `len` = width * height values.
 *
 * With GOMOKU_STONE_NONE the cell must hold a stone. With a stone given, the cell may hold it or
 * be empty. Returns GOMOKU_ONGOING, GOMOKU_WIN, GOMOKU_DRAW or GOMOKU_FOUL. `outcome` may be NULL.
 *
 * A value that is none of the codes gives GOMOKU_ERROR_UNKNOWN_CELL wherever it could change the
 * answer. gomoku_unknown_cell_i32() then says which cell holds it.
 */
int32_t gomoku_check_move_i32(const struct GomokuConfig *config,
                              const int32_t *cells,
                              size_t len,
                              size_t index,
                              uint32_t stone,
                              struct GomokuOutcome *outcome);

/**
 * As gomoku_check_move_i32(), for an array of int8_t.
 */
int32_t gomoku_check_move_i8(const struct GomokuConfig *config,
                             const int8_t *cells,
                             size_t len,
                             size_t index,
                             uint32_t stone,
                             struct GomokuOutcome *outcome);

/**
 * As gomoku_check_move_i32(), for an array of uint8_t.
 */
int32_t gomoku_check_move_u8(const struct GomokuConfig *config,
                             const uint8_t *cells,
                             size_t len,
                             size_t index,
                             uint32_t stone,
                             struct GomokuOutcome *outcome);

/**
 * As gomoku_check_move_i32(), for any board. `index` is still y * width + x.
 */
int32_t gomoku_check_move_view(const struct GomokuConfig *config,
                               const struct GomokuView *view,
                               size_t index,
                               uint32_t stone,
                               struct GomokuOutcome *outcome);

/**
 * Judges a whole board: its runs and whether it is full, never fouls.
 *
 * Returns a GOMOKU_VERDICT_* value; both sides having won is an error. With
 * GOMOKU_ERROR_UNKNOWN_CELL, `bad_cell` gets the index. It and `outcome` may be NULL.
 */
int32_t gomoku_judge_i32(const struct GomokuConfig *config,
                         const int32_t *cells,
                         size_t len,
                         struct GomokuOutcome *outcome,
                         size_t *bad_cell);

/**
 * As gomoku_judge_i32(), for an array of int8_t.
 */
int32_t gomoku_judge_i8(const struct GomokuConfig *config,
                        const int8_t *cells,
                        size_t len,
                        struct GomokuOutcome *outcome,
                        size_t *bad_cell);

/**
 * As gomoku_judge_i32(), for an array of uint8_t.
 */
int32_t gomoku_judge_u8(const struct GomokuConfig *config,
                        const uint8_t *cells,
                        size_t len,
                        struct GomokuOutcome *outcome,
                        size_t *bad_cell);

/**
 * As gomoku_judge_i32(), for any board.
 */
int32_t gomoku_judge_view(const struct GomokuConfig *config,
                          const struct GomokuView *view,
                          struct GomokuOutcome *outcome,
                          size_t *bad_cell);

/**
 * Judges `count` boards that lie end to end in `cells`, so `len` = count * width * height.
 *
 * `verdicts` gets a GOMOKU_VERDICT_* value for each. With GOMOKU_ERROR_UNKNOWN_CELL, `bad_cell`
 * gets the index in `cells`; it may be NULL.
 */
int32_t gomoku_judge_batch_i32(const struct GomokuConfig *config,
                               const int32_t *cells,
                               size_t len,
                               int8_t *verdicts,
                               size_t count,
                               size_t *bad_cell);

/**
 * As gomoku_judge_batch_i32(), for an array of int8_t.
 */
int32_t gomoku_judge_batch_i8(const struct GomokuConfig *config,
                              const int8_t *cells,
                              size_t len,
                              int8_t *verdicts,
                              size_t count,
                              size_t *bad_cell);

/**
 * As gomoku_judge_batch_i32(), for an array of uint8_t.
 */
int32_t gomoku_judge_batch_u8(const struct GomokuConfig *config,
                              const uint8_t *cells,
                              size_t len,
                              int8_t *verdicts,
                              size_t count,
                              size_t *bad_cell);

/**
 * Writes the GOMOKU_SHAPE_* value that `stone` has on each cell, or would have if it were played there.
 *
 * There is a board for each GOMOKU_DIRECTION_* value, so `len` is 4 * width * height.
 * GOMOKU_STONE_NONE is the side to move.
 */
int32_t gomoku_game_shapes(const struct GomokuGame *game,
                           uint32_t stone,
                           uint8_t *shapes,
                           size_t len);

/**
 * Writes the four shapes that gomoku_game_shapes() gives the cell at `index`.
 */
int32_t gomoku_game_shapes_at(const struct GomokuGame *game,
                              size_t index,
                              uint32_t stone,
                              uint8_t *four);

/**
 * As gomoku_game_shapes(), on an array of `len` cells. `shapes_len` is four times that.
 *
 * `stone` cannot be GOMOKU_STONE_NONE.
 */
int32_t gomoku_shapes_i32(const struct GomokuConfig *config,
                          const int32_t *cells,
                          size_t len,
                          uint32_t stone,
                          uint8_t *shapes,
                          size_t shapes_len);

/**
 * As gomoku_shapes_i32(), for an array of int8_t.
 */
int32_t gomoku_shapes_i8(const struct GomokuConfig *config,
                         const int8_t *cells,
                         size_t len,
                         uint32_t stone,
                         uint8_t *shapes,
                         size_t shapes_len);

/**
 * As gomoku_shapes_i32(), for an array of uint8_t.
 */
int32_t gomoku_shapes_u8(const struct GomokuConfig *config,
                         const uint8_t *cells,
                         size_t len,
                         uint32_t stone,
                         uint8_t *shapes,
                         size_t shapes_len);

/**
 * As gomoku_shapes_i32(), for any board.
 */
int32_t gomoku_shapes_view(const struct GomokuConfig *config,
                           const struct GomokuView *view,
                           uint32_t stone,
                           uint8_t *shapes,
                           size_t shapes_len);

/**
 * Writes the four shapes that gomoku_shapes_i32() gives the cell at `index`.
 */
int32_t gomoku_shapes_at_i32(const struct GomokuConfig *config,
                             const int32_t *cells,
                             size_t len,
                             size_t index,
                             uint32_t stone,
                             uint8_t *four);

/**
 * As gomoku_shapes_at_i32(), for an array of int8_t.
 */
int32_t gomoku_shapes_at_i8(const struct GomokuConfig *config,
                            const int8_t *cells,
                            size_t len,
                            size_t index,
                            uint32_t stone,
                            uint8_t *four);

/**
 * As gomoku_shapes_at_i32(), for an array of uint8_t.
 */
int32_t gomoku_shapes_at_u8(const struct GomokuConfig *config,
                            const uint8_t *cells,
                            size_t len,
                            size_t index,
                            uint32_t stone,
                            uint8_t *four);

/**
 * As gomoku_shapes_at_i32(), for any board.
 */
int32_t gomoku_shapes_at_view(const struct GomokuConfig *config,
                              const struct GomokuView *view,
                              size_t index,
                              uint32_t stone,
                              uint8_t *four);

/**
 * The words for a GOMOKU_ERROR_* value. Never NULL, valid for ever, and not to be freed.
 */
const char *gomoku_error_message(int32_t status);

/**
 * Writes 1 for each of gomoku_game_legal_moves(), and 0 for each other cell. `len` is width * height.
 */
int32_t gomoku_game_legal_mask(const struct GomokuGame *game,
                               uint8_t *mask,
                               size_t len);

/**
 * Writes four planes of ones and zeros, so `len` is 4 * width * height. They are the stones of
 * `stone`, the opponent's stones, the last move, and the turn: all ones if Black is to move.
 * GOMOKU_STONE_NONE is the side to move.
 */
int32_t gomoku_game_planes(const struct GomokuGame *game,
                           uint32_t stone,
                           uint8_t *planes,
                           size_t len);

/**
 * Draws the board as labelled ASCII text.
 *
 * Returns its length without the final NUL, which `capacity` must also hold. NULL with a
 * `capacity` of 0 asks for the length alone.
 */
int32_t gomoku_game_text(const struct GomokuGame *game, char *text, size_t capacity);

/**
 * As gomoku_game_text(), but as an SVG document. It has a UTF-8 `caption` below the board, a square
 * round each cell of `marks`, and `labels` in place of the stones' numbers. `caption` may be NULL, as
 * may a list with a count of 0.
 */
int32_t gomoku_game_svg(const struct GomokuGame *game,
                        const char *caption,
                        const int32_t *marks,
                        size_t mark_count,
                        const struct GomokuLabel *labels,
                        size_t label_count,
                        char *text,
                        size_t capacity);

/**
 * As gomoku_game_svg(), but with no crosses on the forbidden cells. In a puzzle, the crosses could
 * give the answer away.
 */
int32_t gomoku_game_svg_without_fouls(const struct GomokuGame *game,
                                      const char *caption,
                                      const int32_t *marks,
                                      size_t mark_count,
                                      const struct GomokuLabel *labels,
                                      size_t label_count,
                                      char *text,
                                      size_t capacity);

/**
 * As gomoku_game_text(), but as the one line that gomoku_game_restore() reads.
 */
int32_t gomoku_game_save(const struct GomokuGame *game, char *text, size_t capacity);

/**
 * Explains GOMOKU_ERROR_UNKNOWN_CELL. It writes, as gomoku_game_text() does, a sentence that names the
 * first such cell, its value and the codes. With no such cell the text is empty. 256 bytes hold any.
 */
int32_t gomoku_unknown_cell_i32(const struct GomokuConfig *config,
                                const int32_t *cells,
                                size_t len,
                                char *text,
                                size_t capacity);

/**
 * As gomoku_unknown_cell_i32(), for an array of int8_t.
 */
int32_t gomoku_unknown_cell_i8(const struct GomokuConfig *config,
                               const int8_t *cells,
                               size_t len,
                               char *text,
                               size_t capacity);

/**
 * As gomoku_unknown_cell_i32(), for an array of uint8_t.
 */
int32_t gomoku_unknown_cell_u8(const struct GomokuConfig *config,
                               const uint8_t *cells,
                               size_t len,
                               char *text,
                               size_t capacity);

/**
 * As gomoku_unknown_cell_i32(), for any board.
 */
int32_t gomoku_unknown_cell_view(const struct GomokuConfig *config,
                                 const struct GomokuView *view,
                                 char *text,
                                 size_t capacity);

/**
 * The GOMOKU_VERSION of the library that is running. It serves a header of the same major version
 * that is not newer.
 */
uint32_t gomoku_version(void);

#ifdef __cplusplus
}  // extern "C"
#endif  // __cplusplus

#endif  /* GOMOKU_H */
