using System;
using System.Runtime.CompilerServices;
using static Gomoku.Interop;
using static Gomoku.Native;

namespace Gomoku
{
    public sealed unsafe partial class Referee
    {
        /// <summary>As <see cref="CheckMove(int[], int, Stone)"/>, on an array of any integer type, enum or <c>char</c>.</summary>
        public Outcome CheckMove<T>(T[] cells, int index, Stone stone = Stone.None) where T : unmanaged
        {
            fixed (T* first = cells) return CheckMove(HostBoard.View(first, cells, this), index, stone);
        }

        /// <summary>As <see cref="CheckMove(int[], int, int, Stone)"/>, on an array of any integer type, enum or <c>char</c>.</summary>
        public Outcome CheckMove<T>(T[] cells, int x, int y, Stone stone = Stone.None) where T : unmanaged => CheckMove(cells, IndexOf(x, y), stone);

        /// <summary>As <see cref="CheckMove(int[], int, Stone)"/>, on a two-dimensional array.</summary>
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
        public Outcome CheckMove(int[,] cells, AxisOrder order, int x, int y, Stone stone = Stone.None) => CheckMove<int>(cells, order, x, y, stone);

        /// <inheritdoc cref="CheckMove{T}(T[,], AxisOrder, int, int, Stone)"/>
        public Outcome CheckMove<T>(T[][] cells, AxisOrder order, int x, int y, Stone stone = Stone.None) where T : unmanaged =>
            CheckByCopying<T, Jagged<T>>(new Jagged<T>(cells, order, config), x, y, stone);

        /// <summary>
        /// As <see cref="CheckMove(int[], int, int, Stone)"/>, on a board of any kind. <paramref name="stoneAt"/> gives
        /// the stone on (x, y), and is asked only for cells on the board.
        /// </summary>
        public Outcome CheckMove(Func<int, int, Stone> stoneAt, int x, int y, Stone stone = Stone.None) =>
            CheckByCopying<int, Stones>(new Stones(stoneAt, Codes), x, y, stone);

        /// <summary>As <see cref="Judge(int[])"/>.</summary>
        /// <typeparam name="T">Any integer type, enum or <c>char</c>.</typeparam>
        public Outcome Judge<T>(T[] cells) where T : unmanaged
        {
            fixed (T* first = cells) return Judge(HostBoard.View(first, cells, this));
        }

        /// <summary>As <see cref="Judge(int[])"/>. The array is indexed in <paramref name="order"/>.</summary>
        public Outcome Judge<T>(T[,] cells, AxisOrder order) where T : unmanaged
        {
            fixed (T* first = cells) return Judge(HostBoard.View(first, cells, order, this));
        }

        /// <summary>As <see cref="Judge(int[])"/>. The arrays are indexed in <paramref name="order"/>.</summary>
        public Outcome Judge<T>(T[][] cells, AxisOrder order) where T : unmanaged
        {
            using var copy = BoardCopy.Of(cells, order, this);
            return Judge(copy.View);
        }

        /// <summary>As <see cref="Judge(int[])"/>. <paramref name="stoneAt"/> gives the stone on (x, y).</summary>
        public Outcome Judge(Func<int, int, Stone> stoneAt)
        {
            using var copy = BoardCopy.Of(stoneAt, this);
            return Judge(copy.View);
        }

        /// <inheritdoc cref="Judge{T}(T[,], AxisOrder)"/>
        public Outcome Judge(int[,] cells, AxisOrder order) => Judge<int>(cells, order);

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        private Outcome CheckMove(GomokuView view, int index, Stone stone)
        {
            GomokuOutcome raw;
            int status;
            fixed (GomokuConfig* pinned = &config) status = gomoku_check_move_view(pinned, &view, (nuint)index, (uint)stone, &raw);
            return status == GOMOKU_ONGOING ? default : Ending(status, &raw, Width, index);
        }

        private Outcome CheckByCopying<T, TCells>(TCells cells, int x, int y, Stone stone) where T : unmanaged where TCells : ICells<T>
        {
            int index = IndexOf(x, y);
            if (GoesOnNearby<T, TCells>(cells, x, y, stone)) return default;
            using var copy = BoardCopy.Of<T, TCells>(cells, this);
            return CheckMove(copy.View, index, stone);
        }

        /// <summary>
        /// Checks the move on a small board that has only the four lines through it, K cells each way, with
        /// walls elsewhere. If the game goes on there, it does on the whole board, which then needs no copying.
        /// </summary>
        private bool GoesOnNearby<T, TCells>(TCells cells, int x, int y, Stone stone) where T : unmanaged where TCells : ICells<T>
        {
            int k = K, side = 2 * k + 1;
            GomokuView view = HostBoard.View((T*)null, across: 1, down: side, this);

            // A cell whose every byte is `wall` differs from each code in its lowest one.
            byte wall = 0;
            while (wall == (byte)config.empty || wall == (byte)config.black || wall == (byte)config.white) wall++;
            int words = (side * side * sizeof(T) + 7) / 8;
            ulong* memory = stackalloc ulong[words];
            for (int nth = 0; nth < words; nth++) memory[nth] = wall * 0x0101_0101_0101_0101UL;

            T* centre = (T*)memory + k * side + k;
            for (int step = -k; step <= k; step++)
            {
                bool hasRight = (uint)(x + step) < config.width, hasLeft = (uint)(x - step) < config.width;
                if (hasRight) centre[step] = cells.At(x + step, y);
                if (step == 0 || (uint)(y + step) >= config.height) continue;
                centre[step * side] = cells.At(x, y + step);
                if (hasRight) centre[step * side + step] = cells.At(x + step, y + step);
                if (hasLeft) centre[step * side - step] = cells.At(x - step, y + step);
            }

            GomokuConfig small = config;
            small.width = small.height = (uint)side;
            view.cells = memory;
            return gomoku_check_move_view(&small, &view, (nuint)(k * side + k), (uint)stone, null) == GOMOKU_ONGOING;
        }

        private Outcome Judge(GomokuView view)
        {
            GomokuConfig copy = config;
            GomokuOutcome raw;
            nuint badCell = 0;
            int status = gomoku_judge_view(&copy, &view, &raw, &badCell);
            CheckCells(status, badCell, Width);
            return new Outcome(raw, Width);
        }
    }
}
