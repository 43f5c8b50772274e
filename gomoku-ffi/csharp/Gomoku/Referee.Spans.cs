#if NET || NETSTANDARD2_1 || NET_STANDARD_2_1 || UNITY_2021_2_OR_NEWER
using System;
using System.Runtime.CompilerServices;
using System.Runtime.InteropServices;

namespace Gomoku
{
    public sealed unsafe partial class Referee
    {
        /// <inheritdoc cref="CheckMove{T}(T[], int, Stone)"/>
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public Outcome CheckMove(ReadOnlySpan<int> cells, int index, Stone stone = Stone.None)
        {
            fixed (int* first = &MemoryMarshal.GetReference(cells)) return CheckMove(first, cells.Length, index, stone);
        }

        /// <inheritdoc cref="CheckMove{T}(T[], int, Stone)"/>
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public Outcome CheckMove(ReadOnlySpan<byte> cells, int index, Stone stone = Stone.None)
        {
            fixed (byte* first = &MemoryMarshal.GetReference(cells)) return CheckMove(first, cells.Length, index, stone);
        }

        /// <inheritdoc cref="CheckMove{T}(T[], int, Stone)"/>
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public Outcome CheckMove(ReadOnlySpan<sbyte> cells, int index, Stone stone = Stone.None)
        {
            fixed (sbyte* first = &MemoryMarshal.GetReference(cells)) return CheckMove(first, cells.Length, index, stone);
        }

        /// <inheritdoc cref="Judge{T}(T[])"/>
        public Outcome Judge(ReadOnlySpan<int> cells)
        {
            fixed (int* first = &MemoryMarshal.GetReference(cells)) return Judge(first, cells.Length);
        }

        /// <inheritdoc cref="Judge{T}(T[])"/>
        public Outcome Judge(ReadOnlySpan<byte> cells)
        {
            fixed (byte* first = &MemoryMarshal.GetReference(cells)) return Judge(first, cells.Length);
        }

        /// <inheritdoc cref="Judge{T}(T[])"/>
        public Outcome Judge(ReadOnlySpan<sbyte> cells)
        {
            fixed (sbyte* first = &MemoryMarshal.GetReference(cells)) return Judge(first, cells.Length);
        }

        /// <inheritdoc cref="JudgeBatch(int[])"/>
        public Verdict[] JudgeBatch(ReadOnlySpan<int> cells)
        {
            fixed (int* first = &MemoryMarshal.GetReference(cells)) return JudgeBatch(first, cells.Length);
        }

        /// <inheritdoc cref="JudgeBatch(int[])"/>
        public Verdict[] JudgeBatch(ReadOnlySpan<byte> cells)
        {
            fixed (byte* first = &MemoryMarshal.GetReference(cells)) return JudgeBatch(first, cells.Length);
        }

        /// <inheritdoc cref="JudgeBatch(int[])"/>
        public Verdict[] JudgeBatch(ReadOnlySpan<sbyte> cells)
        {
            fixed (sbyte* first = &MemoryMarshal.GetReference(cells)) return JudgeBatch(first, cells.Length);
        }
    }
}
#endif
