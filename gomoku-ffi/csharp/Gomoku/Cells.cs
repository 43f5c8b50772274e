using System;
using System.Runtime.CompilerServices;
using static Gomoku.Interop;

namespace Gomoku
{
    /// <summary>Codes as plain numbers. With no wall, <see cref="Wall"/> repeats <see cref="Empty"/>.</summary>
    internal readonly struct Numbers
    {
        public readonly int Empty, Black, White, Wall;

        public Numbers(CellCodes codes) => (Empty, Black, White, Wall) = (codes.Empty, codes.Black, codes.White, codes.Wall ?? codes.Empty);
    }

    /// <summary>A board whose cells can be compared as numbers.</summary>
    internal interface INumbers
    {
        long NumberAt(int x, int y);
    }

    /// <summary>A board that the native library cannot read in place.</summary>
    internal interface ICells<T> : INumbers where T : unmanaged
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

        /// <summary>Another thread may have replaced the array since its length was checked, so no more than it has is read.</summary>
        public unsafe void CopyArray(int nth, T* into, int length)
        {
            T[] cells = rows[nth];
            fixed (T* first = cells) Buffer.MemoryCopy(first, into, length * sizeof(T), cells.Length * sizeof(T));
        }

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public T At(int x, int y) => isYX ? rows[y][x] : rows[x][y];

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public long NumberAt(int x, int y) => HostBoard.ToNumber(At(x, y));
    }

    /// <summary>A function that gives the stone on a cell, as the codes of a config.</summary>
    internal readonly struct Stones : ICells<int>
    {
        public static readonly Numbers Numbers = new Numbers(new CellCodes((int)Stone.None, (int)Stone.Black, (int)Stone.White));

        private readonly Func<int, int, Stone> stoneAt;
        private readonly Numbers codes;

        public Stones(Func<int, int, Stone> stoneAt, Numbers codes)
        {
            this.stoneAt = NotNull(stoneAt, nameof(stoneAt));
            this.codes = codes;
        }

        public int At(int x, int y) => (Stone)NumberAt(x, y) switch
        {
            Stone.Black => codes.Black,
            Stone.White => codes.White,
            _ => codes.Empty,
        };

        /// <summary>The number of the stone itself, which is one of <see cref="Numbers"/>.</summary>
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public long NumberAt(int x, int y)
        {
            Stone stone = stoneAt(x, y);
            // With || each comparison would be a branch that is often mispredicted.
            return stone == Stone.None | stone == Stone.Black | stone == Stone.White ? (long)stone : throw NoStone(stone, x, y);
        }

        private static Exception NoStone(Stone given, int x, int y) =>
            new ArgumentOutOfRangeException(nameof(stoneAt), $"It gave {given} for x={x}, y={y}, which is not a Stone: a cell code cannot be cast to one.");
    }
}
