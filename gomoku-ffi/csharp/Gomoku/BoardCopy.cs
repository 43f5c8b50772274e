using System;
using System.Runtime.InteropServices;

namespace Gomoku
{
    /// <summary>A copy of a whole board in native memory, which gives the collector no work.</summary>
    internal readonly unsafe struct BoardCopy : IDisposable
    {
        public readonly GomokuView View;

        private BoardCopy(GomokuView view) => View = view;

        public static BoardCopy Of<T>(T[][] cells, AxisOrder order, Referee referee) where T : unmanaged =>
            Of<T, Jagged<T>>(new Jagged<T>(cells, order, referee.Config), referee);

        public static BoardCopy Of(Func<int, int, Stone> stoneAt, Referee referee) =>
            Of<int, Stones>(new Stones(stoneAt, new Numbers(referee.Codes)), referee);

        public static BoardCopy Of<T, TCells>(TCells cells, Referee referee) where T : unmanaged where TCells : ICells<T>
        {
            int width = referee.Width, height = referee.Height;
            var copy = (T*)Marshal.AllocHGlobal(checked(width * height * sizeof(T)));
            try
            {
                for (int y = 0; y < height; y++)
                {
                    for (int x = 0; x < width; x++) copy[y * width + x] = cells.At(x, y);
                }
                return new BoardCopy(HostBoard.View(copy, across: 1, down: width, referee));
            }
            catch
            {
                Marshal.FreeHGlobal((IntPtr)copy);
                throw;
            }
        }

        public void Dispose() => Marshal.FreeHGlobal((IntPtr)View.cells);
    }
}
