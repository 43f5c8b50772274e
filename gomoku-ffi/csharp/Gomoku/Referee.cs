using System;
using System.Runtime.CompilerServices;
using System.Runtime.InteropServices;
using System.Text;
using static Gomoku.Interop;
using static Gomoku.Native;

namespace Gomoku
{
    /// <summary>
    /// Checks moves and judges boards in the host's own array. It keeps no position, needs no
    /// disposing, and threads may share it.
    /// </summary>
    public sealed unsafe partial class Referee
    {
        private readonly GomokuConfig config;

        /// <summary>A referee for one size and rule.</summary>
        /// <param name="width">The number of columns: 1 to 32, or to 1,024 for checking moves under a rule without fouls.</param>
        /// <param name="height">The number of rows, with the same limits.</param>
        /// <param name="rule">The rule.</param>
        /// <param name="codes">What the array holds for empty, black and white; by default 0, 1 and 2.</param>
        /// <param name="k">The run that wins: 3 to 16, and only 5 for renju and omok.</param>
        /// <exception cref="ArgumentException">An argument is out of range, or two codes are equal.</exception>
        public Referee(int width, int height, Rule rule = Rule.Freestyle, CellCodes? codes = null, int k = 5)
            : this(Config(width, height, rule, codes, k, onFoul: null))
        {
        }

        internal Referee(GomokuConfig config) => this.config = config;

        /// <summary>The number of columns.</summary>
        public int Width => (int)config.width;

        /// <summary>The number of rows.</summary>
        public int Height => (int)config.height;

        /// <summary>The rule.</summary>
        public Rule Rule => (Rule)config.rule;

        /// <summary>The length of the run that wins.</summary>
        public int K => (int)config.k;

        /// <summary>What the array holds for empty, black and white.</summary>
        public CellCodes Codes => new CellCodes(config.empty, config.black, config.white);

        /// <summary>The index of a cell: <c>y * Width + x</c>.</summary>
        /// <exception cref="ArgumentOutOfRangeException">The cell is off the board.</exception>
        public int IndexOf(int x, int y) =>
            (uint)x < config.width && (uint)y < config.height
                ? y * Width + x
                : throw new ArgumentOutOfRangeException((uint)x < config.width ? nameof(y) : nameof(x), $"x={x}, y={y} is off the {Width}x{Height} board.");

        /// <summary>The name of a cell, such as "h8". Rows count from 1 at the end of the array.</summary>
        public string CellName(int index)
        {
            const int Capacity = 8;
            byte* name = stackalloc byte[Capacity];
            fixed (GomokuConfig* pinned = &config) Check(gomoku_cell_name(pinned, (nuint)index, name, Capacity), index);
            return Text(name);
        }

        /// <summary>The index of the cell with this name, in either case.</summary>
        /// <exception cref="FormatException">It is no name.</exception>
        /// <exception cref="ArgumentOutOfRangeException">The cell is off the board.</exception>
        public int ParseCell(string name)
        {
            fixed (byte* text = Encoding.UTF8.GetBytes(NotNull(name, nameof(name)).Replace('\0', '?') + "\0"))
            fixed (GomokuConfig* pinned = &config)
            {
                return Check(gomoku_parse_cell(pinned, text));
            }
        }

        /// <summary>As <see cref="CheckMove(int[], int, Stone)"/>, on a two-dimensional array.</summary>
        /// <param name="cells">The board.</param>
        /// <param name="order">Whether it is indexed <c>[y, x]</c> or <c>[x, y]</c>. Indices in the result are <c>y * Width + x</c> either way.</param>
        /// <param name="x">The move's column.</param>
        /// <param name="y">The move's row.</param>
        /// <param name="stone">The mover; by default it is read from the cell.</param>
        public Outcome CheckMove(int[,] cells, AxisOrder order, int x, int y, Stone stone = Stone.None)
        {
            Grid.CheckShape(cells, order, Width, Height);
            int index = IndexOf(x, y);
            fixed (int* first = cells)
            {
                if (order == AxisOrder.YX) return CheckMove(first, cells.Length, index, stone);

                // An [x, y] array lies in memory as the transposed board. Transposing never changes whether
                // a move ends the game, so most moves can be cleared there, without a copy.
                GomokuConfig mirrored = config;
                mirrored.width = config.height;
                mirrored.height = config.width;
                int status = gomoku_check_move_i32(&mirrored, first, (nuint)cells.Length, (nuint)(x * Height + y), (uint)stone, null);
                return status == GOMOKU_ONGOING ? default : CheckCopy(cells, order, index, stone);
            }
        }

        /// <summary>As <see cref="Judge(int[])"/>, on a two-dimensional array that is indexed in <paramref name="order"/>.</summary>
        public Outcome Judge(int[,] cells, AxisOrder order)
        {
            Grid.CheckShape(cells, order, Width, Height);
            if (cells.Length > Grid.MostCells) Check(GOMOKU_ERROR_SIZE);
            int* rows = stackalloc int[cells.Length];
            Grid.Flatten(cells, order, Width, Height, rows);
            return Judge(rows, cells.Length);
        }

        /// <summary>Checks a copy in row order. The winning line of the transposed board would have other indices.</summary>
        private Outcome CheckCopy(int[,] cells, AxisOrder order, int index, Stone stone)
        {
            bool isSmall = cells.Length <= Grid.MostCells;
            int* stack = stackalloc int[isSmall ? cells.Length : 1];
            int* rows = isSmall ? stack : (int*)Marshal.AllocHGlobal(cells.Length * sizeof(int));
            try
            {
                Grid.Flatten(cells, order, Width, Height, rows);
                return CheckMove(rows, cells.Length, index, stone);
            }
            finally
            {
                if (!isSmall) Marshal.FreeHGlobal((IntPtr)rows);
            }
        }

        // T is int, byte or sbyte. The compiler keeps only the branch for it.
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        private Outcome CheckMove<T>(T* cells, int length, int index, Stone stone) where T : unmanaged
        {
            GomokuOutcome raw;
            int status;
            fixed (GomokuConfig* pinned = &config)
            {
                status = sizeof(T) == sizeof(int) ? gomoku_check_move_i32(pinned, (int*)cells, (nuint)length, (nuint)index, (uint)stone, &raw)
                    : typeof(T) == typeof(byte) ? gomoku_check_move_u8(pinned, (byte*)cells, (nuint)length, (nuint)index, (uint)stone, &raw)
                    : gomoku_check_move_i8(pinned, (sbyte*)cells, (nuint)length, (nuint)index, (uint)stone, &raw);
            }
            return status == GOMOKU_ONGOING ? default : Ending(status, &raw, Width, index);
        }

        private Outcome Judge<T>(T* cells, int length) where T : unmanaged
        {
            GomokuConfig copy = config;
            GomokuOutcome raw;
            nuint badCell = 0;
            int status = sizeof(T) == sizeof(int) ? gomoku_judge_i32(&copy, (int*)cells, (nuint)length, &raw, &badCell)
                : typeof(T) == typeof(byte) ? gomoku_judge_u8(&copy, (byte*)cells, (nuint)length, &raw, &badCell)
                : gomoku_judge_i8(&copy, (sbyte*)cells, (nuint)length, &raw, &badCell);
            CheckCells(status, badCell);
            return new Outcome(raw, Width);
        }

        private Verdict[] JudgeBatch<T>(T* cells, int length) where T : unmanaged
        {
            GomokuConfig copy = config;
            var verdicts = new Verdict[length / (Width * Height)];
            nuint badCell = 0, count = (nuint)verdicts.Length;
            fixed (Verdict* first = verdicts)
            {
                int status = sizeof(T) == sizeof(int) ? gomoku_judge_batch_i32(&copy, (int*)cells, (nuint)length, (sbyte*)first, count, &badCell)
                    : typeof(T) == typeof(byte) ? gomoku_judge_batch_u8(&copy, (byte*)cells, (nuint)length, (sbyte*)first, count, &badCell)
                    : gomoku_judge_batch_i8(&copy, (sbyte*)cells, (nuint)length, (sbyte*)first, count, &badCell);
                CheckCells(status, badCell);
            }
            return verdicts;
        }
    }
}
