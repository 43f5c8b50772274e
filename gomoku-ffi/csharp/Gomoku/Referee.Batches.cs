using System;
using static Gomoku.Interop;

namespace Gomoku
{
    public sealed unsafe partial class Referee
    {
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
