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
            : this(Create(Config(width, height, rule, codes, k, onFoul)))
        {
        }

        private Game(GomokuGame* game)
        {
            handle = new GameHandle(game);
            GomokuConfig config;
            Check(gomoku_game_config(game, &config));
            Referee = new Referee(config);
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

        /// <summary>Replaces the position and forgets the history. A won or full board loads as finished.</summary>
        /// <param name="cells">The board, row by row, in the game's codes.</param>
        /// <param name="turn">The side to move; by default it is inferred from the stone counts.</param>
        /// <exception cref="ArgumentException">The board cannot be judged, or the counts fit no game.</exception>
        public void Load(int[] cells, Stone turn = Stone.None)
        {
            fixed (int* first = NotNull(cells, nameof(cells))) Load(first, cells.Length, turn);
        }

        /// <inheritdoc cref="Load(int[], Stone)"/>
        public void Load(byte[] cells, Stone turn = Stone.None)
        {
            fixed (byte* first = NotNull(cells, nameof(cells))) Load(first, cells.Length, turn);
        }

        /// <inheritdoc cref="Load(int[], Stone)"/>
        public void Load(sbyte[] cells, Stone turn = Stone.None)
        {
            fixed (sbyte* first = NotNull(cells, nameof(cells))) Load(first, cells.Length, turn);
        }

        /// <summary>As <see cref="Load(int[], Stone)"/>, from a two-dimensional array that is indexed in <paramref name="order"/>.</summary>
        public void Load(int[,] cells, AxisOrder order, Stone turn = Stone.None)
        {
            Grid.CheckShape(cells, order, Width, Height);
            int* rows = stackalloc int[cells.Length];
            Grid.Flatten(cells, order, Width, Height, rows);
            Load(rows, cells.Length, turn);
        }

        /// <summary>An independent copy, history included, to be disposed like any game.</summary>
        public Game Clone()
        {
            using var lease = handle.Borrow();
            GomokuGame* copy;
            Check(gomoku_game_clone(lease.Game, &copy));
            return new Game(copy);
        }

        /// <summary>As <see cref="Clone"/>, on a turned or mirrored board.</summary>
        /// <exception cref="ArgumentOutOfRangeException">The symmetry needs a square board.</exception>
        public Game Transformed(Symmetry symmetry)
        {
            using var lease = handle.Borrow();
            GomokuGame* image;
            Check(gomoku_game_transformed(lease.Game, (uint)symmetry, &image));
            return new Game(image);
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
            Check(status, index);
            return Outcome;
        }

        private void Load<T>(T* cells, int length, Stone turn) where T : unmanaged
        {
            using var lease = handle.Borrow();
            nuint badCell = 0;
            int status = sizeof(T) == sizeof(int) ? gomoku_game_load_i32(lease.Game, (int*)cells, (nuint)length, (uint)turn, &badCell)
                : typeof(T) == typeof(byte) ? gomoku_game_load_u8(lease.Game, (byte*)cells, (nuint)length, (uint)turn, &badCell)
                : gomoku_game_load_i8(lease.Game, (sbyte*)cells, (nuint)length, (uint)turn, &badCell);
            CheckCells(status, badCell);
        }
    }
}
