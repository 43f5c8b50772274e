using System;
using System.Collections.Generic;
using static Gomoku.Interop;
using static Gomoku.Native;

namespace Gomoku
{
    public sealed unsafe partial class Game
    {
        private delegate int ListWriter(GomokuGame* game, int* items, nuint capacity);

        private delegate int TextWriter(GomokuGame* game, byte* text, nuint capacity);

        /// <summary>The side to move. After the end, the side that would have been next.</summary>
        public Stone Turn
        {
            get
            {
                using var lease = handle.Borrow();
                return (Stone)Check(gomoku_game_turn(lease.Game));
            }
        }

        /// <summary>How the game stands.</summary>
        public Outcome Outcome
        {
            get
            {
                using var lease = handle.Borrow();
                GomokuOutcome raw;
                Check(gomoku_game_outcome(lease.Game, &raw));
                return new Outcome(raw, Width);
            }
        }

        /// <summary>The stone on a cell, or <see cref="Stone.None"/>.</summary>
        public Stone StoneAt(int index)
        {
            using var lease = handle.Borrow();
            return (Stone)Check(gomoku_game_stone_at(lease.Game, (nuint)index), index);
        }

        /// <summary>The stone on column <paramref name="x"/> of row <paramref name="y"/>, or <see cref="Stone.None"/>.</summary>
        public Stone StoneAt(int x, int y) => StoneAt(Referee.IndexOf(x, y));

        /// <summary>The stone on a cell such as "h8".</summary>
        public Stone StoneAt(string name) => StoneAt(Referee.ParseCell(name));

        /// <inheritdoc cref="Referee.CellName"/>
        public string CellName(int index) => Referee.CellName(index);

        /// <summary>A new array of the board, row by row, in the game's codes.</summary>
        public int[] ToCells()
        {
            using var lease = handle.Borrow();
            var cells = new int[Width * Height];
            fixed (int* first = cells) Check(gomoku_game_to_cells_i32(lease.Game, first, (nuint)cells.Length));
            return cells;
        }

        /// <summary>The moves since the game was created, reset or loaded. A pass is null.</summary>
        public int?[] Moves() =>
            Array.ConvertAll(List((game, items, capacity) => gomoku_game_moves(game, items, capacity)), move => move == GOMOKU_PASS ? (int?)null : move);

        /// <summary>The empty cells that are no foul for the side to move; none once the game is over.</summary>
        public int[] LegalMoves() => List((game, items, capacity) => gomoku_game_legal_moves(game, items, capacity));

        /// <summary>The empty cells where <paramref name="stone"/>, by default the side to move, would make a winning run.</summary>
        public int[] WinningMoves(Stone stone = Stone.None) =>
            List((game, items, capacity) => gomoku_game_winning_moves(game, (uint)stone, items, capacity));

        /// <summary>The empty cells forbidden to <paramref name="stone"/>, by default the side to move, each with its reason.</summary>
        public IReadOnlyDictionary<int, Reason> Fouls(Stone stone = Stone.None)
        {
            using var lease = handle.Borrow();
            int area = Width * Height;
            byte* reasons = stackalloc byte[area];
            Check(gomoku_game_fouls(lease.Game, (uint)stone, reasons, (nuint)area));
            return ToFouls(reasons, area);
        }

        /// <summary>What a stone makes along each line. The game may be over.</summary>
        /// <param name="index">A cell that holds the stone, or is empty.</param>
        /// <param name="stone">By default the one on the cell, or else that of the side to move.</param>
        public Explanation Explain(int index, Stone stone = Stone.None) => Explain(index, stone, new Explanation());

        /// <summary>As <see cref="Explain(int, Stone)"/>, but it overwrites and returns <paramref name="into"/>, and so makes no garbage.</summary>
        public Explanation Explain(int index, Stone stone, Explanation into)
        {
            using var lease = handle.Borrow();
            GomokuExplanation raw;
            int status;
            do
            {
                fixed (byte* text = NotNull(into, nameof(into)).Bytes) status = gomoku_game_explain(lease.Game, (nuint)index, (uint)stone, &raw, text, (nuint)into.Bytes.Length);
            }
            while (!into.Took(status, &raw, Referee, index));
            return into;
        }

        /// <summary>As <see cref="Explain(int, Stone)"/>, on column <paramref name="x"/> of row <paramref name="y"/>.</summary>
        public Explanation Explain(int x, int y, Stone stone = Stone.None) => Explain(Referee.IndexOf(x, y), stone);

        /// <summary>As <see cref="Explain(int, Stone)"/>, on a cell such as "h8".</summary>
        public Explanation Explain(string name, Stone stone = Stone.None) => Explain(Referee.ParseCell(name), stone);

        /// <summary>A key of the size, the stones and the side to move, the same in every release.</summary>
        public ulong Key()
        {
            using var lease = handle.Borrow();
            ulong key;
            Check(gomoku_game_key(lease.Game, &key));
            return key;
        }

        /// <summary>As <see cref="Key"/>, but equal for all turned and mirrored images of the position.</summary>
        public ulong CanonicalKey()
        {
            using var lease = handle.Borrow();
            ulong key;
            Check(gomoku_game_canonical_key(lease.Game, &key));
            return key;
        }

        /// <summary>A new array with 1 for each of the <see cref="LegalMoves"/>, and 0 for each other cell.</summary>
        public byte[] LegalMask()
        {
            using var lease = handle.Borrow();
            var mask = new byte[Width * Height];
            fixed (byte* first = mask) Check(gomoku_game_legal_mask(lease.Game, first, (nuint)mask.Length));
            return mask;
        }

        /// <summary>
        /// A network's input, as four boards of ones and zeros: the stones of <paramref name="stone"/>, by default
        /// the side to move, the opponent's, the last move, and the turn, which is all ones if Black is to move.
        /// </summary>
        public byte[] Planes(Stone stone = Stone.None)
        {
            using var lease = handle.Borrow();
            var planes = new byte[4 * Width * Height];
            fixed (byte* first = planes) Check(gomoku_game_planes(lease.Game, (uint)stone, first, (nuint)planes.Length));
            return planes;
        }

        /// <summary>
        /// Plays <paramref name="n"/> uniformly random legal games from this position, and counts their results.
        /// A side with only fouls left passes. A seed gives the same games on every platform.
        /// </summary>
        public (int Black, int White, int Draws) Rollout(int n, ulong seed)
        {
            if (n < 0) throw new System.ArgumentOutOfRangeException(nameof(n), n, "The number of games is negative.");
            using var lease = handle.Borrow();
            uint* tally = stackalloc uint[3];
            Check(gomoku_game_rollout(lease.Game, (uint)n, seed, tally));
            return ((int)tally[0], (int)tally[1], (int)tally[2]);
        }

        /// <summary>The game as one line of text, for <see cref="Restore"/>.</summary>
        public string Save() => Write((game, text, capacity) => gomoku_game_save(game, text, capacity));

        private int[] List(ListWriter write)
        {
            using var lease = handle.Borrow();
            int capacity = 2 * Width * Height;
            int* items = stackalloc int[capacity];
            return ToArray(items, Check(write(lease.Game, items, (nuint)capacity)));
        }

        private string Write(TextWriter write)
        {
            using var lease = handle.Borrow();
            return ReadText((text, capacity) => write(lease.Game, text, capacity), Check(write(lease.Game, null, 0)));
        }
    }
}
