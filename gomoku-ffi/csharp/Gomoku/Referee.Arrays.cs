using System;
using System.Runtime.CompilerServices;
using static Gomoku.Interop;

namespace Gomoku
{
    public sealed unsafe partial class Referee
    {
        /// <summary>Says whether the move at <paramref name="index"/> ends the game. It allocates nothing.</summary>
        /// <param name="cells">The board, row by row. It is only read.</param>
        /// <param name="index"><c>y * Width + x</c>.</param>
        /// <param name="stone">
        /// The mover; the cell may then hold that stone or be empty. By default it is read from the cell.
        /// </param>
        /// <exception cref="ArgumentException">The array, the index or the moved cell does not fit the call.</exception>
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public Outcome CheckMove(int[] cells, int index, Stone stone = Stone.None)
        {
            fixed (int* first = NotNull(cells, nameof(cells))) return CheckMove(first, cells.Length, index, stone);
        }

        /// <inheritdoc cref="CheckMove(int[], int, Stone)"/>
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public Outcome CheckMove(byte[] cells, int index, Stone stone = Stone.None)
        {
            fixed (byte* first = NotNull(cells, nameof(cells))) return CheckMove(first, cells.Length, index, stone);
        }

        /// <inheritdoc cref="CheckMove(int[], int, Stone)"/>
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public Outcome CheckMove(sbyte[] cells, int index, Stone stone = Stone.None)
        {
            fixed (sbyte* first = NotNull(cells, nameof(cells))) return CheckMove(first, cells.Length, index, stone);
        }

        /// <summary>Judges a whole board, of up to 32x32. It sees runs and a full board, never fouls.</summary>
        /// <exception cref="ArgumentException">A value is none of the codes, or both sides have won.</exception>
        public Outcome Judge(int[] cells)
        {
            fixed (int* first = NotNull(cells, nameof(cells))) return Judge(first, cells.Length);
        }

        /// <inheritdoc cref="Judge(int[])"/>
        public Outcome Judge(byte[] cells)
        {
            fixed (byte* first = NotNull(cells, nameof(cells))) return Judge(first, cells.Length);
        }

        /// <inheritdoc cref="Judge(int[])"/>
        public Outcome Judge(sbyte[] cells)
        {
            fixed (sbyte* first = NotNull(cells, nameof(cells))) return Judge(first, cells.Length);
        }

        /// <summary>Judges boards that lie end to end, and returns a verdict for each.</summary>
        /// <exception cref="ArgumentException">A value is none of the codes, or the last board is not whole.</exception>
        public Verdict[] JudgeBatch(int[] cells)
        {
            fixed (int* first = NotNull(cells, nameof(cells))) return JudgeBatch(first, cells.Length);
        }

        /// <inheritdoc cref="JudgeBatch(int[])"/>
        public Verdict[] JudgeBatch(byte[] cells)
        {
            fixed (byte* first = NotNull(cells, nameof(cells))) return JudgeBatch(first, cells.Length);
        }

        /// <inheritdoc cref="JudgeBatch(int[])"/>
        public Verdict[] JudgeBatch(sbyte[] cells)
        {
            fixed (sbyte* first = NotNull(cells, nameof(cells))) return JudgeBatch(first, cells.Length);
        }
    }
}
