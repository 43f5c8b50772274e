using System;
using System.Runtime.CompilerServices;
using static Gomoku.Interop;
using static Gomoku.Native;

namespace Gomoku
{
    /// <summary>
    /// A board with its turn, outcome and history. Black starts. Only one thread may use or dispose
    /// a game at a time. A call that throws has changed nothing.
    /// </summary>
    public sealed unsafe partial class Game : IDisposable
    {
        private readonly GameHandle handle;

        /// <summary>An empty square board.</summary>
        /// <param name="size">The side: 1 to 32.</param>
        /// <param name="rule">The rule.</param>
        /// <param name="codes">What <c>Load</c> and <see cref="ToCells"/> use for empty, black and white; by default 0, 1 and 2.</param>
        /// <param name="k">The run that wins: 3 to 16, and only 5 for renju and omok.</param>
        /// <param name="onFoul">By default <see cref="FoulPolicy.Refuse"/> under omok, and otherwise <see cref="FoulPolicy.Lose"/>.</param>
        /// <exception cref="ArgumentException">An argument is out of range, or two codes are equal.</exception>
        public Game(int size = 15, Rule rule = Rule.Freestyle, CellCodes? codes = null, int k = 5, FoulPolicy? onFoul = null)
            : this(size, size, rule, codes, k, onFoul)
        {
        }

        /// <summary>An empty board of <paramref name="width"/> columns and <paramref name="height"/> rows, each 1 to 32.</summary>
        /// <inheritdoc cref="Game(int, Rule, CellCodes?, int, FoulPolicy?)"/>
        public Game(int width, int height, Rule rule = Rule.Freestyle, CellCodes? codes = null, int k = 5, FoulPolicy? onFoul = null)
            : this(Create(ToConfig(width, height, rule, codes, k, onFoul)), codes.HasValue)
        {
        }

        internal Game(GomokuGame* game, bool hasGivenCodes)
        {
            handle = new GameHandle(game);
            GomokuConfig config;
            Check(gomoku_game_config(game, &config));
            Referee = new Referee(config, hasGivenCodes);
            OnFoul = (FoulPolicy)config.on_foul;
        }

        /// <summary>A referee with this game's size, rule and codes, which also names cells.</summary>
        public Referee Referee { get; }

        /// <summary>The number of columns.</summary>
        public int Width => Referee.Width;

        /// <summary>The number of rows.</summary>
        public int Height => Referee.Height;

        /// <summary>The rule.</summary>
        public Rule Rule => Referee.Rule;

        /// <summary>The length of the run that wins.</summary>
        public int K => Referee.K;

        /// <summary>What happens to a foul.</summary>
        public FoulPolicy OnFoul { get; }

        /// <summary>Places a stone for the side to move on <c>y * Width + x</c>. It allocates nothing.</summary>
        /// <exception cref="ArgumentOutOfRangeException">The cell is off the board.</exception>
        /// <exception cref="IllegalMoveException">The cell is occupied, or the move is refused as a foul.</exception>
        /// <exception cref="InvalidOperationException">The game is over.</exception>
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public Outcome Play(int index)
        {
            int status = gomoku_game_play(handle.Unleased, (nuint)index, null);
            GC.KeepAlive(this);
            return status == GOMOKU_ONGOING ? default : Ending(status, index);
        }

        /// <summary>As <see cref="Play(int)"/>, on column <paramref name="x"/> of row <paramref name="y"/>.</summary>
        public Outcome Play(int x, int y) => Play(Referee.IndexOf(x, y));

        /// <summary>As <see cref="Play(int)"/>, on a cell such as "h8".</summary>
        public Outcome Play(string name) => Play(Referee.ParseCell(name));

        /// <summary>As <see cref="Play(int)"/>, but a move that is refused gives false and no exception.</summary>
        /// <param name="index"><c>y * Width + x</c>.</param>
        /// <param name="outcome">How the game stands afterwards, whether the move was played or not.</param>
        /// <param name="error">Why the move was refused, or <see cref="GomokuError.None"/>.</param>
        /// <returns>Whether the move was played. A foul that loses the game was.</returns>
        public bool TryPlay(int index, out Outcome outcome, out GomokuError error)
        {
            int status = gomoku_game_play(handle.Unleased, (nuint)index, null);
            GC.KeepAlive(this);
            outcome = status == GOMOKU_ONGOING ? default : Outcome;
            error = status < 0 ? (GomokuError)status : GomokuError.None;
            return status >= 0;
        }

        /// <summary>As <see cref="TryPlay(int, out Outcome, out GomokuError)"/>, on column <paramref name="x"/> of row <paramref name="y"/>.</summary>
        public bool TryPlay(int x, int y, out Outcome outcome, out GomokuError error) => TryPlay(Referee.IndexOrNone(x, y), out outcome, out error);

        /// <summary>As <see cref="TryPlay(int, out Outcome, out GomokuError)"/>, on a cell such as "h8". Any other text, or null, is refused.</summary>
        public bool TryPlay(string name, out Outcome outcome, out GomokuError error)
        {
            int index = Referee.IndexOrStatus(name ?? "");
            if (index >= 0) return TryPlay(index, out outcome, out error);
            (outcome, error) = (Outcome, (GomokuError)index);
            return false;
        }

        /// <inheritdoc cref="TryPlay(int, out Outcome, out GomokuError)"/>
        public bool TryPlay(int index, out Outcome outcome) => TryPlay(index, out outcome, out _);

        /// <inheritdoc cref="TryPlay(int, int, out Outcome, out GomokuError)"/>
        public bool TryPlay(int x, int y, out Outcome outcome) => TryPlay(x, y, out outcome, out _);

        /// <inheritdoc cref="TryPlay(string, out Outcome, out GomokuError)"/>
        public bool TryPlay(string name, out Outcome outcome) => TryPlay(name, out outcome, out _);

        /// <summary>Gives up the turn. The second pass in a row draws the game.</summary>
        /// <exception cref="InvalidOperationException">The game is over.</exception>
        public Outcome PassTurn()
        {
            using var lease = handle.Borrow();
            Check(gomoku_game_pass_turn(lease.Game, null));
            return Outcome;
        }

        /// <summary>Takes back the last move, which reopens a finished game. It stops at a loaded position.</summary>
        /// <exception cref="InvalidOperationException">There is no move to undo.</exception>
        public void Undo()
        {
            using var lease = handle.Borrow();
            Check(gomoku_game_undo(lease.Game));
        }

        /// <summary>Empties the board and gives Black the move.</summary>
        public void Reset()
        {
            using var lease = handle.Borrow();
            Check(gomoku_game_reset(lease.Game));
        }

        /// <summary>An independent copy, history included, to be disposed like any game.</summary>
        public Game Clone()
        {
            using var lease = handle.Borrow();
            GomokuGame* copy;
            Check(gomoku_game_clone(lease.Game, &copy));
            return new Game(copy, Referee.HasGivenCodes);
        }

        /// <summary>As <see cref="Clone"/>, on a turned or mirrored board.</summary>
        /// <exception cref="ArgumentOutOfRangeException">The symmetry needs a square board.</exception>
        public Game Transformed(Symmetry symmetry)
        {
            using var lease = handle.Borrow();
            GomokuGame* image;
            Check(gomoku_game_transformed(lease.Game, (uint)symmetry, &image));
            return new Game(image, Referee.HasGivenCodes);
        }

        /// <summary>As <see cref="Clone"/>, but as the game was before its first move.</summary>
        public Game Start()
        {
            using var lease = handle.Borrow();
            GomokuGame* start;
            Check(gomoku_game_start(lease.Game, &start));
            return new Game(start, Referee.HasGivenCodes);
        }

        /// <summary>The game that <see cref="Save"/> wrote, history included.</summary>
        /// <param name="text">The saved game.</param>
        /// <param name="codes">As for the constructor, since codes are no part of the text.</param>
        /// <exception cref="FormatException">The text is cut short, damaged or from a newer version.</exception>
        public static Game Restore(string text, CellCodes? codes = null)
        {
            GomokuConfig codesFrom = ToConfig(15, 15, Rule.Freestyle, codes, k: 5, onFoul: null);
            GomokuGame* game;
            fixed (byte* first = ToNative(text, nameof(text))) Check(gomoku_game_restore(first, &codesFrom, &game));
            return new Game(game, codes.HasValue);
        }

        /// <summary>Frees the native game. Using it afterwards throws <see cref="ObjectDisposedException"/>.</summary>
        public void Dispose() => handle.Dispose();

        private static GomokuGame* Create(GomokuConfig config)
        {
            GomokuGame* game;
            Check(gomoku_game_new(&config, &game));
            return game;
        }

        private Outcome Ending(int status, int index)
        {
            if (handle.Unleased == null) throw new ObjectDisposedException(nameof(Game));
            Check(status, index, Referee);
            return Outcome;
        }
    }
}
