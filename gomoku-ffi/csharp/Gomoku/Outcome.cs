using System;

namespace Gomoku
{
    /// <summary>Who won, why and where. The default value is a game that goes on.</summary>
    public readonly struct Outcome : IEquatable<Outcome>
    {
        private readonly byte winner, reason;

        internal Outcome(in GomokuOutcome raw, int width)
        {
            winner = (byte)raw.winner;
            reason = (byte)raw.reason;
            Line = new Line((int)raw.line_start, (int)raw.line_step, (int)raw.line_length, width);
        }

        /// <summary>Whether the game has ended.</summary>
        public bool IsOver => Reason != Reason.None;

        /// <summary>Whether it has ended without a winner.</summary>
        public bool IsDraw => IsOver && Winner == Stone.None;

        /// <summary>The winner, or <see cref="Stone.None"/>. After a foul it is the side that did not move.</summary>
        public Stone Winner { get => (Stone)winner; init => winner = checked((byte)value); }

        /// <summary>Why the game ended.</summary>
        public Reason Reason { get => (Reason)reason; init => reason = checked((byte)value); }

        /// <summary>The winning run; empty unless the reason is <see cref="Reason.Row"/>.</summary>
        public Line Line { get; init; }

        /// <summary>Whether two outcomes have the same winner, reason and indices.</summary>
        public static bool operator ==(Outcome left, Outcome right) => left.Equals(right);

        /// <summary>Whether two outcomes differ.</summary>
        public static bool operator !=(Outcome left, Outcome right) => !left.Equals(right);

        /// <inheritdoc/>
        public bool Equals(Outcome other) =>
            winner == other.winner && reason == other.reason &&
            Line.Start == other.Line.Start && Line.Step == other.Line.Step && Line.Count == other.Line.Count;

        /// <inheritdoc/>
        public override bool Equals(object obj) => obj is Outcome other && Equals(other);

        /// <inheritdoc/>
        public override int GetHashCode() => (Line.Start << 11) ^ (winner << 3) ^ reason;

        /// <inheritdoc/>
        public override string ToString() => !IsOver ? "Ongoing" : IsDraw ? $"Draw: {Reason}" : $"{Winner} wins: {Reason} {Line}".TrimEnd();
    }
}
