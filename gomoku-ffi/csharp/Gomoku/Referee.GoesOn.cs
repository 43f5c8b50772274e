using System;
using System.Runtime.CompilerServices;

namespace Gomoku
{
    public sealed unsafe partial class Referee
    {
        // On Mono a call into the library costs as much as counting. Elsewhere it is the quicker way.
        private static readonly bool CallsAreSlow = Type.GetType("Mono.Runtime") != null;

        /// <summary>
        /// True if the move is valid, cannot be a foul, makes no run of K, and leaves an empty cell. That holds
        /// under every rule, and whatever an unknown value stands for. False says nothing: the library must be asked.
        /// </summary>
        private bool SurelyGoesOn<TCells>(TCells cells, in Numbers codes, int column, int row, Stone stone) where TCells : struct, INumbers
        {
            int width = Width, height = Height, k = K;
            long found = cells.NumberAt(column, row);
            long own = stone == Stone.Black ? codes.Black : stone == Stone.White ? codes.White : found;
            if (stone is not (Stone.None or Stone.Black or Stone.White) || (found != own && found != codes.Empty)) return false;
            if (own != codes.Black && own != codes.White) return false;
            long empty = codes.Empty, other = own ^ codes.Black ^ codes.White;
            if ((own == codes.Black ? MayFoul.Black(Rule) : MayFoul.White(Rule)) && IsCrowded(cells, codes, column, row, other)) return false;

            for (int line = 0; line < 4; line++)
            {
                int dx = line == 1 ? 0 : line == 3 ? -1 : 1, dy = line == 0 ? 0 : 1, run = 1;
                for (int x = column + dx, y = row + dy; (uint)x < (uint)width && y < height; x += dx, y += dy, run++)
                {
                    long value = cells.NumberAt(x, y);
                    if (value == own) continue;
                    if (IsNeither(value, empty, other) && value != codes.Wall) return false;
                    break;
                }
                for (int x = column - dx, y = row - dy; (uint)x < (uint)width && y >= 0; x -= dx, y -= dy, run++)
                {
                    long value = cells.NumberAt(x, y);
                    if (value == own) continue;
                    if (IsNeither(value, empty, other) && value != codes.Wall) return false;
                    break;
                }
                if (run >= k) return false;
            }

            for (int y = 0; y < height; y++)
            {
                for (int x = 0; x < width; x++)
                {
                    if (cells.NumberAt(x, y) == codes.Empty && (x != column || y != row)) return true;
                }
            }
            return false;
        }

        /// <summary>
        /// Two comparisons would be a branch that is often mispredicted. No difference is above 2^32, so the
        /// product is 0 only if one of them is.
        /// </summary>
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        private static bool IsNeither(long value, long one, long other) => (value - one) * (value - other) != 0;

        /// <summary>Every foul needs four more stones within four steps on one line, or two on each of two lines. An unknown value may be one.</summary>
        private bool IsCrowded<TCells>(TCells cells, in Numbers codes, int column, int row, long other) where TCells : struct, INumbers
        {
            int pairs = 0;
            for (int line = 0; line < 4; line++)
            {
                int dx = line == 1 ? 0 : line == 3 ? -1 : 1, dy = line == 0 ? 0 : 1, stones = 0;
                for (int steps = -4; steps <= 4; steps++)
                {
                    int x = column + steps * dx, y = row + steps * dy;
                    if (steps == 0 || (uint)x >= config.width || (uint)y >= config.height) continue;
                    long value = cells.NumberAt(x, y);
                    if (IsNeither(value, codes.Empty, other) & value != codes.Wall) stones++;
                }
                pairs += stones / 2;
            }
            return pairs >= 2;
        }

        /// <summary>
        /// As <see cref="SurelyGoesOn"/>, for a flat array under a rule without fouls. Mono compiles the generic
        /// count so badly that it would be slower than the call which it should save. This count takes every
        /// value but empty and the opponent's for the mover's stone, and it may go off one row and on to the next.
        /// Both can only make a run too long, and then the library is asked.
        /// </summary>
        private bool SurelyGoesOnAmongInts(int* cells, int index, Stone stone)
        {
            int width = Width, area = width * Height;
            if ((uint)index >= (uint)area) return false;
            int found = cells[index];
            int own = stone == Stone.None ? found : stone == Stone.Black ? config.black : stone == Stone.White ? config.white : config.empty;
            if ((found != own && found != config.empty) || (own != config.black & own != config.white)) return false;
            long empty = config.empty, other = own ^ config.black ^ config.white;

            for (int line = 0; line < 4; line++)
            {
                int step = line == 0 ? 1 : width + line - 2, missing = K - 1;
                for (int at = index + step; at < area && IsNeither(cells[at], empty, other); at += step)
                {
                    if (--missing == 0) return false;
                }
                for (int at = index - step; at >= 0 && IsNeither(cells[at], empty, other); at -= step)
                {
                    if (--missing == 0) return false;
                }
            }

            for (int cell = 0; cell < area; cell++)
            {
                if (cells[cell] == config.empty && cell != index) return true;
            }
            return false;
        }
    }
}
