using System;
using System.Runtime.CompilerServices;
using static Gomoku.Interop;
using static Gomoku.Native;

namespace Gomoku
{
    /// <summary>The host's boards, as the views that the native library reads.</summary>
    internal static unsafe class HostBoard
    {
        /// <summary>A flat array, which the caller has pinned at <paramref name="first"/>.</summary>
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public static GomokuView View<T>(T* first, T[] cells, Referee referee) where T : unmanaged => View(first, NotNull(cells, nameof(cells)).Length, referee);

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public static GomokuView View<T>(T* first, int length, Referee referee) where T : unmanaged
        {
            if (length != referee.Width * referee.Height) throw WrongLength(length, referee);
            return View(first, across: 1, down: referee.Width, referee);
        }

        /// <summary>A two-dimensional array, which the caller has pinned at <paramref name="first"/>.</summary>
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public static GomokuView View<T>(T* first, T[,] cells, AxisOrder order, Referee referee) where T : unmanaged
        {
            NotNull(cells, nameof(cells));
            Shape(order, referee.Config, out int count, out int length);
            if (cells.GetLength(0) != count || cells.GetLength(1) != length) throw WrongShape(order, referee.Config, cells);
            return order == AxisOrder.YX ? View(first, across: 1, down: length, referee) : View(first, across: length, down: 1, referee);
        }

        /// <summary>Cells that lie <paramref name="across"/> apart in a row, and <paramref name="down"/> apart in a column.</summary>
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public static GomokuView View<T>(T* first, int across, int down, Referee referee) where T : unmanaged
        {
            CheckCellType<T>(referee);
            return new GomokuView { cells = first, cell_size = (nuint)sizeof(T), x_stride = across * sizeof(T), y_stride = down * sizeof(T) };
        }

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public static void CheckCellType<T>(Referee referee) where T : unmanaged
        {
            if (!CellType<T>.IsWhole) throw NoCellType(typeof(T));
            if (typeof(T) == typeof(Stone) && (referee.Config.black != GOMOKU_STONE_BLACK || referee.Config.white != GOMOKU_STONE_WHITE))
            {
                throw new ArgumentException("For a board of Stone, give the codes new CellCodes((int)Stone.None, (int)Stone.Black, (int)Stone.White).", "cells");
            }
            if (CellType<T>.NeedsCodes && !referee.HasGivenCodes) throw NoCodes(typeof(T));
        }

        /// <summary>Whether the library has calls for a flat array of this type. Those are quicker than the calls for a view.</summary>
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public static bool HasOwnCalls<T>() => typeof(T) == typeof(int) || typeof(T) == typeof(byte) || typeof(T) == typeof(sbyte);

        /// <summary>An integer, an enum or a char, as the number that it stands for. Any beyond 32 bits is 2^31, which is no code.</summary>
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public static long ToNumber<T>(T cell) where T : unmanaged =>
            sizeof(T) == 4 ? *(int*)&cell
            : sizeof(T) == 8 ? (*(long*)&cell == (int)*(long*)&cell ? *(long*)&cell : 1L << 31)
            : sizeof(T) == 2 ? (CellType<T>.IsSigned ? *(short*)&cell : *(ushort*)&cell)
            : CellType<T>.IsSigned ? *(sbyte*)&cell : *(byte*)&cell;

        /// <summary>Whether each code is a number that <see cref="ToNumber"/> can give. What other codes mean is the library's to say.</summary>
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public static bool HoldsCodes<T>(in Numbers codes) where T : unmanaged
        {
            if (sizeof(T) >= 4) return true;
            int values = 1 << (8 * sizeof(T)), least = CellType<T>.IsSigned ? -values / 2 : 0;
            return (uint)((codes.Empty - least) | (codes.Black - least) | (codes.White - least) | (codes.Wall - least)) < values;
        }

        /// <summary>The lengths that the first index and the second must have.</summary>
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public static void Shape(AxisOrder order, in GomokuConfig config, out int count, out int length)
        {
            if (order != AxisOrder.YX && order != AxisOrder.XY)
            {
                throw new ArgumentOutOfRangeException(nameof(order), "Say AxisOrder.YX for board[y, x], or AxisOrder.XY for board[x, y].");
            }
            count = (int)(order == AxisOrder.YX ? config.height : config.width);
            length = (int)(order == AxisOrder.YX ? config.width : config.height);
        }

        public static Exception WrongLength(int length, Referee referee) =>
            new ArgumentException($"The board has {length} cells, but {referee.Width}x{referee.Height} needs {referee.Width * referee.Height}.", "cells");

        public static Exception WrongShape(AxisOrder order, in GomokuConfig config, string difference) =>
            new ArgumentException($"A {config.width}x{config.height} board in {order} order {difference}.", "cells");

        private static Exception WrongShape(AxisOrder order, in GomokuConfig config, Array cells)
        {
            Shape(order, config, out int count, out int length);
            return WrongShape(order, config, $"is [{count}, {length}], not [{cells.GetLength(0)}, {cells.GetLength(1)}]");
        }

        private static Exception NoCellType(Type type) =>
            new ArgumentException($"A cell must be an integer, an enum or a char, not {type.Name}. For other boards, give a function from x and y to a Stone.", "cells");

        private static Exception NoCodes(Type type) =>
            new ArgumentException($"{type.Name} does not number Black 1 and White 2, so give its numbers as CellCodes.", "cells");

        private static class CellType<T>
        {
            // An enum has the type code of its integer.
            public static readonly bool IsWhole =
                Type.GetTypeCode(typeof(T)) is >= TypeCode.Char and <= TypeCode.UInt64 || typeof(T) == typeof(nint) || typeof(T) == typeof(nuint);

            public static readonly bool IsSigned = Type.GetTypeCode(typeof(T)) is TypeCode.SByte or TypeCode.Int16;

            // Read by the default codes, such an enum would give the win to the wrong side, or to nobody.
            public static readonly bool NeedsCodes =
                typeof(T).IsEnum && (HasOtherNumber("Black", CellCodes.Default.Black) || HasOtherNumber("White", CellCodes.Default.White));

            private static bool HasOtherNumber(string colour, int code) => Array.Exists(Enum.GetNames(typeof(T)), name =>
                name.Equals(colour, StringComparison.OrdinalIgnoreCase) && !Enum.Parse(typeof(T), name).Equals(Enum.ToObject(typeof(T), code)));
        }
    }
}
