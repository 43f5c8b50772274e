using System;
using static Gomoku.Interop;
using static Gomoku.Native;

namespace Gomoku
{
    public sealed unsafe partial class Referee
    {
        /// <summary>What a stone makes along each line. It takes what <see cref="CheckMove{T}(T[], int, Stone)"/> does.</summary>
        public Explanation Explain<T>(T[] cells, int index, Stone stone = Stone.None) where T : unmanaged => Explain(cells, index, stone, new Explanation());

        /// <summary>What a stone makes along each line. The array is indexed in <paramref name="order"/>.</summary>
        public Explanation Explain<T>(T[,] cells, AxisOrder order, int x, int y, Stone stone = Stone.None) where T : unmanaged => Explain(cells, order, x, y, stone, new Explanation());

        /// <summary>What a stone makes along each line. The arrays are indexed in <paramref name="order"/>.</summary>
        public Explanation Explain<T>(T[][] cells, AxisOrder order, int x, int y, Stone stone = Stone.None) where T : unmanaged => Explain(cells, order, x, y, stone, new Explanation());

        /// <summary>What a stone makes along each line. <paramref name="stoneAt"/> gives the stone on (x, y).</summary>
        public Explanation Explain(Func<int, int, Stone> stoneAt, int x, int y, Stone stone = Stone.None) => Explain(stoneAt, x, y, stone, new Explanation());

        /// <summary>As the same call without <paramref name="into"/>, but it overwrites and returns that, and so makes no garbage.</summary>
        public Explanation Explain<T>(T[] cells, int index, Stone stone, Explanation into) where T : unmanaged
        {
            fixed (T* first = cells) return Explain(HostBoard.View(first, cells, this), index, stone, into);
        }

        /// <summary>As the same call without <paramref name="into"/>, but it overwrites and returns that, and so makes no garbage.</summary>
        public Explanation Explain<T>(T[,] cells, AxisOrder order, int x, int y, Stone stone, Explanation into) where T : unmanaged
        {
            fixed (T* first = cells) return Explain(HostBoard.View(first, cells, order, this), IndexOf(x, y), stone, into);
        }

        /// <summary>As the same call without <paramref name="into"/>, but it overwrites and returns that, and so makes no garbage.</summary>
        public Explanation Explain<T>(T[][] cells, AxisOrder order, int x, int y, Stone stone, Explanation into) where T : unmanaged
        {
            using var copy = BoardCopy.Of(cells, order, this);
            return Explain(copy.View, IndexOf(x, y), stone, into);
        }

        /// <summary>As the same call without <paramref name="into"/>, but it overwrites and returns that, and so makes no garbage.</summary>
        public Explanation Explain(Func<int, int, Stone> stoneAt, int x, int y, Stone stone, Explanation into)
        {
            using var copy = BoardCopy.Of(stoneAt, this);
            return Explain(copy.View, IndexOf(x, y), stone, into);
        }

        private Explanation Explain(GomokuView view, int index, Stone stone, Explanation into)
        {
            GomokuConfig copy = config;
            GomokuExplanation raw;
            int status;
            do
            {
                fixed (byte* text = NotNull(into, nameof(into)).Bytes) status = gomoku_explain_view(&copy, &view, (nuint)index, (uint)stone, &raw, text, (nuint)into.Bytes.Length);
            }
            while (!into.Took(CheckCodes(status, view), &raw, this, index));
            return into;
        }
    }
}
