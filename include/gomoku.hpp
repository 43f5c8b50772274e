// gomoku for C++17: a thin, header-only layer over gomoku.h, which documents each call. MIT licence.
//
// Errors are thrown as std::system_error, whose code() equals a gomoku::Error. Where exceptions are
// off, or GOMOKU_NO_EXCEPTIONS is defined, each call returns a Result that holds its value or that code.

#ifndef GOMOKU_HPP
#define GOMOKU_HPP

#include <cstddef>
#include <cstdint>
#include <iterator>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <system_error>
#include <type_traits>
#include <utility>
#include <vector>

#include "gomoku.h"

#if !defined(GOMOKU_NO_EXCEPTIONS) && !defined(__cpp_exceptions) && !defined(_CPPUNWIND)
#define GOMOKU_NO_EXCEPTIONS
#endif

namespace gomoku {

// Generated from the Rust enums by `make generate`.

/// A stone, and the side that plays it. Black starts.
enum class Stone : std::uint32_t {
    Black = GOMOKU_STONE_BLACK,
    White = GOMOKU_STONE_WHITE,
};

/// The lower-case name, as in the other languages.
constexpr const char *to_string(Stone stone) noexcept {
    switch (stone) {
    case Stone::Black: return "black";
    case Stone::White: return "white";
    }
    return "unknown";
}

/// Which runs win and which moves are fouls.
enum class Rule : std::uint32_t {
    Freestyle = GOMOKU_RULE_FREESTYLE,
    Standard = GOMOKU_RULE_STANDARD,
    Renju = GOMOKU_RULE_RENJU,
    Caro = GOMOKU_RULE_CARO,
    Caro6 = GOMOKU_RULE_CARO6,
    Omok = GOMOKU_RULE_OMOK,
    CaroOpen = GOMOKU_RULE_CARO_OPEN,
};

/// What a game does with a forbidden move.
enum class FoulPolicy : std::uint32_t {
    Lose = GOMOKU_ON_FOUL_LOSE,
    Refuse = GOMOKU_ON_FOUL_REFUSE,
};

/// Why a game ended.
enum class Reason : std::uint32_t {
    Row = GOMOKU_REASON_ROW,
    Overline = GOMOKU_REASON_OVERLINE,
    DoubleFour = GOMOKU_REASON_DOUBLE_FOUR,
    DoubleThree = GOMOKU_REASON_DOUBLE_THREE,
    BoardFull = GOMOKU_REASON_BOARD_FULL,
    TwoPasses = GOMOKU_REASON_TWO_PASSES,
};

/// The lower-case name, as in the other languages.
constexpr const char *to_string(Reason reason) noexcept {
    switch (reason) {
    case Reason::Row: return "row";
    case Reason::Overline: return "overline";
    case Reason::DoubleFour: return "double_four";
    case Reason::DoubleThree: return "double_three";
    case Reason::BoardFull: return "board_full";
    case Reason::TwoPasses: return "two_passes";
    }
    return "unknown";
}

/// A rotation or reflection of the board. No rule can tell a position from its image.
enum class Symmetry : std::uint32_t {
    Identity = GOMOKU_SYMMETRY_IDENTITY,
    FlipX = GOMOKU_SYMMETRY_FLIP_X,
    FlipY = GOMOKU_SYMMETRY_FLIP_Y,
    Rotate180 = GOMOKU_SYMMETRY_ROTATE_180,
    Transpose = GOMOKU_SYMMETRY_TRANSPOSE,
    Rotate90 = GOMOKU_SYMMETRY_ROTATE_90,
    Rotate270 = GOMOKU_SYMMETRY_ROTATE_270,
    AntiTranspose = GOMOKU_SYMMETRY_ANTI_TRANSPOSE,
};

/// The state of a board in one byte, numbered alike in every language.
enum class Verdict : std::int8_t {
    Ongoing = GOMOKU_VERDICT_ONGOING,
    Black = GOMOKU_VERDICT_BLACK,
    White = GOMOKU_VERDICT_WHITE,
    Draw = GOMOKU_VERDICT_DRAW,
    BothWon = GOMOKU_VERDICT_BOTH_WON,
};

/// Why a call was refused.
enum class Error : std::int32_t {
    Null = GOMOKU_ERROR_NULL,
    Size = GOMOKU_ERROR_SIZE,
    Rule = GOMOKU_ERROR_RULE,
    K = GOMOKU_ERROR_K,
    FoulPolicy = GOMOKU_ERROR_FOUL_POLICY,
    EqualCodes = GOMOKU_ERROR_EQUAL_CODES,
    CodeRange = GOMOKU_ERROR_CODE_RANGE,
    Reserved = GOMOKU_ERROR_RESERVED,
    Stone = GOMOKU_ERROR_STONE,
    Symmetry = GOMOKU_ERROR_SYMMETRY,
    Length = GOMOKU_ERROR_LENGTH,
    Capacity = GOMOKU_ERROR_CAPACITY,
    OffBoard = GOMOKU_ERROR_OFF_BOARD,
    CellName = GOMOKU_ERROR_CELL_NAME,
    EmptyCell = GOMOKU_ERROR_EMPTY_CELL,
    Occupied = GOMOKU_ERROR_OCCUPIED,
    UnknownCell = GOMOKU_ERROR_UNKNOWN_CELL,
    BothWon = GOMOKU_ERROR_BOTH_WON,
    UnknownTurn = GOMOKU_ERROR_UNKNOWN_TURN,
    GameOver = GOMOKU_ERROR_GAME_OVER,
    NothingToUndo = GOMOKU_ERROR_NOTHING_TO_UNDO,
    Overline = GOMOKU_ERROR_OVERLINE,
    DoubleFour = GOMOKU_ERROR_DOUBLE_FOUR,
    DoubleThree = GOMOKU_ERROR_DOUBLE_THREE,
    OverBudget = GOMOKU_ERROR_OVER_BUDGET,
    OutOfMemory = GOMOKU_ERROR_OUT_OF_MEMORY,
    Internal = GOMOKU_ERROR_INTERNAL,
    BadSave = GOMOKU_ERROR_BAD_SAVE,
    NewerSave = GOMOKU_ERROR_NEWER_SAVE,
};

// The end of what is generated.

inline const std::error_category &error_category() noexcept {
    static const struct Category : std::error_category {
        const char *name() const noexcept override { return "gomoku"; }
        std::string message(int status) const override { return gomoku_error_message(status); }
    } category{};
    return category;
}

inline std::error_code make_error_code(Error error) noexcept {
    return {static_cast<int>(error), error_category()};
}

/// The numbers that the host's array uses.
struct Codes {
    std::int32_t empty = 0, black = 1, white = 2;
};

/// A board and its rules: `{15, 15, Rule::Renju}`.
struct Config {
    std::uint32_t width = 15, height = width;
    Rule rule = Rule::Freestyle;
    Codes codes = {};
    std::uint32_t k = 5;
    /// For a Game. By default Refuse under omok, and otherwise Lose.
    std::optional<FoulPolicy> on_foul = std::nullopt;
};

/// A whole winning run, lowest index first.
struct Line {
    std::size_t start = 0, step = 0, length = 0;

    std::size_t operator[](std::size_t nth) const noexcept { return start + nth * step; }

    std::vector<std::size_t> cells() const {
        std::vector<std::size_t> indices(length);
        for (std::size_t nth = 0; nth < length; ++nth) indices[nth] = (*this)[nth];
        return indices;
    }
};

/// The end of a game. The winner is empty in a draw, and the line unless the reason is Row.
struct Outcome {
    std::optional<Stone> winner;
    Reason reason;
    Line line;
};

// The two ways of reporting get different symbols, so that one program may use both.
#ifdef GOMOKU_NO_EXCEPTIONS
inline namespace results {

/// A value or an error. It has no `operator bool`, which would read as "the game is over".
template <class T> class [[nodiscard]] Result {
public:
    explicit Result(T value) : value_(std::move(value)) {}
    explicit Result(Error error) : error_(make_error_code(error)) {}

    bool ok() const noexcept { return !error_; }
    std::error_code error() const noexcept { return error_; }
    /// Only if ok().
    T &value() & { return value_.value(); }
    const T &value() const & { return value_.value(); }
    T value() && { return std::move(value_).value(); }

private:
    std::optional<T> value_;
    std::error_code error_;
};

template <> class [[nodiscard]] Result<void> {
public:
    Result() = default;
    explicit Result(Error error) : error_(make_error_code(error)) {}

    bool ok() const noexcept { return !error_; }
    std::error_code error() const noexcept { return error_; }

private:
    std::error_code error_;
};
#else
inline namespace exceptions {

template <class T> using Result = T;
#endif

namespace detail {

inline constexpr std::size_t no_cell = SIZE_MAX;

/// The error that `status` is, or else what `make` returns.
template <class Make>
Result<std::invoke_result_t<Make>> finish(std::int32_t status, Make make, [[maybe_unused]] std::size_t bad_cell = no_cell) {
    using Value = std::invoke_result_t<Make>;
    if (status < 0) {
#ifdef GOMOKU_NO_EXCEPTIONS
        return Result<Value>(Error{status});
#else
        const std::error_code code = make_error_code(Error{status});
        throw bad_cell == no_cell ? std::system_error(code)
                                  : std::system_error(code, "cell " + std::to_string(bad_cell));
#endif
    }
    if constexpr (std::is_void_v<Value>) {
        return Result<void>();
    } else {
        return Result<Value>(make());
    }
}

inline Result<void> finish(std::int32_t status, std::size_t bad_cell = no_cell) {
    return finish(status, [] {}, bad_cell);
}

inline std::uint32_t to_c(std::optional<Stone> stone) noexcept {
    return stone ? static_cast<std::uint32_t>(*stone) : GOMOKU_STONE_NONE;
}

inline std::optional<Stone> to_stone(std::uint32_t stone) noexcept {
    return stone == GOMOKU_STONE_NONE ? std::nullopt : std::optional(Stone{stone});
}

inline std::int32_t to_c(const Config &config, GomokuConfig &raw) noexcept {
    const std::int32_t status = gomoku_config_init(&raw, config.width, config.height, static_cast<std::uint32_t>(config.rule));
    raw.k = config.k;
    raw.on_foul = config.on_foul ? static_cast<std::uint32_t>(*config.on_foul) : raw.on_foul;
    raw.empty = config.codes.empty;
    raw.black = config.codes.black;
    raw.white = config.codes.white;
    return status < 0 ? status : gomoku_config_validate(&raw);
}

inline Config to_config(const GomokuConfig &raw) noexcept {
    return {raw.width, raw.height, Rule{raw.rule}, {raw.empty, raw.black, raw.white}, raw.k, FoulPolicy{raw.on_foul}};
}

inline Result<std::optional<Outcome>> outcome(std::int32_t status, const GomokuOutcome &raw, std::size_t bad_cell = no_cell) {
    const auto make = [&]() -> std::optional<Outcome> {
        if (raw.reason == GOMOKU_REASON_NONE) return std::nullopt;
        return Outcome{to_stone(raw.winner), Reason{raw.reason}, {raw.line_start, raw.line_step, raw.line_length}};
    };
    return finish(status, make, bad_cell);
}

/// The C functions for one cell type.
template <class Raw> struct Calls;
#define GOMOKU_CALLS(Raw, suffix)                                        \
    template <> struct Calls<Raw> {                                      \
        static constexpr auto check_move = gomoku_check_move_##suffix;   \
        static constexpr auto judge = gomoku_judge_##suffix;             \
        static constexpr auto judge_batch = gomoku_judge_batch_##suffix; \
        static constexpr auto load = gomoku_game_load_##suffix;          \
    }
GOMOKU_CALLS(std::int32_t, i32);
GOMOKU_CALLS(std::int8_t, i8);
GOMOKU_CALLS(std::uint8_t, u8);
#undef GOMOKU_CALLS

template <class T, bool = std::is_enum_v<T>> struct Number { using Type = T; };
template <class T> struct Number<T, true> { using Type = std::underlying_type_t<T>; };

/// A contiguous container as the C functions see it.
template <class Cells> struct View {
    using Cell = typename Number<std::decay_t<decltype(*std::data(std::declval<const Cells &>()))>>::Type;
    static_assert(std::is_integral_v<Cell> && (sizeof(Cell) == 1 || sizeof(Cell) == 4),
                  "cells must be a flat container of 8-bit or 32-bit integers or enums");
    using Byte = std::conditional_t<std::is_signed_v<Cell>, std::int8_t, std::uint8_t>;
    using Raw = std::conditional_t<sizeof(Cell) == 4, std::int32_t, Byte>;
    static constexpr Calls<Raw> calls{};

    explicit View(const Cells &cells)
        : data(reinterpret_cast<const Raw *>(std::data(cells))), size(static_cast<std::size_t>(std::size(cells))) {}

    const Raw *data;
    std::size_t size;
};

/// Calls `write` for a length, and again to fill that much and a final NUL.
template <class Write> Result<std::string> text(Write write) {
    const std::int32_t length = write(nullptr, 0);
    return finish(length, [&] {
        std::string result(static_cast<std::size_t>(length), '\0');
        write(result.data(), result.size() + 1);
        return result;
    });
}

} // namespace detail

/// Checks moves and judges boards in the host's own container. Threads may share one.
class Referee {
public:
    static Result<Referee> create(const Config &config = {}) {
        GomokuConfig raw{};
        return detail::finish(detail::to_c(config, raw), [&] { return Referee(FromC{}, raw); });
    }

#ifndef GOMOKU_NO_EXCEPTIONS
    explicit Referee(const Config &config = {}) : Referee(create(config)) {}
#endif

    Config config() const noexcept { return detail::to_config(raw_); }

    /// With no `stone`, the cell must hold one. With a `stone`, the cell may hold it or be empty.
    template <class Cells>
    Result<std::optional<Outcome>> check_move(const Cells &cells, std::size_t index, std::optional<Stone> stone = std::nullopt) const {
        const detail::View view(cells);
        GomokuOutcome end{};
        return detail::outcome(view.calls.check_move(&raw_, view.data, view.size, index, detail::to_c(stone), &end), end);
    }

    /// Sees runs and a full board, never fouls.
    template <class Cells> Result<std::optional<Outcome>> judge(const Cells &cells) const {
        const detail::View view(cells);
        GomokuOutcome end{};
        std::size_t bad_cell = detail::no_cell;
        const std::int32_t status = view.calls.judge(&raw_, view.data, view.size, &end, &bad_cell);
        return detail::outcome(status, end, bad_cell);
    }

    /// Judges boards that lie end to end.
    template <class Cells> Result<std::vector<Verdict>> judge_batch(const Cells &cells) const {
        const detail::View view(cells);
        std::vector<Verdict> verdicts(view.size / (std::size_t{raw_.width} * raw_.height));
        std::size_t bad_cell = detail::no_cell;
        const std::int32_t status = view.calls.judge_batch(
            &raw_, view.data, view.size, reinterpret_cast<std::int8_t *>(verdicts.data()), verdicts.size(), &bad_cell);
        return detail::finish(status, [&] { return std::move(verdicts); }, bad_cell);
    }

    Result<std::string> cell_name(std::size_t index) const {
        return detail::text([&](char *name, std::size_t capacity) { return gomoku_cell_name(&raw_, index, name, capacity); });
    }

    Result<std::size_t> parse_cell(const std::string &name) const {
        const bool is_whole = name.find('\0') == std::string::npos;
        const std::int32_t index = is_whole ? gomoku_parse_cell(&raw_, name.c_str()) : GOMOKU_ERROR_CELL_NAME;
        return detail::finish(index, [&] { return static_cast<std::size_t>(index); });
    }

private:
    friend class Game;
    struct FromC {};
    Referee(FromC, const GomokuConfig &raw) noexcept : raw_(raw) {}

    GomokuConfig raw_;
};

/// A board with its turn, outcome and history. Threads may share a const one.
///
/// A game that was moved from, or copied when memory had run out, answers with Error::Null.
class Game {
public:
    static Result<Game> create(const Config &config = {}) {
        GomokuConfig raw{};
        GomokuGame *game = nullptr;
        const std::int32_t status = detail::to_c(config, raw);
        return adopt(status < 0 ? status : gomoku_game_new(&raw, &game), game);
    }

#ifndef GOMOKU_NO_EXCEPTIONS
    explicit Game(const Config &config = {}) : Game(create(config)) {}
#endif

    Game(const Game &other) {
        GomokuGame *copy = nullptr;
        if (other.game_) static_cast<void>(detail::finish(gomoku_game_clone(other.get(), &copy)));
        game_.reset(copy);
    }
    Game(Game &&) noexcept = default;
    Game &operator=(const Game &other) { return *this = Game(other); }
    Game &operator=(Game &&) noexcept = default;

    Result<std::optional<Outcome>> play(std::size_t index) {
        GomokuOutcome end{};
        return detail::outcome(gomoku_game_play(game_.get(), index, &end), end);
    }

    Result<std::optional<Outcome>> pass_turn() {
        GomokuOutcome end{};
        return detail::outcome(gomoku_game_pass_turn(game_.get(), &end), end);
    }

    Result<void> undo() { return detail::finish(gomoku_game_undo(game_.get())); }
    Result<void> reset() { return detail::finish(gomoku_game_reset(game_.get())); }

    /// Replaces the position. With no `turn`, it is inferred from the stone counts.
    template <class Cells> Result<void> load(const Cells &cells, std::optional<Stone> turn = std::nullopt) {
        const detail::View view(cells);
        std::size_t bad_cell = detail::no_cell;
        const std::int32_t status = view.calls.load(game_.get(), view.data, view.size, detail::to_c(turn), &bad_cell);
        return detail::finish(status, bad_cell);
    }

    /// A referee with the same config, which also names cells.
    Referee referee() const noexcept { return Referee(Referee::FromC{}, raw_config()); }

    Result<Stone> turn() const {
        const std::int32_t stone = gomoku_game_turn(get());
        return detail::finish(stone, [&] { return static_cast<Stone>(stone); });
    }

    Result<std::optional<Outcome>> outcome() const {
        GomokuOutcome end{};
        return detail::outcome(gomoku_game_outcome(get(), &end), end);
    }

    Result<std::optional<Stone>> stone_at(std::size_t index) const {
        const std::int32_t stone = gomoku_game_stone_at(get(), index);
        return detail::finish(stone, [&] { return detail::to_stone(static_cast<std::uint32_t>(stone)); });
    }

    /// The board in the config's codes.
    Result<std::vector<std::int32_t>> to_cells() const {
        std::vector<std::int32_t> cells(area());
        return detail::finish(gomoku_game_to_cells_i32(get(), cells.data(), cells.size()), [&] { return std::move(cells); });
    }

    /// An empty entry is a pass.
    Result<std::vector<std::optional<std::size_t>>> moves() const {
        return list<std::optional<std::size_t>>(gomoku_game_moves);
    }

    Result<std::vector<std::size_t>> legal_moves() const { return list<std::size_t>(gomoku_game_legal_moves); }

    /// `stone` is by default the side to move.
    Result<std::vector<std::size_t>> winning_moves(std::optional<Stone> stone = std::nullopt) const {
        return list<std::size_t>([&](const GomokuGame *game, std::int32_t *moves, std::size_t capacity) {
            return gomoku_game_winning_moves(game, detail::to_c(stone), moves, capacity);
        });
    }

    /// `stone` is by default the side to move.
    Result<std::map<std::size_t, Reason>> fouls(std::optional<Stone> stone = std::nullopt) const {
        std::vector<std::uint8_t> reasons(area());
        return detail::finish(gomoku_game_fouls(get(), detail::to_c(stone), reasons.data(), reasons.size()), [&] {
            std::map<std::size_t, Reason> found;
            for (std::size_t index = 0; index < reasons.size(); ++index) {
                if (reasons[index] != GOMOKU_REASON_NONE) found.emplace(index, Reason{reasons[index]});
            }
            return found;
        });
    }

    Result<std::uint64_t> key() const { return key_by(gomoku_game_key); }
    Result<std::uint64_t> canonical_key() const { return key_by(gomoku_game_canonical_key); }

    Result<Game> transformed(Symmetry symmetry) const {
        GomokuGame *image = nullptr;
        return adopt(gomoku_game_transformed(get(), static_cast<std::uint32_t>(symmetry), &image), image);
    }

    Result<std::string> text() const { return drawn_by(gomoku_game_text); }
    Result<std::string> svg() const { return drawn_by(gomoku_game_svg); }

private:
    struct Free {
        void operator()(GomokuGame *game) const noexcept { gomoku_game_free(game); }
    };

    Game(Free, GomokuGame *game) noexcept : game_(game) {}

    // `game` is a reference because the call that gives `status` sets it.
    static Result<Game> adopt(std::int32_t status, GomokuGame *const &game) {
        return detail::finish(status, [&] { return Game(Free{}, game); });
    }

    const GomokuGame *get() const noexcept { return game_.get(); }

    GomokuConfig raw_config() const noexcept {
        GomokuConfig raw{};
        raw.width = raw.height = 1;
        gomoku_game_config(get(), &raw);
        return raw;
    }

    std::size_t area() const noexcept {
        const GomokuConfig raw = raw_config();
        return std::size_t{raw.width} * raw.height;
    }

    template <class Item, class Write> Result<std::vector<Item>> list(Write write) const {
        std::vector<std::int32_t> moves(2 * area());
        const std::int32_t count = write(get(), moves.data(), moves.size());
        return detail::finish(count, [&] {
            std::vector<Item> items(static_cast<std::size_t>(count));
            for (std::size_t nth = 0; nth < items.size(); ++nth) {
                if (moves[nth] != GOMOKU_PASS) items[nth] = static_cast<std::size_t>(moves[nth]);
            }
            return items;
        });
    }

    template <class Write> Result<std::uint64_t> key_by(Write write) const {
        std::uint64_t value = 0;
        return detail::finish(write(get(), &value), [&] { return value; });
    }

    template <class Write> Result<std::string> drawn_by(Write write) const {
        return detail::text([&](char *buffer, std::size_t capacity) { return write(get(), buffer, capacity); });
    }

    std::unique_ptr<GomokuGame, Free> game_;
};

} // inline namespace
} // namespace gomoku

template <> struct std::is_error_code_enum<gomoku::Error> : std::true_type {};

#endif
