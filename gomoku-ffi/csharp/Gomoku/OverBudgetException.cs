using System;

namespace Gomoku
{
    /// <summary>A search that ran out of its budget. It says nothing about whether there is a win. Nothing has changed.</summary>
    public sealed class OverBudgetException : Exception
    {
        internal OverBudgetException(string message) : base(message)
        {
        }
    }
}
