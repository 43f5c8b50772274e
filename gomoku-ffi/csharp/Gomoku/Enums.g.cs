// Generated from the Rust enums by `make generate`.
namespace Gomoku
{
    /// <summary>A stone, and the side that plays it. Black starts.</summary>
    public enum Stone
    {
        /// <summary>No stone. As an argument: read it from the cell, or take the side to move.</summary>
        None = 0,
        /// <summary>The side that starts.</summary>
        Black = 66,
        /// <summary>The side that answers.</summary>
        White = 87,
    }

    /// <summary>Which runs win and which moves are fouls.</summary>
    public enum Rule
    {
        /// <summary>Five or more win.</summary>
        Freestyle = 0,
        /// <summary>Exactly five win.</summary>
        Standard = 1,
        /// <summary>Black needs exactly five and has three fouls; White wins with five or more.</summary>
        Renju = 2,
        /// <summary>Exactly five win, unless opposing stones touch both ends.</summary>
        Caro = 3,
        /// <summary>As caro, but an overline always wins.</summary>
        Caro6 = 4,
        /// <summary>Exactly five win, and neither side may make a double-three.</summary>
        Omok = 5,
        /// <summary>Five or more win, unless opposing stones touch both ends.</summary>
        CaroOpen = 6,
    }

    /// <summary>What a game does with a forbidden move.</summary>
    public enum FoulPolicy
    {
        /// <summary>The stone stays on the board and its player loses.</summary>
        Lose = 0,
        /// <summary>The move is an error that names the foul, and nothing changes.</summary>
        Refuse = 1,
    }

    /// <summary>Why a game ended.</summary>
    public enum Reason
    {
        /// <summary>The game goes on, or the cell is no foul.</summary>
        None = 0,
        /// <summary>A winning run, of any length that the rule allows.</summary>
        Row = 1,
        /// <summary>A foul: six or more in a row.</summary>
        Overline = 2,
        /// <summary>A foul: two fours at once.</summary>
        DoubleFour = 3,
        /// <summary>A foul: two threes at once.</summary>
        DoubleThree = 4,
        /// <summary>A draw: no cell is empty.</summary>
        BoardFull = 5,
        /// <summary>A draw: both sides passed in turn.</summary>
        TwoPasses = 6,
    }

    /// <summary>A rotation or reflection of the board. No rule can tell a position from its image.</summary>
    public enum Symmetry
    {
        /// <summary>No change.</summary>
        Identity = 0,
        /// <summary>Left and right change places.</summary>
        FlipX = 1,
        /// <summary>Top and bottom change places.</summary>
        FlipY = 2,
        /// <summary>A half turn.</summary>
        Rotate180 = 3,
        /// <summary>A reflection in the diagonal from the top left. This and the rest need a square board.</summary>
        Transpose = 4,
        /// <summary>A quarter turn clockwise.</summary>
        Rotate90 = 5,
        /// <summary>A quarter turn anticlockwise.</summary>
        Rotate270 = 6,
        /// <summary>A reflection in the diagonal from the top right.</summary>
        AntiTranspose = 7,
    }

    /// <summary>The state of a board in one byte, numbered alike in every language.</summary>
    public enum Verdict : sbyte
    {
        /// <summary>The game goes on.</summary>
        Ongoing = 0,
        /// <summary>Black has won.</summary>
        Black = 1,
        /// <summary>White has won.</summary>
        White = 2,
        /// <summary>The game is drawn.</summary>
        Draw = 3,
        /// <summary>Both sides have a winning run, which no game can reach.</summary>
        BothWon = 4,
    }
}
