using System.Collections.Generic;

namespace Gomoku
{
    /// <summary>A run, a four or a three. Its cells are indices, <c>y * Width + x</c>.</summary>
    public sealed class Threat
    {
        private readonly List<int> stones = new List<int>(), points = new List<int>();
        private readonly Dictionary<int, Reason> barred = new Dictionary<int, Reason>();

        internal Threat() { }

        internal unsafe void Take(GomokuThreat* raw)
        {
            stones.Clear();
            points.Clear();
            barred.Clear();
            for (uint steps = 0; steps < raw->line_length; steps++)
            {
                int cell = (int)(raw->line_start + steps * raw->line_step), nth = points.Count;
                bool isPoint = nth < raw->point_count && raw->points[nth] == cell;
                (isPoint ? points : stones).Add(cell);
                if (isPoint && raw->barred[nth] != Native.GOMOKU_REASON_NONE) barred.Add(cell, (Reason)raw->barred[nth]);
            }
            (Kind, Direction, IsReal) = ((ThreatKind)raw->kind, (Direction)raw->direction, raw->is_real != 0);
        }

        /// <summary>What it is.</summary>
        public ThreatKind Kind { get; private set; }

        /// <summary>The line that it lies along.</summary>
        public Direction Direction { get; private set; }

        /// <summary>Its stones, lowest first, the move included.</summary>
        public IReadOnlyList<int> Stones => stones;

        /// <summary>A four's winning points, or the extensions that make a three a straight four.</summary>
        public IReadOnlyList<int> Points => points;

        /// <summary>For Black in renju, each extension that does not count: its foul, or <see cref="Reason.Row"/> if it would make a five.</summary>
        public IReadOnlyDictionary<int, Reason> Barred => barred;

        /// <summary>False only for a three whose every extension is barred.</summary>
        public bool IsReal { get; private set; }
    }
}
