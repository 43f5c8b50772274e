using System;
using static Gomoku.Native;

namespace Gomoku
{
    public sealed unsafe partial class Referee
    {
        /// <summary>What a stone makes along each line. It takes what <see cref="CheckMove{T}(T[], int, Stone)"/> does.</summary>
        public Explanation Explain<T>(T[] cells, int index, Stone stone = Stone.None) where T : unmanaged
        {
            fixed (T* first = cells) return Explain(HostBoard.View(first, cells, this), index, stone);
        }

        /// <summary>What a stone makes along each line, on column <paramref name="x"/> of row <paramref name="y"/>.</summary>
        public Explanation Explain<T>(T[] cells, int x, int y, Stone stone = Stone.None) where T : unmanaged => Explain(cells, IndexOf(x, y), stone);

        /// <summary>What a stone makes along each line. The array is indexed in <paramref name="order"/>.</summary>
        public Explanation Explain<T>(T[,] cells, AxisOrder order, int x, int y, Stone stone = Stone.None) where T : unmanaged
        {
            fixed (T* first = cells) return Explain(HostBoard.View(first, cells, order, this), IndexOf(x, y), stone);
        }

        /// <summary>What a stone makes along each line. The arrays are indexed in <paramref name="order"/>.</summary>
        public Explanation Explain<T>(T[][] cells, AxisOrder order, int x, int y, Stone stone = Stone.None) where T : unmanaged
        {
            using var copy = BoardCopy.Of(cells, order, this);
            return Explain(copy.View, IndexOf(x, y), stone);
        }

        /// <summary>What a stone makes along each line. <paramref name="stoneAt"/> gives the stone on (x, y).</summary>
        public Explanation Explain(Func<int, int, Stone> stoneAt, int x, int y, Stone stone = Stone.None)
        {
            using var copy = BoardCopy.Of(stoneAt, this);
            return Explain(copy.View, IndexOf(x, y), stone);
        }

        private Explanation Explain(GomokuView view, int index, Stone stone)
        {
            int Write(GomokuExplanation* raw, byte* text, nuint capacity)
            {
                var (settings, board) = (config, view);
                return gomoku_explain_view(&settings, &board, (nuint)index, (uint)stone, raw, text, capacity);
            }
            return new Explanation(Write, Width, index);
        }
    }
}
