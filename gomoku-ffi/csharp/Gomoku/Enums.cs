namespace Gomoku
{
    /// <summary>A stone, and the side that plays it. Its number is not a cell code.</summary>
    public enum Stone
    {
        /// <summary>No stone. As an argument: read it from the cell, or take the side to move.</summary>
        None = (int)Native.GOMOKU_STONE_NONE,
        /// <summary>Black, which starts.</summary>
        Black = (int)Native.GOMOKU_STONE_BLACK,
        /// <summary>White.</summary>
        White = (int)Native.GOMOKU_STONE_WHITE,
    }

    /// <summary>Which runs win and which moves are fouls.</summary>
    public enum Rule
    {
        /// <summary>Five or more in a row win.</summary>
        Freestyle = (int)Native.GOMOKU_RULE_FREESTYLE,
        /// <summary>Exactly five win.</summary>
        Standard = (int)Native.GOMOKU_RULE_STANDARD,
        /// <summary>Black needs exactly five and has three fouls; White wins with five or more.</summary>
        Renju = (int)Native.GOMOKU_RULE_RENJU,
        /// <summary>Exactly five win, unless opposing stones touch both ends.</summary>
        Caro = (int)Native.GOMOKU_RULE_CARO,
        /// <summary>As caro, but six or more always win.</summary>
        Caro6 = (int)Native.GOMOKU_RULE_CARO6,
        /// <summary>Exactly five win, and neither side may make a double-three.</summary>
        Omok = (int)Native.GOMOKU_RULE_OMOK,
    }

    /// <summary>What a <see cref="Game"/> does with a forbidden move.</summary>
    public enum FoulPolicy
    {
        /// <summary>A foul stays on the board and loses.</summary>
        Lose = (int)Native.GOMOKU_ON_FOUL_LOSE,
        /// <summary>A foul throws <see cref="IllegalMoveException"/>, and nothing changes.</summary>
        Refuse = (int)Native.GOMOKU_ON_FOUL_REFUSE,
    }

    /// <summary>Why a game ended.</summary>
    public enum Reason
    {
        /// <summary>The game goes on, or the cell is no foul.</summary>
        None = (int)Native.GOMOKU_REASON_NONE,
        /// <summary>A winning run.</summary>
        Row = (int)Native.GOMOKU_REASON_ROW,
        /// <summary>A foul: six or more in a row.</summary>
        Overline = (int)Native.GOMOKU_REASON_OVERLINE,
        /// <summary>A foul: two fours at once.</summary>
        DoubleFour = (int)Native.GOMOKU_REASON_DOUBLE_FOUR,
        /// <summary>A foul: two threes at once.</summary>
        DoubleThree = (int)Native.GOMOKU_REASON_DOUBLE_THREE,
        /// <summary>A draw: no cell is empty.</summary>
        BoardFull = (int)Native.GOMOKU_REASON_BOARD_FULL,
        /// <summary>A draw: both sides passed in turn.</summary>
        TwoPasses = (int)Native.GOMOKU_REASON_TWO_PASSES,
    }

    /// <summary>A rotation or reflection of the board.</summary>
    public enum Symmetry
    {
        /// <summary>No change.</summary>
        Identity = (int)Native.GOMOKU_SYMMETRY_IDENTITY,
        /// <summary>Left and right change places.</summary>
        FlipX = (int)Native.GOMOKU_SYMMETRY_FLIP_X,
        /// <summary>Top and bottom change places.</summary>
        FlipY = (int)Native.GOMOKU_SYMMETRY_FLIP_Y,
        /// <summary>A half turn.</summary>
        Rotate180 = (int)Native.GOMOKU_SYMMETRY_ROTATE_180,
        /// <summary>A reflection in the diagonal from the top left. This and the rest need a square board.</summary>
        Transpose = (int)Native.GOMOKU_SYMMETRY_TRANSPOSE,
        /// <summary>A quarter turn clockwise.</summary>
        Rotate90 = (int)Native.GOMOKU_SYMMETRY_ROTATE_90,
        /// <summary>A quarter turn anticlockwise.</summary>
        Rotate270 = (int)Native.GOMOKU_SYMMETRY_ROTATE_270,
        /// <summary>A reflection in the diagonal from the top right.</summary>
        AntiTranspose = (int)Native.GOMOKU_SYMMETRY_ANTI_TRANSPOSE,
    }

    /// <summary>The state of one board in a batch.</summary>
    public enum Verdict : sbyte
    {
        /// <summary>The game goes on.</summary>
        Ongoing = (sbyte)Native.GOMOKU_VERDICT_ONGOING,
        /// <summary>Black has won.</summary>
        Black = (sbyte)Native.GOMOKU_VERDICT_BLACK,
        /// <summary>White has won.</summary>
        White = (sbyte)Native.GOMOKU_VERDICT_WHITE,
        /// <summary>The game is drawn.</summary>
        Draw = (sbyte)Native.GOMOKU_VERDICT_DRAW,
        /// <summary>Both sides have a winning run.</summary>
        BothWon = (sbyte)Native.GOMOKU_VERDICT_BOTH_WON,
    }

    /// <summary>How the host indexes a two-dimensional array.</summary>
    public enum AxisOrder
    {
        /// <summary><c>board[y, x]</c>: a row, then a column.</summary>
        YX = 1,
        /// <summary><c>board[x, y]</c>: a column, then a row.</summary>
        XY = 2,
    }
}
