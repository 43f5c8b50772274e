using System;
using System.Collections.Generic;
using System.Linq;
using static Gomoku.Interop;
using static Gomoku.Native;

namespace Gomoku
{
    /// <summary>
    /// The steps before ordinary play. The players are 1 and 2, and player 1 starts as Black. A step against
    /// the rule throws, says what was expected, and changes nothing. An opening needs no disposing.
    /// </summary>
    public sealed unsafe class Opening
    {
        private delegate int ListWriter(GomokuOpening* opening, int* items, nuint capacity);

        private readonly OpeningHandle handle;

        /// <summary>An opening on a square board. The other arguments are those of its <see cref="Gomoku.Game"/>.</summary>
        /// <remarks>With no <paramref name="rule"/>, it is the one that the opening is usually played with.</remarks>
        /// <exception cref="ArgumentException">An argument is out of range, or the board does not fit the opening rule.</exception>
        public Opening(OpeningRule openingRule, int size = 15, Rule? rule = null, CellCodes? codes = null, int k = 5, FoulPolicy? onFoul = null)
            : this(openingRule, size, size, rule, codes, k, onFoul)
        {
        }

        /// <summary>An opening on a board of <paramref name="width"/> columns and <paramref name="height"/> rows.</summary>
        public Opening(OpeningRule openingRule, int width, int height, Rule? rule = null, CellCodes? codes = null, int k = 5, FoulPolicy? onFoul = null)
            : this(Create(openingRule, ToConfig(width, height, rule ?? UsualRule(openingRule), codes, k, onFoul)), codes.HasValue)
        {
        }

        private Opening(GomokuOpening* opening, bool hasGivenCodes)
        {
            GomokuConfig config;
            gomoku_opening_config(opening, &config);
            Referee = new Referee(config, hasGivenCodes);
            OpeningRule = (OpeningRule)gomoku_opening_rule(opening);
            handle = new OpeningHandle(opening);
        }

        /// <summary>A referee with the game's size, rule and codes, which also names cells.</summary>
        public Referee Referee { get; }

        /// <summary>The opening rule.</summary>
        public OpeningRule OpeningRule { get; }

        /// <summary>Who acts: 1 or 2, or null once the opening is done.</summary>
        public int? Player => UnlessZero(handle.Lend(opening => gomoku_opening_player(opening)));

        /// <summary>What that player may do now.</summary>
        public OpeningAction[] Actions =>
            Array.ConvertAll(List((opening, items, capacity) => gomoku_opening_actions(opening, items, capacity)), action => (OpeningAction)action);

        /// <summary>The cells that have been offered, in order. They are no stones.</summary>
        public int[] Offers => List((opening, items, capacity) => gomoku_opening_offers(opening, items, capacity));

        /// <summary>How many offers there are to be in all, or null until that is settled.</summary>
        public int? OfferCount => UnlessZero(handle.Lend(opening => gomoku_opening_offer_count(opening)));

        /// <summary>Whether no step is left but ordinary play.</summary>
        public bool IsDone => Player == null;

        /// <summary>The cells that may be played, offered or picked now.</summary>
        public int[] AllowedCells() => List((opening, items, capacity) => gomoku_opening_allowed_cells(opening, items, capacity));

        /// <summary>The stones so far, in order: black, white, black and so on.</summary>
        public int[] Moves() => List((opening, items, capacity) => gomoku_opening_moves(opening, items, capacity));

        /// <summary>The colour that player 1 or 2 holds now.</summary>
        public Stone StoneOf(int player) => (Stone)Check(handle.Lend(opening => gomoku_opening_stone_of(opening, (uint)player)));

        /// <summary>Places the next stone, whichever colour it has.</summary>
        public void Play(int index) => Step(opening => gomoku_opening_play(opening, (nuint)index), index);

        /// <inheritdoc cref="Play(int)"/>
        public void Play(int x, int y) => Play(Referee.IndexOf(x, y));

        /// <inheritdoc cref="Play(int)"/>
        public void Play(string name) => Play(Referee.ParseCell(name));

        /// <summary>Gives <paramref name="stone"/> to the player who acts, and the other colour to the opponent.</summary>
        public void Choose(Stone stone) => Step(opening => gomoku_opening_choose(opening, (uint)stone));

        /// <summary>Says how many fifth stones Black must offer.</summary>
        public void Declare(int n) => Step(opening => gomoku_opening_declare(opening, (nuint)n));

        /// <summary>Offers one cell for the fifth stone.</summary>
        public void Offer(int index) => Step(opening => gomoku_opening_offer(opening, (nuint)index), index);

        /// <inheritdoc cref="Offer(int)"/>
        public void Offer(int x, int y) => Offer(Referee.IndexOf(x, y));

        /// <inheritdoc cref="Offer(int)"/>
        public void Offer(string name) => Offer(Referee.ParseCell(name));

        /// <summary>Places the fifth stone on one of the offers.</summary>
        public void Pick(int index) => Step(opening => gomoku_opening_pick(opening, (nuint)index), index);

        /// <inheritdoc cref="Pick(int)"/>
        public void Pick(int x, int y) => Pick(Referee.IndexOf(x, y));

        /// <inheritdoc cref="Pick(int)"/>
        public void Pick(string name) => Pick(Referee.ParseCell(name));

        /// <summary>Takes back the last step.</summary>
        public void Undo() => Step(opening => gomoku_opening_undo(opening));

        /// <summary>The game that goes on from an opening that is done, to be disposed like any game.</summary>
        /// <exception cref="InvalidOperationException">The opening is not done.</exception>
        public Game Game()
        {
            Game made = null;
            CheckStep(handle.Lend(opening =>
            {
                GomokuGame* game;
                int status = gomoku_opening_game(opening, &game);
                if (status >= 0) made = new Game(game, Referee.HasGivenCodes);
                return status;
            }));
            return made;
        }

        /// <summary>The opening as one line of text, for <see cref="Restore"/>.</summary>
        public string Save() => Read((text, capacity) => handle.Lend(opening => gomoku_opening_save(opening, text, capacity)));

        /// <summary>The opening that <see cref="Save"/> wrote. The codes, for its game, are no part of the text.</summary>
        /// <exception cref="FormatException">The text is cut short, damaged or from a newer version.</exception>
        public static Opening Restore(string text, CellCodes? codes = null) =>
            new Opening(Open(text, ToConfig(15, 15, Rule.Freestyle, codes, k: 5, onFoul: null)), codes.HasValue);

        /// <summary>The code and the name of the renju opening that a 15x15 game with these moves starts with, if any.</summary>
        public static (string Code, string Name)? Name(IEnumerable<int?> moves) => Name(NotNull(moves, nameof(moves)).Select(move => move ?? GOMOKU_PASS));

        /// <inheritdoc cref="Name(IEnumerable{int?})"/>
        public static (string Code, string Name)? Name(IEnumerable<int> moves)
        {
            Library.Require();
            const int Capacity = 16;
            int[] cells = NotNull(moves, nameof(moves)).Take(3).ToArray();
            byte* both = stackalloc byte[Capacity];
            fixed (int* first = cells) Check(gomoku_opening_name(first, (nuint)cells.Length, both, Capacity));
            string[] words = Text(both).Split(' ');
            return words.Length == 2 ? (words[0], words[1]) : null;
        }

        /// <summary>What is expected next, as a sentence.</summary>
        public override string ToString() => Read((text, capacity) => handle.Lend(opening => gomoku_opening_text(opening, text, capacity)));

        private static Rule UsualRule(OpeningRule openingRule)
        {
            Library.Require();
            return (Rule)Check(gomoku_opening_default_rule((uint)openingRule));
        }

        private static string Read(TextCall write) => ReadText(write, Check(write(null, 0)));

        private static int? UnlessZero(int status) => Check(status) == 0 ? null : status;

        private static GomokuOpening* Create(OpeningRule rule, GomokuConfig config)
        {
            GomokuOpening* opening;
            Check(gomoku_opening_new((uint)rule, &config, &opening));
            return opening;
        }

        private static GomokuOpening* Open(string text, GomokuConfig codesFrom)
        {
            GomokuOpening* opening;
            fixed (byte* first = ToNative(text, nameof(text))) Check(gomoku_opening_restore(first, &codesFrom, &opening));
            return opening;
        }

        private void Step(OpeningHandle.Call call, long cell = NoCell) => CheckStep(handle.Lend(call), cell);

        private void CheckStep(int status, long cell = NoCell)
        {
            if (status < 0) throw Failure(status, cell, Referee, ToString());
        }

        private int[] List(ListWriter write)
        {
            var items = new int[Referee.Width * Referee.Height];
            int count = Check(handle.Lend(opening =>
            {
                fixed (int* first = items) return write(opening, first, (nuint)items.Length);
            }));
            return items.Take(count).ToArray();
        }
    }
}
