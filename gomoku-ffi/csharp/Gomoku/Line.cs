using System;
using System.Collections;
using System.Collections.Generic;

namespace Gomoku
{
    /// <summary>One cell of a <see cref="Line"/>.</summary>
    public readonly struct LineCell
    {
        internal LineCell(int index, int width)
        {
            Index = index;
            X = index % width;
            Y = index / width;
        }

        /// <summary><c>Y * width + X</c>.</summary>
        public int Index { get; }

        /// <summary>The column, from 0.</summary>
        public int X { get; }

        /// <summary>The row, from 0.</summary>
        public int Y { get; }

        /// <inheritdoc/>
        public override string ToString() => $"({X}, {Y})";
    }

    /// <summary>A whole winning run, lowest index first. <c>foreach</c> over it allocates nothing.</summary>
    public readonly struct Line : IReadOnlyList<LineCell>
    {
        private readonly short step, count, width;

        internal Line(int start, int step, int count, int width)
        {
            Start = start;
            this.step = (short)step;
            this.count = (short)count;
            this.width = (short)width;
        }

        /// <summary>The lowest index.</summary>
        public int Start { get; }

        /// <summary>The difference between one index and the next.</summary>
        public int Step => step;

        /// <summary>The number of stones: 0 unless a run won.</summary>
        public int Count => count;

        /// <summary>One cell of the run.</summary>
        public LineCell this[int nth] =>
            (uint)nth < (uint)count ? new LineCell(Start + nth * step, width) : throw new ArgumentOutOfRangeException(nameof(nth));

        /// <summary>Steps through the cells.</summary>
        public Enumerator GetEnumerator() => new Enumerator(this);

        IEnumerator<LineCell> IEnumerable<LineCell>.GetEnumerator() => GetEnumerator();

        IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();

        /// <inheritdoc/>
        public override string ToString() => string.Join(" ", this);

        /// <summary>Steps through the cells of a line.</summary>
        public struct Enumerator : IEnumerator<LineCell>
        {
            private readonly Line line;
            private int nth;

            internal Enumerator(Line line)
            {
                this.line = line;
                nth = -1;
            }

            /// <inheritdoc/>
            public LineCell Current => line[nth];

            object IEnumerator.Current => Current;

            /// <inheritdoc/>
            public bool MoveNext() => ++nth < line.Count;

            void IEnumerator.Reset() => nth = -1;

            void IDisposable.Dispose()
            {
            }
        }
    }
}
