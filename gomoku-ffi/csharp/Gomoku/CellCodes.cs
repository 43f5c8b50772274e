namespace Gomoku
{
    /// <summary>The numbers that the host's array uses for empty, black and white.</summary>
    public readonly struct CellCodes
    {
        /// <summary>Three codes, which must all differ.</summary>
        public CellCodes(int empty, int black, int white)
        {
            Empty = empty;
            Black = black;
            White = white;
        }

        /// <summary>0, 1 and 2.</summary>
        public static CellCodes Default => new CellCodes(empty: 0, black: 1, white: 2);

        /// <summary>The code of an empty cell.</summary>
        public int Empty { get; init; }

        /// <summary>The code of a black stone.</summary>
        public int Black { get; init; }

        /// <summary>The code of a white stone.</summary>
        public int White { get; init; }
    }
}
