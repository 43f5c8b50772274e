namespace Gomoku
{
    /// <summary>How the host indexes a two-dimensional array.</summary>
    public enum AxisOrder
    {
        /// <summary><c>board[y, x]</c>: a row, then a column.</summary>
        YX = 1,
        /// <summary><c>board[x, y]</c>: a column, then a row.</summary>
        XY = 2,
    }
}
