// gomoku.hpp, with and without exceptions: host CASES.
#include <array>
#include <gomoku.hpp>
#include <string_view>

#include "expect.h"

using namespace gomoku;

#ifdef GOMOKU_NO_EXCEPTIONS
#define VALUE(...) (__VA_ARGS__).value()
#define ERROR_OF(...) (__VA_ARGS__).error()
#else
#define VALUE(...) (__VA_ARGS__)
#define ERROR_OF(...)                              \
    [&] {                                          \
        try {                                      \
            static_cast<void>(__VA_ARGS__);        \
        } catch (const std::system_error &error) { \
            return error.code();                   \
        }                                          \
        return std::error_code();                  \
    }()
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

    Game game = VALUE(Game::create(config));
    EXPECT(!ERROR_OF(game.load(wide, Stone{next.stone})));
    EXPECT(VALUE(game.fouls()).count(next.index) == (next.status == GOMOKU_FOUL));
    EXPECT(next.status != GOMOKU_WIN || !VALUE(game.winning_moves()).empty());
    EXPECT(matches(next, VALUE(game.play(next.index))) && matches(next, VALUE(game.outcome())));
}

static void test_containers() {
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
    EXPECT(ERROR_OF(game.play(1)) == Error::Null && ERROR_OF(game.legal_moves()) == Error::Null);
    game = moved;
    EXPECT(!ERROR_OF(moved.reset()) && ERROR_OF(moved.undo()) == Error::NothingToUndo && VALUE(game.moves()).size() == 2);
}

int main(int count, char **arguments) {
    FILE *cases = open_cases(arguments[count - 1]);
    for (Case next; read_case(cases, &next);) replay(next);
    EXPECT(feof(cases));
    fclose(cases);
    test_containers();
    test_ownership();
    return finish();
}
