using System;
using System.Runtime.InteropServices;

namespace Gomoku
{
    /// <summary>A copy of a whole board in native memory, which gives the collector no work.</summary>
    internal readonly unsafe struct BoardCopy : IDisposable
    {
        public readonly GomokuView View;

        private BoardCopy(GomokuView view) => View = view;

        public static BoardCopy Of<T>(T[][] cells, AxisOrder order, in GomokuConfig config) where T : unmanaged =>
            Of<T, Jagged<T>>(new Jagged<T>(cells, order, config), config);

        public static BoardCopy Of(Func<int, int, Stone> stoneAt, Referee referee) =>
            Of<int, Stones>(new Stones(stoneAt, referee.Codes), referee.Config);

        public static BoardCopy Of<T, TCells>(TCells cells, in GomokuConfig config) where T : unmanaged where TCells : ICells<T>
        {
            int width = (int)config.width, height = (int)config.height;
            var copy = (T*)Marshal.AllocHGlobal(checked(width * height * sizeof(T)));
            try
            {
                for (int y = 0; y < height; y++)
                {
                    for (int x = 0; x < width; x++) copy[y * width + x] = cells.At(x, y);
                }
                return new BoardCopy(HostBoard.View(copy, across: 1, down: width, config));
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
