using static Gomoku.Interop;
using static Gomoku.Native;

namespace Gomoku
{
    public sealed unsafe partial class Game
    {
        /// <summary>The legal moves that win, or after which the opponent has no winning move.</summary>
        /// <param name="fours">The opponent must also be left no <see cref="ForcedWin"/> within so many fours. A limit of 1 stops an open three, and int.MaxValue is no limit. A four that only delays the loss is then no defence. The default is 0, or no limit if there are threats.</param>
        /// <param name="budget">As for <see cref="ForcedWin"/>. One budget serves all the moves.</param>
        /// <param name="threats">The most threats that the opponent's wins may have, as for <see cref="ForcedWin"/>.</param>
        /// <exception cref="OverBudgetException">The budget ran out.</exception>
        public int[] Defences(int? fours = null, ulong budget = 0, int threats = 0) => List((game, items, capacity) =>
        {
            GomokuLimits limits = ToLimits(fours, threats, budget, shortest: true);
            return gomoku_game_defences(game, &limits, items, capacity);
        });

        /// <summary>Whether the side to move loses by force whatever it plays: it has no defence, and a pass would lose too. It is false once the game is over.</summary>
        /// <param name="fours">The most fours that the opponent's wins may have.</param>
        /// <param name="budget">As for <see cref="ForcedWin"/>. One budget serves all the moves.</param>
        /// <param name="threats">The most threats that the opponent's wins may have, as for <see cref="ForcedWin"/>.</param>
        /// <exception cref="OverBudgetException">The budget ran out.</exception>
        public bool IsLost(int fours = int.MaxValue, ulong budget = 0, int threats = 0)
        {
            GomokuLimits limits = ToLimits(fours, threats, budget, shortest: true);
            using var lease = handle.Borrow();
            return Check(gomoku_game_is_lost(lease.Game, &limits)) == 1;
        }

        /// <summary>A line that wins with the fewest fours, with the forced replies between them, or null if there is proved to be none.</summary>
        /// <param name="stone">By default the side to move. It is taken to be that side's turn.</param>
        /// <param name="fours">The most fours that the line may have. With threats, this limits only the win that each threat threatens.</param>
        /// <param name="budget">How many positions to look at. 0 is the default, which lasts about a second on a desktop processor.</param>
        /// <param name="shortest">With false, the line is the first win that is proved, which takes less of the budget.</param>
        /// <param name="threats">A side that has no win by fours may also play up to this number of threats. A threat is a move after which the mover would win by fours if the opponent passed, such as an open three. The line is then one way for the game to go, and may use more threats than necessary.</param>
        /// <exception cref="OverBudgetException">The budget ran out.</exception>
        public int[] ForcedWin(Stone stone = Stone.None, int fours = int.MaxValue, ulong budget = 0, bool shortest = true, int threats = 0)
        {
            int[] line = List((game, items, capacity) =>
            {
                GomokuLimits limits = ToLimits(fours, threats, budget, shortest);
                return gomoku_game_forced_win(game, (uint)stone, &limits, items, capacity);
            });
            return line.Length > 0 ? line : null;
        }

        private static GomokuLimits ToLimits(int? fours, int threats, ulong budget, bool shortest)
        {
            GomokuLimits limits;
            Check(gomoku_limits_init(&limits));
            if (fours is int most) limits.fours = (int)Count(most, nameof(fours));
            limits.threats = (uint)Count(threats, nameof(threats));
            limits.budget = budget;
            limits.shortest = shortest ? 1u : 0u;
            return limits;
        }
    }
}
