namespace Gomoku
{
    /// <summary>The numbers that the host's array uses for empty, black and white, and for a wall if it has any.</summary>
    public readonly struct CellCodes
    {
        /// <summary>The codes, which must all differ.</summary>
        public CellCodes(int empty, int black, int white, int? wall = null)
        {
            Empty = empty;
            Black = black;
            White = white;
            Wall = wall;
        }

        /// <summary>0, 1 and 2, with no wall.</summary>
        public static CellCodes Default => new CellCodes(empty: 0, black: 1, white: 2);

        /// <summary>The code of an empty cell.</summary>
        public int Empty { get; init; }

        /// <summary>The code of a black stone.</summary>
        public int Black { get; init; }

        /// <summary>The code of a white stone.</summary>
        public int White { get; init; }

        /// <summary>The code of a cell that counts as the edge does, or null if the board has none.</summary>
        public int? Wall { get; init; }
    }
}
