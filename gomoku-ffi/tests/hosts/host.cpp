// gomoku.hpp, with and without exceptions: host CASES.
#include <array>
#include <gomoku.hpp>
#include <string_view>

#include "expect.h"

using namespace gomoku;

#ifdef GOMOKU_NO_EXCEPTIONS
#define VALUE(...) (__VA_ARGS__).value()
#define ERROR_OF(...) (__VA_ARGS__).error()
#define MESSAGE_OF(...) (__VA_ARGS__).message()
#else
#define VALUE(...) (__VA_ARGS__)
#define THROWN_BY(...)                             \
    [&] {                                          \
        try {                                      \
            static_cast<void>(__VA_ARGS__);        \
        } catch (const std::system_error &error) { \
            return error;                          \
        }                                          \
        return std::system_error(std::error_code()); \
    }()
#define ERROR_OF(...) std::error_code(THROWN_BY(__VA_ARGS__).code())
#define MESSAGE_OF(...) std::string(THROWN_BY(__VA_ARGS__).what())
#endif

static bool matches(const Case &want, const std::optional<Outcome> &got) {
    if (!got) return want.status == GOMOKU_ONGOING;
    return (got->winner ? static_cast<unsigned>(*got->winner) : 0) == want.winner && got->reason == Reason{want.reason} &&
           got->line.start == want.start && got->line.step == want.step && got->line.length == want.length;
}

static void replay(const Case &next) {
    const Config config{next.width, next.height, Rule{next.rule}, {'.', 'X', 'O'}, next.k, FoulPolicy::Lose};
    const std::string_view text(next.cells);
    const std::vector<int> wide(text.begin(), text.end());
    const Referee referee = VALUE(Referee::create(config));
    EXPECT(matches(next, VALUE(referee.check_move(text, next.index, Stone{next.stone}))));
    EXPECT(matches(next, VALUE(referee.check_move(wide, next.index, Stone{next.stone}))));

    const std::size_t x = next.index % next.width, y = next.index / next.width;
    const auto stone_at = [&](int column, int row) -> std::optional<Stone> {
        const char mark = text.at(static_cast<std::size_t>(row) * next.width + static_cast<std::size_t>(column));
        return mark == '.' ? std::nullopt : std::optional(mark == 'X' ? Stone::Black : Stone::White);
    };
    std::vector<std::string> by_row(next.height);
    std::vector<std::vector<long long>> by_column(next.width);
    for (std::size_t i = 0; i < text.size(); i++) by_row[i / next.width] += text[i], by_column[i % next.width].push_back(text[i]);
    EXPECT(matches(next, VALUE(referee.check_move(std::vector<short>(text.begin(), text.end()), next.index, Stone{next.stone}))));
    EXPECT(matches(next, VALUE(referee.check_move(by_row, AxisOrder::YX, x, y, Stone{next.stone}))));
    EXPECT(matches(next, VALUE(referee.check_move(by_column, AxisOrder::XY, x, y, Stone{next.stone}))));
    EXPECT(matches(next, VALUE(referee.check_move(stone_at, x, y, Stone{next.stone}))));
    EXPECT(matches(next, VALUE(referee.explain(wide, next.index, Stone{next.stone})).outcome));
    EXPECT(matches(next, VALUE(referee.explain(by_column, AxisOrder::XY, x, y, Stone{next.stone})).outcome));
    EXPECT(matches(next, VALUE(referee.explain(stone_at, x, y, Stone{next.stone})).outcome));

    Game game = VALUE(Game::create(config));
    EXPECT(!ERROR_OF(game.load(by_column, AxisOrder::XY, Stone{next.stone})) && VALUE(game.to_cells()) == wide);
    EXPECT(!ERROR_OF(game.load(stone_at, Stone{next.stone})) && VALUE(game.to_cells()) == wide);
    EXPECT(VALUE(referee.fouls(wide, Stone{next.stone})) == VALUE(game.fouls()));
    EXPECT(VALUE(referee.fouls(by_column, AxisOrder::XY, Stone{next.stone})) == VALUE(game.fouls()));
    EXPECT(VALUE(referee.winning_moves(stone_at, Stone{next.stone})) == VALUE(game.winning_moves()));
    EXPECT(VALUE(referee.winning_moves(by_row, AxisOrder::YX, Stone{next.stone})) == VALUE(game.winning_moves()));
    EXPECT(VALUE(referee.nearby_moves(wide, Stone{next.stone})) == VALUE(game.nearby_moves()));
    EXPECT(VALUE(referee.nearby_moves(stone_at, Stone{next.stone}, 1)) == VALUE(game.nearby_moves(1)));
    EXPECT(VALUE(referee.nearby_moves(by_column, AxisOrder::XY, Stone{next.stone}, 1)) == VALUE(game.nearby_moves(1)));
    EXPECT(VALUE(referee.shapes(by_row, AxisOrder::YX, Stone{next.stone})) == VALUE(game.shapes()));
    EXPECT(VALUE(referee.shapes_at(by_column, AxisOrder::XY, x, y, Stone{next.stone})) == VALUE(game.shapes_at(x, y)));
    EXPECT(!ERROR_OF(game.load(wide, Stone{next.stone})));
    EXPECT(VALUE(game.fouls()).count(next.index) == (next.status == GOMOKU_FOUL));
    EXPECT(next.status != GOMOKU_WIN || !VALUE(game.winning_moves()).empty());
    EXPECT(matches(next, VALUE(game.play(x, y))) && matches(next, VALUE(game.outcome())));

    const Game again = VALUE(Game::restore(VALUE(game.save()), config.codes));
    EXPECT(matches(next, VALUE(again.outcome())) && VALUE(VALUE(again.start()).to_cells()) == wide);
    EXPECT(VALUE(parse_rule(to_string(*config.rule))) == config.rule);
}

// With x and y on a flat container, check_move(board, index, player) would compile, and ask about another cell.
template <class Call> constexpr bool takes_a_point_only_with_two_axes(Call) {
    using Function = int (*)(int, int);
    return std::is_invocable_v<Call, Referee, Function> && !std::is_invocable_v<Call, Referee, std::vector<int>> &&
           !std::is_invocable_v<Call, Referee, int (&)[225]>;
}
#define ON_A_POINT(name, ...) \
    takes_a_point_only_with_two_axes([](const auto &referee, const auto &cells) -> decltype(void(referee.name(cells, __VA_ARGS__))) {})

static void test_containers() {
    EXPECT(ON_A_POINT(check_move, 4, 1) && ON_A_POINT(explain, 4, 1) && ON_A_POINT(shapes_at, 4, 1, Stone::Black));
    enum class Piece : unsigned char { Empty, White, Black };
    int plain[64];
    std::array<Piece, 64> pieces{};
    for (std::size_t i = 0; i < 64; i++) pieces[i] = static_cast<Piece>(plain[i] = SAMPLE[i] - '0');
    const Referee referee = VALUE(Referee::create({8, 8, Rule::Freestyle, {0, 2, 1}}));
    EXPECT(VALUE(referee.check_move(plain, 56))->winner == Stone::Black);
    EXPECT(VALUE(referee.check_move(pieces, 56))->line.cells() == std::vector<std::size_t>{56, 57, 58, 59, 60});
    EXPECT(Config{19}.height == 19 && std::string_view(to_string(Reason::DoubleFour)) == "double_four");
    EXPECT(VALUE(referee.judge_batch(pieces)) == std::vector{Verdict::BothWon});
    EXPECT(!VALUE(referee.judge(std::vector<std::int8_t>(64))));
    EXPECT(ERROR_OF(referee.judge(plain)) == Error::BothWon);
    EXPECT(ERROR_OF(referee.check_move(plain, 40)) == Error::EmptyCell);
    EXPECT(ERROR_OF(referee.check_move(std::vector<int>(), 0)) == Error::Length);
    EXPECT(ERROR_OF(referee.judge_batch(std::vector<int>(65))) == Error::Length);
    EXPECT(ERROR_OF(referee.judge(std::vector<int>(64, 7))) == Error::UnknownCell);
    EXPECT(ERROR_OF(Referee::create({8, 8, Rule::Renju, {}, 4})) == Error::K);
    EXPECT(ERROR_OF(Game::create({33, 8})).message().find("1 to 32") != std::string::npos);
    EXPECT(VALUE(referee.cell_name(56)) == "a1" && VALUE(referee.parse_cell("H8")) == 7);
    EXPECT(VALUE(referee.point_of(57)).first == 1 && VALUE(referee.point_of(57)).second == 7);
}

static void test_two_dimensional_boards() {
    enum class Piece : std::uint64_t { Empty, Black, White };
    int plain[6][9] = {};
    std::array<std::array<Piece, 6>, 9> pieces{};
    std::vector<const int *> pointers;
    for (std::size_t y = 0; y < 6; y++) pointers.push_back(plain[y]);
    for (std::size_t y = 1; y < 6; y++) plain[y][8] = 1, pieces[8][y] = Piece::Black;
    const Referee referee = VALUE(Referee::create({9, 6}));
    const std::vector<std::size_t> line{17, 26, 35, 44, 53};
    EXPECT(VALUE(referee.check_move(plain, AxisOrder::YX, 8, 3))->line.cells() == line);
    EXPECT(VALUE(referee.check_move(pieces, AxisOrder::XY, 8, 3))->line.cells() == line);
    EXPECT(!VALUE(referee.check_move(pieces, AxisOrder::XY, 3, 3, Stone::Black)));
    EXPECT(VALUE(referee.judge(pointers.data(), AxisOrder::YX))->line.cells() == line);
    EXPECT(VALUE(referee.judge([&](int x, int y) { return pieces[static_cast<std::size_t>(x)][static_cast<std::size_t>(y)]; }))->line.cells() == line);
    EXPECT(!VALUE(referee.judge(std::vector<std::optional<Stone>>(54))));

    EXPECT(ERROR_OF(referee.check_move(plain, AxisOrder::YX, 9, 0)) == Error::OffBoard);
    EXPECT(ERROR_OF(referee.judge(plain, AxisOrder::XY)) == Error::Length && ERROR_OF(referee.judge(plain, AxisOrder{})) == Error::View);
    EXPECT(ERROR_OF(referee.judge(std::vector<short>(53))) == Error::Length);
    EXPECT(ERROR_OF(referee.check_move(std::vector<int>(54), 1, {})) == Error::EmptyCell);
    pieces[2][1] = Piece{(1ull << 32) + 1};
    EXPECT(MESSAGE_OF(referee.judge(pieces, AxisOrder::XY)).rfind("cell 11 (x=2, y=1) holds 4294967297, ", 0) == 0);
    const auto piece_at = [&](int x, int y) { return pieces[static_cast<std::size_t>(x)][static_cast<std::size_t>(y)]; };
    EXPECT(MESSAGE_OF(referee.shapes_at(piece_at, 3, 2, Stone::Black)).rfind("cell 11 (x=2, y=1) holds 4294967297, ", 0) == 0);
    int reads_elsewhere = 0;
    const auto counted = [&](int x, int y) { return reads_elsewhere += x != 8 && y != 0 && x + y != 8, piece_at(x, y); };
    EXPECT(VALUE(referee.shapes_at(counted, 8, 0, Stone::Black))[1] == Shape::Win && reads_elsewhere == 0);
    EXPECT(ERROR_OF(referee.shapes_at(piece_at, 9, 0, Stone::Black)) == Error::OffBoard);
    std::vector<std::vector<int>> ragged(6, std::vector<int>(9));
    ragged[4].pop_back();
    EXPECT(MESSAGE_OF(referee.check_move(ragged, AxisOrder::YX, 0, 0, Stone::Black)).rfind("row 4 has 8 cells, but 9x6 needs 9: ", 0) == 0);
    EXPECT(MESSAGE_OF(referee.judge(plain, AxisOrder::XY)).rfind("the board has 6 columns, but 9x6 needs 9: ", 0) == 0);
    pointers[2] = nullptr;
    EXPECT(MESSAGE_OF(referee.fouls(pointers, AxisOrder::YX, Stone::Black)).rfind("row 2: ", 0) == 0);

#ifndef GOMOKU_NO_EXCEPTIONS
    Game game({9, 6});
    game.play(0);
    bool was_caught = false;
    try {
        game.load([](int, int y) { return y < 5 ? 0 : throw 7; });
    } catch (int) {
        was_caught = true;
    }
    EXPECT(was_caught && game.moves().size() == 1);
#endif
}

static void test_that_a_cell_means_the_same_in_any_container() {
    const Referee referee = VALUE(Referee::create({5, 1, Rule::Freestyle, {0, 1, -1}}));
    const std::vector<std::vector<std::uint8_t>> bytes{{255, 255, 255, 255, 0}};
    const std::uint16_t words[1][5] = {{65535, 65535, 65535, 65535, 0}};
    const Stone stones[1][5] = {{Stone::White, Stone::White, Stone::White, Stone::White}};
    const std::vector<std::size_t> last{4};
    EXPECT(VALUE(referee.winning_moves(bytes, AxisOrder::YX, Stone::White)) == last);
    EXPECT(VALUE(referee.winning_moves(words, AxisOrder::YX, Stone::White)) == last);
    EXPECT(VALUE(referee.winning_moves(stones, AxisOrder::YX, Stone::White)) == last);
    EXPECT(VALUE(referee.winning_moves(stones[0], Stone::White)) == last);
    EXPECT(VALUE(referee.winning_moves([&](int x, int) { return stones[0][x]; }, Stone::White)) == last);
}

static void test_walls_and_wrong_codes() {
    const std::vector<int> row{-1, 1, 1, 1, 1, 0, 2, 0};
    const std::vector<std::vector<int>> rows{row};
    const Referee bare = VALUE(Referee::create({8, 1, Rule::Caro}));
    const std::string words = "cell 0 (x=0, y=0) holds -1, which is none of the codes (empty 0, black 1, white 2, no wall)";
    EXPECT(ERROR_OF(bare.check_move(row, 5, Stone::Black)) == Error::UnknownCell);
    for (const std::string &message : {MESSAGE_OF(bare.check_move(row, 5, Stone::Black)), MESSAGE_OF(bare.explain(rows, AxisOrder::YX, 5, 0, Stone::Black)),
                                       MESSAGE_OF(bare.winning_moves(rows, AxisOrder::YX, Stone::Black)), MESSAGE_OF(bare.fouls(row, Stone::Black)),
                                       MESSAGE_OF(bare.shapes(row, Stone::Black)), MESSAGE_OF(bare.shapes_at(row, 5, Stone::Black)),
                                       MESSAGE_OF(bare.nearby_moves(row, Stone::Black))}) {
        EXPECT(message.rfind(words, 0) == 0);
    }

    const std::vector<std::string> blocked_far_away{"OXXXXXXXXXXXXO"};
    EXPECT(VALUE(VALUE(Referee::create({14, 1, Rule::CaroOpen, {'.', 'X', 'O'}})).shapes_at(blocked_far_away, AxisOrder::YX, 1, 0, Stone::Black))[0] == Shape::Dead);
    const std::vector<std::string> marks{"...", "...", "..?"};
    EXPECT(MESSAGE_OF(VALUE(Referee::create({3, 3, Rule::Caro, {'.', 'X', 'O'}})).shapes_at(marks, AxisOrder::YX, 2, 1, Stone::Black)).rfind("cell 8 ", 0) == 0);

    std::vector<int> boards(8);
    boards.insert(boards.end(), row.begin(), row.end());
    EXPECT(MESSAGE_OF(bare.judge_batch(boards)).rfind("board 1, " + words, 0) == 0);

    Game game = VALUE(Game::create({8, 1, Rule::Caro, {0, 1, 2, -1}}));
    const Referee walled = game.referee();
    EXPECT(walled.config().codes.wall == -1 && !bare.config().codes.wall);
    EXPECT(VALUE(walled.check_move(row, 5, Stone::Black)) && VALUE(walled.check_move(rows, AxisOrder::YX, 5, 0, Stone::Black)));
    EXPECT(!VALUE(walled.judge(rows, AxisOrder::YX)) && ERROR_OF(walled.check_move(row, 0, Stone::Black)) == Error::Wall);
    EXPECT(MESSAGE_OF(walled.explain(row, 0, Stone::Black)).rfind("a1 (0): ", 0) == 0);
    EXPECT(ERROR_OF(game.load(row)) == Error::Wall && MESSAGE_OF(game.load(row)).rfind("a1 (0): ", 0) == 0);
}

static void test_what_a_server_needs() {
    Game game = VALUE(Game::create({9, 6}));
    EXPECT(ERROR_OF(game.play(9, 0)) == Error::OffBoard && ERROR_OF(game.stone_at(0, 6)) == Error::OffBoard);
    EXPECT(!VALUE(game.play(8, 1)) && VALUE(game.stone_at(8, 1)) == Stone::Black && VALUE(game.referee().index_of(8, 1)) == 17);
    EXPECT(VALUE(game.cell_name(17)) == "i5" && ERROR_OF(game.cell_name(54)) == Error::OffBoard);
    EXPECT(VALUE(game.legal_mask())[17] == 0 && VALUE(game.planes())[54 + 17] == 1);
    EXPECT(VALUE(game.planes(gomoku::Stone::Black))[17] + VALUE(game.planes(gomoku::Stone::White))[17] == 1);
    const gomoku::Tally tally = VALUE(game.rollout(20, 7));
    EXPECT(tally.black + tally.white + tally.draws == 20);
    EXPECT(VALUE(game.referee().transform_move(17, Symmetry::FlipX)) == 9);
    const std::string text = VALUE(game.save());
    EXPECT(ERROR_OF(Game::restore(text.substr(0, 50))) == Error::BadSave && ERROR_OF(Game::restore(text + '\0')) == Error::BadSave);
    EXPECT(ERROR_OF(Game::restore("gomoku-v2")) == Error::NewerSave && ERROR_OF(parse_rule("chess")) == Error::Rule);
}

static void test_that_a_wrong_size_is_given_beside_the_right_one() {
    Game game = VALUE(Game::create());
    const Referee referee = game.referee();
    const std::vector<int> small(64);
    for (const std::string &message : {MESSAGE_OF(referee.check_move(small, 0, Stone::Black)), MESSAGE_OF(referee.explain(small, 0, Stone::Black)),
                                       MESSAGE_OF(referee.judge(std::vector<short>(64))), MESSAGE_OF(referee.shapes(small, Stone::Black)),
                                       MESSAGE_OF(referee.nearby_moves(small, Stone::Black)), MESSAGE_OF(game.load(small))}) {
        EXPECT(message.rfind("the board has 64 cells, but 15x15 needs 225: ", 0) == 0);
    }
    EXPECT(MESSAGE_OF(referee.judge_batch(small)).rfind("64 cells are no whole number of 15x15 boards: ", 0) == 0);
}

static void test_names_settings_and_lines() {
    Game game = VALUE(Game::create({9, 6, Rule::Standard, {0, 1, -1}, 3, FoulPolicy::Refuse}));
    EXPECT(game.width() == 9 && game.height() == 6 && game.rule() == Rule::Standard && game.k() == 3 && game.on_foul() == FoulPolicy::Refuse);
    const Referee referee = game.referee();
    EXPECT(referee.width() == 9 && referee.height() == 6 && referee.rule() == Rule::Standard && referee.k() == 3 && referee.codes().white == -1);

    EXPECT(!VALUE(game.play("a6")) && !VALUE(game.play(std::string("I1"))) && !VALUE(game.play("b5")) && !VALUE(game.play("i2")));
    EXPECT(VALUE(game.stone_at("i1")) == Stone::White && VALUE(game.shapes_at("c4"))[2] == Shape::Win);
    EXPECT(VALUE(game.explain("i3", Stone::White)).outcome->winner == Stone::White);
    EXPECT(ERROR_OF(game.play("a6")) == Error::Occupied && ERROR_OF(game.play("8h")) == Error::CellName);
    EXPECT(ERROR_OF(game.play(std::string_view("c4\0", 3))) == Error::CellName);
    EXPECT(ERROR_OF(game.play("h8")) == Error::OffBoard && MESSAGE_OF(game.play("h8")).rfind("h8 on 9x6: ", 0) == 0);

    const std::optional<Outcome> outcome = VALUE(game.play("c4"));
    std::vector<std::size_t> cells;
    for (const std::size_t cell : outcome->line) cells.push_back(cell);
    EXPECT(cells == std::vector<std::size_t>{0, 10, 20} && outcome->line.size() == 3 && !outcome->line.empty());
    Line::Iterator first = outcome->line.begin();
    EXPECT(*first++ == 0 && *first == 10 && Line{}.begin() == Line{}.end() && Line{}.empty());

    Opening opening = VALUE(Opening::create(OpeningRule::Rif));
    for (const char *name : {"h8", "h9", "h10"}) EXPECT(!ERROR_OF(opening.play(name)));
    EXPECT(!ERROR_OF(opening.choose(Stone::White)) && !ERROR_OF(opening.play("g9")) && ERROR_OF(opening.offer("z1")) == Error::OffBoard);
    EXPECT(!ERROR_OF(opening.offer("a1")) && !ERROR_OF(opening.offer("b1")) && !ERROR_OF(opening.pick("b1")) && VALUE(opening.moves()).back() == 211);
}

static void test_explaining() {
    using Cells = std::vector<std::size_t>;
    std::vector<int> cells(225);
    for (const int cell : FALSE_THREE_BLACK) cells[static_cast<std::size_t>(cell)] = 1;
    cells[FALSE_THREE_WHITE] = 2;
    Game game = VALUE(Game::create({15, 15, Rule::Renju}));
    EXPECT(!ERROR_OF(game.load(cells, Stone::Black)));
    const Explanation why = VALUE(game.explain(7, 7));
    EXPECT(!why.outcome && why.text == FALSE_THREE_TEXT && why.threats.size() == 2);
    const Threat &across = why.threats.at(0), &down = why.threats.at(1);
    EXPECT(std::string(to_string(across.kind)) == "three" && !across.is_real && across.stones == Cells{109, 110, 112});
    EXPECT(across.barred == std::map<std::size_t, Reason>{{111, Reason::DoubleFour}});
    EXPECT(down.is_real && down.points == Cells{67, 127} && down.barred.empty());
    EXPECT(VALUE(game.explain(112, Stone::White)).threats.empty() && ERROR_OF(game.explain(171, Stone::Black)) == Error::Occupied);
    EXPECT(across.direction == Direction::Across && std::string(to_string(down.direction)) == "down");

    const std::array<Shape, 4> four{Shape::Three, Shape::Three, Shape::One, Shape::Two};
    const std::vector<Shape> map = VALUE(game.shapes());
    const auto cell_at = [&](int x, int y) { return cells[static_cast<std::size_t>(15 * y + x)]; };
    EXPECT(VALUE(game.shapes_at(7, 7)) == four && map.size() == 900 && map[3 * 225 + 112] == Shape::Two);
    EXPECT(VALUE(game.referee().shapes(cells, Stone::Black)) == map && VALUE(game.referee().shapes(cell_at, Stone::Black, map)) == map);
    EXPECT(VALUE(game.referee().shapes_at(cells, 112, Stone::Black)) == four && VALUE(game.referee().shapes_at(cell_at, 7, 7, Stone::Black)) == four);
    EXPECT(ERROR_OF(game.shapes_at(225)) == Error::OffBoard && VALUE(game.nearby_moves(1)).front() == 66);
#ifdef GOMOKU_NO_EXCEPTIONS
    EXPECT(game.play(82).message() == "h10 (82): the cell is occupied");
#endif

    game = VALUE(Game::create({8, 1}));
    EXPECT(!ERROR_OF(game.load(std::vector<int>{2, 0, 1, 1, 1, 0, 0, 2}, Stone::White)) && VALUE(game.defences({1})) == Cells{1, 5, 6});
    EXPECT(VALUE(game.forced_win()).empty() && VALUE(game.forced_win(Stone::Black)) == Cells{5} && VALUE(game.forced_win(Stone::Black, {0})).empty());

    game = VALUE(Game::create());
    for (const int cell : TWO_THREES) EXPECT(!VALUE(game.is_lost()) && !VALUE(game.play(static_cast<std::size_t>(cell))));
    EXPECT(VALUE(game.is_lost()) && !VALUE(game.is_lost({0})) && VALUE(game.defences({UINT32_MAX})).empty());
    EXPECT(ERROR_OF(game.is_lost({1, true, 1})) == Error::OverBudget);

    game = VALUE(Game::create());
    for (const int cell : DETOUR) EXPECT(!VALUE(game.play(static_cast<std::size_t>(cell))));
    Limits limits;
    limits.shortest = false;
    EXPECT(VALUE(game.forced_win()).size() == 3 && VALUE(game.forced_win({}, limits)).size() == 5);
    limits.budget = 1;
    EXPECT(ERROR_OF(game.forced_win({}, limits)) == Error::OverBudget);

    game = VALUE(Game::create());
    for (const int cell : TWO_FORKS) EXPECT(!VALUE(game.play(static_cast<std::size_t>(cell))));
    limits = {};
    limits.threats = 1;
    EXPECT(VALUE(game.forced_win(Stone::Black)).empty() && VALUE(game.forced_win(Stone::Black, limits)).size() == 3);
    EXPECT(!VALUE(game.is_lost()) && VALUE(game.is_lost(limits)) && VALUE(game.defences(limits)).empty());

    game = VALUE(Game::create({7, 1, Rule::Caro}));
    EXPECT(!ERROR_OF(game.load(std::vector<int>{2, 1, 1, 1, 1, 0, 0}, Stone::White)) && VALUE(game.defences()) == Cells{5, 6});
    const std::string picture = VALUE(game.svg("Cup", {5}, {{6, "<"}}));
    for (const char *part : {">Cup<", "\"mark\"", ">&lt;<"}) EXPECT(picture.find(part) != std::string::npos);
    EXPECT(ERROR_OF(game.svg("", {7})) == Error::OffBoard && ERROR_OF(game.svg(std::string(1, '\0'))) == Error::Text);

    game = VALUE(Game::create({7, 1, Rule::Renju}));
    EXPECT(!ERROR_OF(game.load(std::vector<int>{1, 1, 1, 0, 1, 1, 0}, Stone::Black)));
    for (const bool fouls : {true, false}) EXPECT((VALUE(game.svg("", {}, {}, fouls)).find("\"foul\"") != std::string::npos) == fouls);
}

static void test_an_opening() {
    using Cells = std::vector<std::size_t>;
    Opening opening = VALUE(Opening::create(OpeningRule::Soosyrv8));
    EXPECT(ERROR_OF(opening.play(0)) == Error::OutOfZone && VALUE(opening.text()) == "player 1 is to play stone 1 on the centre");
    EXPECT(MESSAGE_OF(opening.declare(2)) == "player 1 is to play stone 1 on the centre: that is not the next step of the opening");
    EXPECT(!ERROR_OF(opening.play(7, 7)) && !ERROR_OF(opening.play(97)) && !ERROR_OF(opening.play(82)));
    EXPECT(VALUE(opening.player()) == 2 && VALUE(opening.actions()) == std::vector{OpeningAction::Choose});
    EXPECT(!ERROR_OF(opening.choose(Stone::Black)) && VALUE(opening.stone_of(1)) == Stone::White && !VALUE(opening.offer_count()));
    EXPECT(!ERROR_OF(opening.play(67)) && !ERROR_OF(opening.declare(2)) && !ERROR_OF(opening.choose(Stone::Black)));
    EXPECT(!ERROR_OF(opening.offer(6, 6)) && ERROR_OF(opening.offer(98)) == Error::OfferClash && VALUE(opening.allowed_cells()).size() == 219);
    EXPECT(ERROR_OF(opening.game()) == Error::WrongAction && VALUE(opening.offer_count()) == 2u);

    Opening copy = opening, again = VALUE(Opening::restore(VALUE(opening.save()), {0, 1, -1}));
    EXPECT(!ERROR_OF(copy.undo()) && VALUE(copy.offers()).empty() && VALUE(opening.offers()) == Cells{96});
    EXPECT(!ERROR_OF(again.offer(0)) && !VALUE(again.is_done()) && !ERROR_OF(again.pick(0, 0)) && VALUE(again.is_done()) && !VALUE(again.player()));
    const Game game = VALUE(again.game());
    EXPECT(VALUE(game.to_cells())[67] == -1 && again.referee().config().rule == Rule::Renju && VALUE(again.opening_rule()) == OpeningRule::Soosyrv8);
    EXPECT(opening_name(VALUE(game.moves()))->second == "Kansei" && opening_name(VALUE(again.moves()))->first == "D1" && !opening_name({112, 97}));
    const auto rule_of = [](OpeningRule rule, const Config &config) { return VALUE(Opening::create(rule, config)).referee().config().rule; };
    EXPECT(rule_of(OpeningRule::Rif, {15, 15}) == Rule::Renju && rule_of(OpeningRule::Swap2, {19}) == Rule::Standard);
    EXPECT(rule_of(OpeningRule::Rif, {15, 15, Rule::Freestyle}) == Rule::Freestyle);
    EXPECT(ERROR_OF(Opening::create(OpeningRule::Pro, {20, 20})) == Error::OpeningSize && ERROR_OF(Opening::restore("x")) == Error::BadSave);
}

static void test_ownership() {
    Game game = VALUE(Game::create({15, 15, Rule::Omok}));
    EXPECT(game.referee().config().on_foul == FoulPolicy::Refuse);
    EXPECT(!VALUE(game.play(0)) && !VALUE(game.pass_turn()));
    Game copy = game;
    EXPECT(!ERROR_OF(copy.undo()) && VALUE(copy.turn()) == Stone::White && VALUE(game.turn()) == Stone::Black);
    EXPECT(VALUE(game.moves()) == std::vector<std::optional<std::size_t>>{0, std::nullopt});
    EXPECT(VALUE(game.legal_moves()).size() == 224 && VALUE(game.to_cells())[0] == 1);
    EXPECT(ERROR_OF(game.play(0)) == Error::Occupied);

    const Game image = VALUE(game.transformed(Symmetry::FlipX));
    EXPECT(VALUE(image.stone_at(14)) == Stone::Black && !VALUE(image.stone_at(0)));
    EXPECT(VALUE(image.key()) != VALUE(game.key()) && VALUE(image.canonical_key()) == VALUE(game.canonical_key()));
    EXPECT(VALUE(game.text()).find("15  X  .") != std::string::npos && VALUE(game.svg()).rfind("<svg", 0) == 0);

    Game moved = std::move(game);
    EXPECT(ERROR_OF(game.play(1)) == Error::Null && ERROR_OF(game.play("h8")) == Error::Null && ERROR_OF(game.legal_moves()) == Error::Null);
    game = moved;
    EXPECT(!ERROR_OF(moved.reset()) && ERROR_OF(moved.undo()) == Error::NothingToUndo && VALUE(game.moves()).size() == 2);
}

int main(int count, char **arguments) {
    FILE *cases = open_cases(arguments[count - 1]);
    for (Case next; read_case(cases, &next);) replay(next);
    EXPECT(feof(cases));
    fclose(cases);
    test_containers();
    test_two_dimensional_boards();
    test_that_a_cell_means_the_same_in_any_container();
    test_walls_and_wrong_codes();
    test_what_a_server_needs();
    test_that_a_wrong_size_is_given_beside_the_right_one();
    test_names_settings_and_lines();
    test_explaining();
    test_an_opening();
    test_ownership();
    return finish();
}
