using System;

namespace Gomoku
{
    /// <summary>A move on an occupied cell, or one refused as a foul. Nothing has changed.</summary>
    public sealed class IllegalMoveException : ArgumentException
    {
        internal IllegalMoveException(string message, Reason reason) : base(message) => Reason = reason;

        /// <summary>The foul, or <see cref="Reason.None"/> if the cell is occupied.</summary>
        public Reason Reason { get; }
    }
}
