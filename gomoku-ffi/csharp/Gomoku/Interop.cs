using System;
using System.Collections.Generic;
using System.Runtime.InteropServices;
using System.Text;
using static Gomoku.Native;

namespace Gomoku
{
    /// <summary>Between the C ABI's statuses and plain data, and .NET's exceptions and types.</summary>
    internal static unsafe class Interop
    {
        /// <summary>In place of a cell, where an error is about none.</summary>
        public const long NoCell = long.MinValue;

        /// <summary>The most cells that a question about a whole board can have.</summary>
        public const int MostCells = 32 * 32;

        /// <summary>With the board's <paramref name="referee"/>, an error names the cell too.</summary>
        public static int Check(int status, long cell = NoCell, Referee referee = null) => status < 0 ? throw Failure(status, cell, referee) : status;

        /// <summary>The slow half of a move: one that ended the game or failed.</summary>
        public static Outcome Ending(int status, GomokuOutcome* raw, Referee referee, int index)
        {
            bool isAboutMove = status is not (GOMOKU_ERROR_CODE_RANGE or GOMOKU_ERROR_STONE);
            Check(status, isAboutMove ? index : NoCell, referee);
            return new Outcome(*raw, referee.Width);
        }

        public static GomokuConfig ToConfig(int width, int height, Rule rule, CellCodes? codes, int k, FoulPolicy? onFoul)
        {
            Library.Require();
            GomokuConfig config;
            Check(gomoku_config_init(&config, (uint)width, (uint)height, (uint)rule));
            CellCodes chosen = codes ?? CellCodes.Default;
            config.empty = chosen.Empty;
            config.black = chosen.Black;
            config.white = chosen.White;
            config.wall = chosen.Wall ?? GOMOKU_NO_WALL;
            config.k = (uint)k;
            config.on_foul = (uint?)onFoul ?? config.on_foul;
            Check(gomoku_config_validate(&config));
            return config;
        }

        public static T NotNull<T>(T value, string name) where T : class => value ?? throw new ArgumentNullException(name);

        public static string Text(byte* text) => Marshal.PtrToStringAnsi((IntPtr)text);

        public delegate int TextCall(byte* text, nuint capacity);

        /// <summary>Has <paramref name="write"/> fill room for <paramref name="length"/> bytes of UTF-8 and a final NUL.</summary>
        public static string ReadText(TextCall write, int length)
        {
            var text = new byte[length + 1];
            fixed (byte* first = text) return Encoding.UTF8.GetString(text, 0, Check(write(first, (nuint)text.Length)));
        }

        /// <summary>UTF-8 with a final NUL. A NUL inside would cut it short, so that becomes a "?", which no name has.</summary>
        public static byte[] ToNative(string text, string name) => Encoding.UTF8.GetBytes(NotNull(text, name).Replace('\0', '?') + "\0");

        public static int[] ToArray(int* items, int count)
        {
            var array = new int[count];
            fixed (int* first = array) Buffer.MemoryCopy(items, first, count * sizeof(int), count * sizeof(int));
            return array;
        }

        public static IReadOnlyDictionary<int, Reason> ToFouls(byte* reasons, int area)
        {
            var fouls = new Dictionary<int, Reason>();
            for (int index = 0; index < area; index++)
            {
                if (reasons[index] != GOMOKU_REASON_NONE) fouls.Add(index, (Reason)reasons[index]);
            }
            return fouls;
        }

        public static uint Count(int count, string name) => count >= 0 ? (uint)count : throw new ArgumentOutOfRangeException(name, count, "It cannot be negative.");

        public static string Sentence(string clause) => $"{char.ToUpperInvariant(clause[0])}{clause.Substring(1)}.";

        /// <summary>What a status says about the cell of a refused move, or null if it is about something else.</summary>
        private static string Predicate(int status) => status switch
        {
            GOMOKU_ERROR_OCCUPIED => "is occupied",
            GOMOKU_ERROR_EMPTY_CELL => "is empty: place the stone first, or say which it is",
            GOMOKU_ERROR_WALL => "is a wall, which no move and no game can use",
            GOMOKU_ERROR_OVERLINE => "is a foul: an overline",
            GOMOKU_ERROR_DOUBLE_FOUR => "is a foul: a double-four",
            GOMOKU_ERROR_DOUBLE_THREE => "is a foul: a double-three",
            _ => null,
        };

        /// <summary>The message for a status: "h8 (112) is occupied."</summary>
        private static string Message(int status, long cell, Referee referee)
        {
            string words = Text(gomoku_error_message(status));
            if (cell == NoCell) return Sentence(words);
            if (referee == null || cell < 0 || cell >= referee.Width * referee.Height) return $"Cell {cell}: {words}.";
            string name = $"{referee.CellName((int)cell)} ({cell})";
            return Predicate(status) is string predicate ? $"{name} {predicate}." : $"{name}: {words}.";
        }

        /// <summary><paramref name="expected"/> is what an opening expects instead.</summary>
        public static Exception Failure(int status, long cell, Referee referee, string expected = null)
        {
            string message = Message(status, cell, referee);
            if (expected != null) message += " " + Sentence(expected);
            switch (status)
            {
                case GOMOKU_ERROR_OUT_OF_ZONE:
                case GOMOKU_ERROR_OFFER_CLASH:
                case GOMOKU_ERROR_NOT_OFFERED:
                case GOMOKU_ERROR_OCCUPIED: return new IllegalMoveException(message, Reason.None);
                case GOMOKU_ERROR_OVERLINE: return new IllegalMoveException(message, Reason.Overline);
                case GOMOKU_ERROR_DOUBLE_FOUR: return new IllegalMoveException(message, Reason.DoubleFour);
                case GOMOKU_ERROR_DOUBLE_THREE: return new IllegalMoveException(message, Reason.DoubleThree);
                case GOMOKU_ERROR_EMPTY_CELL: return new ArgumentException(message + " If the stone is there, check the AxisOrder and the CellCodes.");
                case GOMOKU_ERROR_OFF_BOARD: return new ArgumentOutOfRangeException("index", message);
                case GOMOKU_ERROR_OPENING_RULE: return new ArgumentOutOfRangeException("openingRule", "Not an OpeningRule.");
                case GOMOKU_ERROR_OFFER_COUNT: return new ArgumentOutOfRangeException("n", message);
                case GOMOKU_ERROR_PLAYER: return new ArgumentOutOfRangeException("player", message);
                case GOMOKU_ERROR_OPENING_SIZE:
                case GOMOKU_ERROR_SIZE: return new ArgumentOutOfRangeException("size", message);
                case GOMOKU_ERROR_K: return new ArgumentOutOfRangeException("k", message);
                case GOMOKU_ERROR_RULE: return new ArgumentOutOfRangeException("rule", "Not a Rule.");
                case GOMOKU_ERROR_FOUL_POLICY: return new ArgumentOutOfRangeException("onFoul", "Not a FoulPolicy.");
                case GOMOKU_ERROR_STONE: return new ArgumentOutOfRangeException("stone", "Not a Stone: a cell code cannot be cast to one.");
                case GOMOKU_ERROR_SYMMETRY: return new ArgumentOutOfRangeException("symmetry", "Not a Symmetry that this board has.");
                case GOMOKU_ERROR_BAD_SAVE:
                case GOMOKU_ERROR_NEWER_SAVE:
                case GOMOKU_ERROR_CELL_NAME: return new FormatException(message);
                case GOMOKU_ERROR_OUT_OF_MEMORY: return new OutOfMemoryException(message);
                case GOMOKU_ERROR_OVER_BUDGET: return new OverBudgetException(message);
                case GOMOKU_ERROR_WRONG_ACTION:
                case GOMOKU_ERROR_GAME_OVER:
                case GOMOKU_ERROR_NOTHING_TO_UNDO:
                case GOMOKU_ERROR_INTERNAL: return new InvalidOperationException(message);
                default: return new ArgumentException(message);
            }
        }
    }
}
