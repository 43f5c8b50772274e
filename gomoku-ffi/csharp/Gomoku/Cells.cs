using System;
using static Gomoku.Interop;

namespace Gomoku
{
    /// <summary>A board that the native library cannot read in place.</summary>
    internal interface ICells<T> where T : unmanaged
    {
        T At(int x, int y);
    }

    /// <summary>An array of arrays, whose shape has been checked.</summary>
    internal readonly struct Jagged<T> : ICells<T> where T : unmanaged
    {
        private readonly T[][] rows;
        private readonly bool isYX;

        public Jagged(T[][] cells, AxisOrder order, in GomokuConfig config)
        {
            rows = NotNull(cells, nameof(cells));
            isYX = order == AxisOrder.YX;
            HostBoard.Shape(order, config, out int count, out int length);
            if (cells.Length != count) throw HostBoard.WrongShape(order, config, $"has {count} arrays, not {cells.Length}");
            for (int nth = 0; nth < count; nth++)
            {
                if (cells[nth]?.Length == length) continue;
                string found = cells[nth] == null ? "is null" : $"has {cells[nth].Length}";
                throw HostBoard.WrongShape(order, config, $"has {length} cells in each array, but {(isYX ? "row" : "column")} {nth} {found}");
            }
        }

        public T At(int x, int y) => isYX ? rows[y][x] : rows[x][y];
    }

    /// <summary>A function that gives the stone on a cell, as the codes of a config.</summary>
    internal readonly struct Stones : ICells<int>
    {
        private readonly Func<int, int, Stone> stoneAt;
        private readonly CellCodes codes;

        public Stones(Func<int, int, Stone> stoneAt, CellCodes codes)
        {
            this.stoneAt = NotNull(stoneAt, nameof(stoneAt));
            this.codes = codes;
        }

        public int At(int x, int y) => stoneAt(x, y) switch
        {
            Stone.None => codes.Empty,
            Stone.Black => codes.Black,
            Stone.White => codes.White,
            Stone other => throw new ArgumentOutOfRangeException(nameof(stoneAt), $"It gave {other} for x={x}, y={y}, which is not a Stone: a cell code cannot be cast to one."),
        };
    }
}
