using System;
using System.Runtime.InteropServices;

namespace Gomoku
{
    /// <summary>A copy of a whole board in native memory, which gives the collector no work.</summary>
    internal readonly unsafe struct BoardCopy : IDisposable
    {
        public readonly GomokuView View;

        private BoardCopy(GomokuView view) => View = view;

        /// <summary>Each inner array is copied in one piece, so the copy has the same order.</summary>
        public static BoardCopy Of<T>(T[][] cells, AxisOrder order, Referee referee) where T : unmanaged
        {
            var jagged = new Jagged<T>(cells, order, referee.Config);
            HostBoard.Shape(order, referee.Config, out int count, out int length);
            BoardCopy copy = order == AxisOrder.YX ? Reserve<T>(across: 1, down: length, referee) : Reserve<T>(across: length, down: 1, referee);
            try
            {
                for (int nth = 0; nth < count; nth++) jagged.CopyArray(nth, (T*)copy.View.cells + nth * length, length);
                return copy;
            }
            catch
            {
                copy.Dispose();
                throw;
            }
        }

        public static BoardCopy Of(Func<int, int, Stone> stoneAt, Referee referee) =>
            Of<int, Stones>(new Stones(stoneAt, new Numbers(referee.Codes)), referee);

        public static BoardCopy Of<T, TCells>(TCells cells, Referee referee) where T : unmanaged where TCells : ICells<T>
        {
            int width = referee.Width, height = referee.Height;
            BoardCopy copy = Reserve<T>(across: 1, down: width, referee);
            try
            {
                var first = (T*)copy.View.cells;
                for (int y = 0; y < height; y++)
                {
                    for (int x = 0; x < width; x++) first[y * width + x] = cells.At(x, y);
                }
                return copy;
            }
            catch
            {
                copy.Dispose();
                throw;
            }
        }

        public void Dispose() => Marshal.FreeHGlobal((IntPtr)View.cells);

        private static BoardCopy Reserve<T>(int across, int down, Referee referee) where T : unmanaged
        {
            GomokuView view = HostBoard.View((T*)null, across, down, referee);
            view.cells = (void*)Marshal.AllocHGlobal(checked(referee.Width * referee.Height * sizeof(T)));
            return new BoardCopy(view);
        }
    }
}
