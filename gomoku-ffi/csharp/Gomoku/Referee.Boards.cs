using System;
using System.Runtime.CompilerServices;
using static Gomoku.Interop;
using static Gomoku.Native;

namespace Gomoku
{
    public sealed unsafe partial class Referee
    {
        /// <summary>Says whether the move at <paramref name="index"/> ends the game. It allocates nothing.</summary>
        /// <typeparam name="T">Any integer type, enum or <c>char</c>.</typeparam>
        /// <param name="cells">The board, row by row. It is only read.</param>
        /// <param name="index"><c>y * Width + x</c>.</param>
        /// <param name="stone">
        /// The mover; the cell may then hold that stone or be empty. By default it is read from the cell.
        /// </param>
        /// <exception cref="ArgumentException">The array, the index or the moved cell does not fit the call.</exception>
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public Outcome CheckMove<T>(T[] cells, int index, Stone stone = Stone.None) where T : unmanaged
        {
            fixed (T* first = NotNull(cells, nameof(cells)))
            {
                return HostBoard.HasOwnCalls<T>() ? CheckMove(first, cells.Length, index, stone) : CheckMove(HostBoard.View(first, cells, this), index, stone);
            }
        }

        /// <summary>As <see cref="CheckMove{T}(T[], int, Stone)"/>, on a two-dimensional array.</summary>
        /// <typeparam name="T">Any integer type, enum or <c>char</c>.</typeparam>
        /// <param name="cells">The board.</param>
        /// <param name="order">Whether it is indexed <c>[y, x]</c> or <c>[x, y]</c>. Indices in the result are <c>y * Width + x</c> either way.</param>
        /// <param name="x">The move's column.</param>
        /// <param name="y">The move's row.</param>
        /// <param name="stone">The mover; by default it is read from the cell.</param>
        public Outcome CheckMove<T>(T[,] cells, AxisOrder order, int x, int y, Stone stone = Stone.None) where T : unmanaged
        {
            fixed (T* first = cells) return CheckMove(HostBoard.View(first, cells, order, this), IndexOf(x, y), stone);
        }

        /// <inheritdoc cref="CheckMove{T}(T[,], AxisOrder, int, int, Stone)"/>
        public Outcome CheckMove<T>(T[][] cells, AxisOrder order, int x, int y, Stone stone = Stone.None) where T : unmanaged
        {
            var board = new Jagged<T>(cells, order, config);
            int index = IndexOf(x, y);
            HostBoard.CheckCellType<T>(this);
            return HostBoard.HoldsCodes<T>(numbers) && SurelyGoesOn(board, numbers, x, y, stone) ? default : CheckCopy<T, Jagged<T>>(board, index, stone);
        }

        /// <summary>
        /// As <see cref="CheckMove{T}(T[], int, Stone)"/>, on a board of any kind. <paramref name="stoneAt"/> gives
        /// the stone on (x, y), and is asked only for cells on the board.
        /// </summary>
        public Outcome CheckMove(Func<int, int, Stone> stoneAt, int x, int y, Stone stone = Stone.None)
        {
            var board = new Stones(stoneAt, numbers);
            int index = IndexOf(x, y);
            return SurelyGoesOn(board, Stones.Numbers, x, y, stone) ? default : CheckCopy<int, Stones>(board, index, stone);
        }

        /// <summary>Judges a whole board, of up to 32x32. It sees runs and a full board, never fouls.</summary>
        /// <typeparam name="T">Any integer type, enum or <c>char</c>.</typeparam>
        /// <exception cref="ArgumentException">A value is none of the codes, or both sides have won.</exception>
        public Outcome Judge<T>(T[] cells) where T : unmanaged
        {
            fixed (T* first = NotNull(cells, nameof(cells)))
            {
                return HostBoard.HasOwnCalls<T>() ? Judge(first, cells.Length) : Judge(HostBoard.View(first, cells, this));
            }
        }

        /// <summary>As <see cref="Judge{T}(T[])"/>. The array is indexed in <paramref name="order"/>.</summary>
        public Outcome Judge<T>(T[,] cells, AxisOrder order) where T : unmanaged
        {
            fixed (T* first = cells) return Judge(HostBoard.View(first, cells, order, this));
        }

        /// <summary>As <see cref="Judge{T}(T[])"/>. The arrays are indexed in <paramref name="order"/>.</summary>
        public Outcome Judge<T>(T[][] cells, AxisOrder order) where T : unmanaged
        {
            using var copy = BoardCopy.Of(cells, order, this);
            return Judge(copy.View);
        }

        /// <summary>As <see cref="Judge{T}(T[])"/>. <paramref name="stoneAt"/> gives the stone on (x, y).</summary>
        public Outcome Judge(Func<int, int, Stone> stoneAt)
        {
            using var copy = BoardCopy.Of(stoneAt, this);
            return Judge(copy.View);
        }

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        private Outcome CheckMove(GomokuView view, int index, Stone stone)
        {
            GomokuOutcome raw;
            int status;
            fixed (GomokuConfig* pinned = &config) status = gomoku_check_move_view(pinned, &view, (nuint)index, (uint)stone, &raw);
            return status == GOMOKU_ONGOING ? default : Ending(CheckCodes(status, view), &raw, this, index);
        }

        private Outcome CheckCopy<T, TCells>(TCells cells, int index, Stone stone) where T : unmanaged where TCells : ICells<T>
        {
            using var copy = BoardCopy.Of<T, TCells>(cells, this);
            return CheckMove(copy.View, index, stone);
        }

        private Outcome Judge(GomokuView view)
        {
            GomokuConfig copy = config;
            GomokuOutcome raw;
            Check(CheckCodes(gomoku_judge_view(&copy, &view, &raw, null), view));
            return new Outcome(raw, Width);
        }
    }
}
