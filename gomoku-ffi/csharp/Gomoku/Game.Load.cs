using System;
using static Gomoku.Interop;
using static Gomoku.Native;

namespace Gomoku
{
    public sealed unsafe partial class Game
    {
        /// <summary>Replaces the position and forgets the history. A won or full board loads as finished.</summary>
        /// <typeparam name="T">Any integer type, enum or <c>char</c>.</typeparam>
        /// <param name="cells">The board, row by row, in the game's codes.</param>
        /// <param name="turn">The side to move; by default it is inferred from the stone counts.</param>
        /// <exception cref="ArgumentException">The board cannot be judged, it has a wall, or the counts fit no game.</exception>
        public void Load<T>(T[] cells, Stone turn = Stone.None) where T : unmanaged
        {
            fixed (T* first = NotNull(cells, nameof(cells)))
            {
                if (HostBoard.HasOwnCalls<T>()) Load(first, cells.Length, turn);
                else Load(HostBoard.View(first, cells, Referee), turn);
            }
        }

        /// <summary>As <see cref="Load{T}(T[], Stone)"/>. The array is indexed in <paramref name="order"/>.</summary>
        public void Load<T>(T[,] cells, AxisOrder order, Stone turn = Stone.None) where T : unmanaged
        {
            fixed (T* first = cells) Load(HostBoard.View(first, cells, order, Referee), turn);
        }

        /// <summary>As <see cref="Load{T}(T[], Stone)"/>. The arrays are indexed in <paramref name="order"/>.</summary>
        public void Load<T>(T[][] cells, AxisOrder order, Stone turn = Stone.None) where T : unmanaged
        {
            using var copy = BoardCopy.Of(cells, order, Referee);
            Load(copy.View, turn);
        }

        /// <summary>As <see cref="Load{T}(T[], Stone)"/>. <paramref name="stoneAt"/> gives the stone on (x, y).</summary>
        public void Load(Func<int, int, Stone> stoneAt, Stone turn = Stone.None)
        {
            using var copy = BoardCopy.Of(stoneAt, Referee);
            Load(copy.View, turn);
        }

        private void Load(GomokuView view, Stone turn)
        {
            using var lease = handle.Borrow();
            nuint badCell = 0;
            int status = gomoku_game_load_view(lease.Game, &view, (uint)turn, &badCell);
            Check(Referee.CheckCodes(status, view), status == GOMOKU_ERROR_WALL ? (long)badCell : NoCell, Referee);
        }

        private void Load<T>(T* cells, int length, Stone turn) where T : unmanaged
        {
            using var lease = handle.Borrow();
            nuint badCell = 0;
            int status = sizeof(T) == sizeof(int) ? gomoku_game_load_i32(lease.Game, (int*)cells, (nuint)length, (uint)turn, &badCell)
                : typeof(T) == typeof(byte) ? gomoku_game_load_u8(lease.Game, (byte*)cells, (nuint)length, (uint)turn, &badCell)
                : gomoku_game_load_i8(lease.Game, (sbyte*)cells, (nuint)length, (uint)turn, &badCell);
            Check(Referee.CheckArray(status, cells, length), status == GOMOKU_ERROR_WALL ? (long)badCell : NoCell, Referee);
        }
    }
}
