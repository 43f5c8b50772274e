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

    /// <summary>The state of a board in one byte.</summary>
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

    /// <summary>What a stone makes along one line.</summary>
    public enum ThreatKind
    {
        /// <summary>A winning run.</summary>
        Win = 0,
        /// <summary>A run that is too long to win.</summary>
        Overline = 1,
        /// <summary>A run that would win, if opposing stones did not touch both ends.</summary>
        Blocked = 2,
        /// <summary>Four in a row that win at either end, even after the opponent takes the other.</summary>
        StraightFour = 3,
        /// <summary>Stones that one more turns into a winning run.</summary>
        Four = 4,
        /// <summary>Stones that one more turns into a straight four.</summary>
        Three = 5,
    }

    /// <summary>How the first stones are placed, and the colours shared out.</summary>
    public enum OpeningRule
    {
        /// <summary>The first stone is on the centre, and the third at least three cells from it.</summary>
        Pro = 0,
        /// <summary>As pro, with the third stone at least four cells from the centre.</summary>
        LongPro = 1,
        /// <summary>Player 1 places one stone, and player 2 chooses a colour.</summary>
        Swap1 = 2,
        /// <summary>Player 1 places three stones, and player 2 chooses a colour.</summary>
        Swap = 3,
        /// <summary>As swap, but player 2 may add two stones instead and leave the choice to player 1.</summary>
        Swap2 = 4,
        /// <summary>Three central stones, a choice of colour, a fourth stone, and two fifths to pick from.</summary>
        Rif = 5,
        /// <summary>As RIF, but player 1 declares the number of fifths with the first three stones.</summary>
        Yamaguchi = 6,
        /// <summary>As RIF, but the fourth stone comes with a number of fifths, and Black may then swap.</summary>
        Soosyrv8 = 7,
        /// <summary>Five stones in ever wider squares, with a choice of colour after each.</summary>
        Tarannikov = 8,
        /// <summary>As Tarannikov, but after four stones Black may offer ten fifths instead.</summary>
        Taraguchi10 = 9,
    }

    /// <summary>What a player can do in an opening.</summary>
    public enum OpeningAction
    {
        /// <summary>Place the next stone, whichever colour it has.</summary>
        Play = 0,
        /// <summary>Take a colour.</summary>
        Choose = 1,
        /// <summary>Say how many fifth stones are to be offered.</summary>
        Declare = 2,
        /// <summary>Offer one cell for the fifth stone.</summary>
        Offer = 3,
        /// <summary>Place the fifth stone on one of the offers.</summary>
        Pick = 4,
    }

    /// <summary>The way that a line runs, towards higher indices. Row 0 is the top.</summary>
    public enum Direction
    {
        /// <summary>Along a row, to the right.</summary>
        Across = 0,
        /// <summary>Along a column.</summary>
        Down = 1,
        /// <summary>Along a falling diagonal.</summary>
        DownRight = 2,
        /// <summary>Along a rising diagonal, from its top.</summary>
        DownLeft = 3,
    }

    /// <summary>What a stone makes along one line, by how few more would win. The weakest is first.</summary>
    public enum Shape : byte
    {
        /// <summary>No stones can make a win here, or the cell is the opponent's or a wall.</summary>
        Dead = 0,
        /// <summary>Four or more further stones would win.</summary>
        One = 1,
        /// <summary>Three further stones would win.</summary>
        ClosedTwo = 2,
        /// <summary>Three further stones would win, and two would make a straight four.</summary>
        Two = 3,
        /// <summary>Two further stones would win.</summary>
        ClosedThree = 4,
        /// <summary>Two further stones would win, and one would make a straight four.</summary>
        Three = 5,
        /// <summary>One further stone would win.</summary>
        Four = 6,
        /// <summary>Two fours on one line.</summary>
        DoubleFour = 7,
        /// <summary>Four in a row that win at either end, even after the opponent takes the other.</summary>
        StraightFour = 8,
        /// <summary>A winning run.</summary>
        Win = 9,
    }

    /// <summary>Why a call was refused.</summary>
    public enum GomokuError
    {
        /// <summary>No error.</summary>
        None = 0,
        /// <summary>A required pointer is null.</summary>
        Null = -1,
        /// <summary>A side must be 1 to 32. Only checking a move, under a rule without fouls, takes up to 1024.</summary>
        Size = -2,
        /// <summary>The rule is not a GOMOKU_RULE_* value, or the name of one.</summary>
        Rule = -3,
        /// <summary>The run that wins, k, is out of range: 3 to 16, and only 5 under a rule with fouls.</summary>
        K = -4,
        /// <summary>The foul policy is not a GOMOKU_ON_FOUL_* value.</summary>
        FoulPolicy = -5,
        /// <summary>The codes for empty, black, white and any wall must all differ.</summary>
        EqualCodes = -6,
        /// <summary>The cell type cannot hold one of the codes.</summary>
        CodeRange = -7,
        /// <summary>A config must start from gomoku_config_init, and limits from gomoku_limits_init.</summary>
        Reserved = -8,
        /// <summary>The stone is not a GOMOKU_STONE_* value; it is not a cell code.</summary>
        Stone = -9,
        /// <summary>The symmetry is not a GOMOKU_SYMMETRY_* value that this board has.</summary>
        Symmetry = -10,
        /// <summary>The array's length does not fit the board.</summary>
        Length = -11,
        /// <summary>The buffer is too small.</summary>
        Capacity = -12,
        /// <summary>The cell is off the board.</summary>
        OffBoard = -13,
        /// <summary>A cell's name is a column and a row, such as h8.</summary>
        CellName = -14,
        /// <summary>The cell is empty: place the stone first, or say which it is.</summary>
        EmptyCell = -15,
        /// <summary>The cell is occupied.</summary>
        Occupied = -16,
        /// <summary>A cell holds a value that is none of the codes for empty, black, white or a wall.</summary>
        UnknownCell = -17,
        /// <summary>Both sides have a winning run.</summary>
        BothWon = -18,
        /// <summary>The stone counts fit no game: say whose turn it is.</summary>
        UnknownTurn = -19,
        /// <summary>The game is over.</summary>
        GameOver = -20,
        /// <summary>There is no move to undo.</summary>
        NothingToUndo = -21,
        /// <summary>The move is a foul: an overline.</summary>
        Overline = -22,
        /// <summary>The move is a foul: a double-four.</summary>
        DoubleFour = -23,
        /// <summary>The move is a foul: a double-three.</summary>
        DoubleThree = -24,
        /// <summary>The position takes more steps than the budget allows.</summary>
        OverBudget = -25,
        /// <summary>There is not enough memory.</summary>
        OutOfMemory = -26,
        /// <summary>An internal error, which is a bug in the library.</summary>
        Internal = -27,
        /// <summary>The text is cut short or damaged, or is not what was asked for: a saved game, or a saved opening.</summary>
        BadSave = -28,
        /// <summary>The text was saved by a newer version of gomoku.</summary>
        NewerSave = -29,
        /// <summary>The board's layout is impossible: its cell size, strides or axis order.</summary>
        View = -30,
        /// <summary>A caption or a label is not UTF-8 text without a NUL.</summary>
        Text = -31,
        /// <summary>The opening rule is not a GOMOKU_OPENING_* value.</summary>
        OpeningRule = -32,
        /// <summary>The board does not fit the opening rule: zones need odd sides and room, and each stone a cell.</summary>
        OpeningSize = -33,
        /// <summary>That is not the next step of the opening.</summary>
        WrongAction = -34,
        /// <summary>The cell is outside the zone that the opening rule allows.</summary>
        OutOfZone = -35,
        /// <summary>The number of offers is out of range.</summary>
        OfferCount = -36,
        /// <summary>The cell is already offered, or is symmetrical to an offer.</summary>
        OfferClash = -37,
        /// <summary>The cell is none of the offers.</summary>
        NotOffered = -38,
        /// <summary>A player is 1 or 2.</summary>
        Player = -39,
        /// <summary>The cell is a wall, which no move and no game can use.</summary>
        Wall = -40,
    }

    /// <summary>Whether a rule forbids some moves to a side.</summary>
    internal static class MayFoul
    {
        public static bool Black(Rule rule) => rule is Rule.Renju or Rule.Omok;

        public static bool White(Rule rule) => rule is Rule.Omok;
    }
}
