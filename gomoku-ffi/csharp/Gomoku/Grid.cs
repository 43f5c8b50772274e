using System;

namespace Gomoku
{
    /// <summary>Two-dimensional arrays, in either order.</summary>
    internal static unsafe class Grid
    {
        /// <summary>The most cells that can be judged or loaded, and so fit on the stack.</summary>
        public const int MostCells = 32 * 32;

        public static void CheckShape(int[,] cells, AxisOrder order, int width, int height)
        {
            Interop.NotNull(cells, nameof(cells));
            if (order != AxisOrder.YX && order != AxisOrder.XY)
            {
                throw new ArgumentOutOfRangeException(nameof(order), "Say AxisOrder.YX for board[y, x], or AxisOrder.XY for board[x, y].");
            }
            int first = order == AxisOrder.YX ? height : width, second = order == AxisOrder.YX ? width : height;
            if (cells.GetLength(0) != first || cells.GetLength(1) != second)
            {
                string found = $"[{cells.GetLength(0)}, {cells.GetLength(1)}]";
                throw new ArgumentException($"A {width}x{height} board in {order} order is an int[{first}, {second}], not {found}.", nameof(cells));
            }
        }

        /// <summary>Copies the cells to <paramref name="rows"/> in index order.</summary>
        public static void Flatten(int[,] cells, AxisOrder order, int width, int height, int* rows)
        {
            fixed (int* source = cells)
            {
                for (int y = 0; y < height; y++)
                {
                    for (int x = 0; x < width; x++)
                    {
                        rows[y * width + x] = source[order == AxisOrder.YX ? y * width + x : x * height + y];
                    }
                }
            }
        }
    }
}
