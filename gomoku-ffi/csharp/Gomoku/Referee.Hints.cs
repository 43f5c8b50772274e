using System;
using System.Collections.Generic;
using static Gomoku.Interop;
using static Gomoku.Native;

namespace Gomoku
{
    public sealed unsafe partial class Referee
    {
        /// <summary>The empty cells forbidden to <paramref name="stone"/>, each with its reason.</summary>
        /// <typeparam name="T">Any integer type, enum or <c>char</c>.</typeparam>
        public IReadOnlyDictionary<int, Reason> Fouls<T>(T[] cells, Stone stone) where T : unmanaged
        {
            fixed (T* first = cells) return Fouls(HostBoard.View(first, cells, this), stone);
        }

        /// <summary>The empty cells forbidden to <paramref name="stone"/>, each with its reason. The array is indexed in <paramref name="order"/>.</summary>
        public IReadOnlyDictionary<int, Reason> Fouls<T>(T[,] cells, AxisOrder order, Stone stone) where T : unmanaged
        {
            fixed (T* first = cells) return Fouls(HostBoard.View(first, cells, order, this), stone);
        }

        /// <summary>The empty cells forbidden to <paramref name="stone"/>, each with its reason. The arrays are indexed in <paramref name="order"/>.</summary>
        public IReadOnlyDictionary<int, Reason> Fouls<T>(T[][] cells, AxisOrder order, Stone stone) where T : unmanaged
        {
            using var copy = BoardCopy.Of(cells, order, this);
            return Fouls(copy.View, stone);
        }

        /// <summary>The empty cells forbidden to <paramref name="stone"/>, each with its reason. <paramref name="stoneAt"/> gives the stone on (x, y).</summary>
        public IReadOnlyDictionary<int, Reason> Fouls(Func<int, int, Stone> stoneAt, Stone stone)
        {
            using var copy = BoardCopy.Of(stoneAt, this);
            return Fouls(copy.View, stone);
        }

        /// <summary>The empty cells where <paramref name="stone"/> would make a winning run.</summary>
        /// <typeparam name="T">Any integer type, enum or <c>char</c>.</typeparam>
        public int[] WinningMoves<T>(T[] cells, Stone stone) where T : unmanaged
        {
            fixed (T* first = cells) return WinningMoves(HostBoard.View(first, cells, this), stone);
        }

        /// <summary>The empty cells where <paramref name="stone"/> would make a winning run. The array is indexed in <paramref name="order"/>.</summary>
        public int[] WinningMoves<T>(T[,] cells, AxisOrder order, Stone stone) where T : unmanaged
        {
            fixed (T* first = cells) return WinningMoves(HostBoard.View(first, cells, order, this), stone);
        }

        /// <summary>The empty cells where <paramref name="stone"/> would make a winning run. The arrays are indexed in <paramref name="order"/>.</summary>
        public int[] WinningMoves<T>(T[][] cells, AxisOrder order, Stone stone) where T : unmanaged
        {
            using var copy = BoardCopy.Of(cells, order, this);
            return WinningMoves(copy.View, stone);
        }

        /// <summary>The empty cells where <paramref name="stone"/> would make a winning run. <paramref name="stoneAt"/> gives the stone on (x, y).</summary>
        public int[] WinningMoves(Func<int, int, Stone> stoneAt, Stone stone)
        {
            using var copy = BoardCopy.Of(stoneAt, this);
            return WinningMoves(copy.View, stone);
        }

        private IReadOnlyDictionary<int, Reason> Fouls(GomokuView view, Stone stone)
        {
            GomokuConfig copy = config;
            byte* reasons = stackalloc byte[MostCells];
            Check(CheckCodes(gomoku_fouls_view(&copy, &view, ASide(stone), reasons, (nuint)(Width * Height)), view));
            return ToFouls(reasons, Width * Height);
        }

        private int[] WinningMoves(GomokuView view, Stone stone)
        {
            GomokuConfig copy = config;
            int* moves = stackalloc int[MostCells];
            return ToArray(moves, Check(CheckCodes(gomoku_winning_moves_view(&copy, &view, ASide(stone), moves, MostCells), view)));
        }

        private static uint ASide(Stone stone) =>
            stone != Stone.None ? (uint)stone : throw new ArgumentOutOfRangeException(nameof(stone), "Say Stone.Black or Stone.White: an array has no side to move.");
    }
}
