using System;

namespace Gomoku
{
    /// <summary>A move on an occupied cell, one refused as a foul, or one that an opening does not allow. Nothing has changed.</summary>
    public sealed class IllegalMoveException : ArgumentException
    {
        internal IllegalMoveException(string message, Reason reason) : base(message)
        {
            Reason = reason;
        }

        /// <summary>The foul, or <see cref="Reason.None"/> for any other cause.</summary>
        public Reason Reason { get; }
    }
}
