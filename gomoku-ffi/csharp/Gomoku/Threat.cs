using System.Collections.Generic;

namespace Gomoku
{
    /// <summary>A run, a four or a three. Its cells are indices, <c>y * Width + x</c>.</summary>
    public sealed class Threat
    {
        internal unsafe Threat(GomokuThreat* raw)
        {
            var (stones, points, barred) = (new List<int>(), new List<int>(), new Dictionary<int, Reason>());
            for (uint steps = 0; steps < raw->line_length; steps++)
            {
                int cell = (int)(raw->line_start + steps * raw->line_step), nth = points.Count;
                bool isPoint = nth < raw->point_count && raw->points[nth] == cell;
                (isPoint ? points : stones).Add(cell);
                if (isPoint && raw->barred[nth] != Native.GOMOKU_REASON_NONE) barred.Add(cell, (Reason)raw->barred[nth]);
            }
            (Kind, Stones, Points, Barred, IsReal) = ((ThreatKind)raw->kind, stones, points, barred, raw->is_real != 0);
        }

        /// <summary>What it is.</summary>
        public ThreatKind Kind { get; }

        /// <summary>Its stones, lowest first, the move included.</summary>
        public IReadOnlyList<int> Stones { get; }

        /// <summary>A four's winning points, or the extensions that make a three a straight four.</summary>
        public IReadOnlyList<int> Points { get; }

        /// <summary>For Black in renju, each extension that does not count: its foul, or <see cref="Reason.Row"/> if it would make a five.</summary>
        public IReadOnlyDictionary<int, Reason> Barred { get; }

        /// <summary>False only for a three whose every extension is barred.</summary>
        public bool IsReal { get; }
    }
}
