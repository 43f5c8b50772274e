using System;
using static Gomoku.Interop;
using static Gomoku.Native;

namespace Gomoku
{
    public sealed unsafe partial class Game
    {
        /// <summary>The shape that a stone has on each cell, or would have if it were played there: a board for each <see cref="Direction"/>.</summary>
        /// <param name="stone">By default the side to move.</param>
        /// <param name="into">An array of <c>4 * Width * Height</c> to fill and return, so that nothing is allocated.</param>
        public Shape[] Shapes(Stone stone = Stone.None, Shape[] into = null)
        {
            into ??= new Shape[4 * Width * Height];
            fixed (Shape* first = into) Shapes(stone, first, into.Length);
            return into;
        }

        /// <summary>The four shapes of one cell. It allocates nothing.</summary>
        public (Shape Across, Shape Down, Shape DownRight, Shape DownLeft) ShapesAt(int index, Stone stone = Stone.None)
        {
            using var lease = handle.Borrow();
            Shape* four = stackalloc Shape[4];
            Check(gomoku_game_shapes_at(lease.Game, (nuint)index, (uint)stone, (byte*)four), index);
            return (four[0], four[1], four[2], four[3]);
        }

        /// <summary>As <see cref="ShapesAt(int, Stone)"/>, on column <paramref name="x"/> of row <paramref name="y"/>.</summary>
        public (Shape Across, Shape Down, Shape DownRight, Shape DownLeft) ShapesAt(int x, int y, Stone stone = Stone.None) => ShapesAt(Referee.IndexOf(x, y), stone);

        /// <summary>As <see cref="ShapesAt(int, Stone)"/>, on a cell such as "h8".</summary>
        public (Shape Across, Shape Down, Shape DownRight, Shape DownLeft) ShapesAt(string name, Stone stone = Stone.None) => ShapesAt(Referee.ParseCell(name), stone);

        /// <summary>The legal moves within <paramref name="radius"/> cells of any stone. On an empty board it is the centre.</summary>
        public int[] NearbyMoves(int radius = 2) => List((game, items, capacity) => gomoku_game_nearby_moves(game, Count(radius, nameof(radius)), items, capacity));

#if NET || NETSTANDARD2_1 || NET_STANDARD_2_1 || UNITY_2021_2_OR_NEWER
        /// <summary>As <see cref="Shapes(Stone, Shape[])"/>, into a span.</summary>
        public void Shapes(Stone stone, Span<Shape> into)
        {
            fixed (Shape* first = into) Shapes(stone, first, into.Length);
        }

        /// <summary>Writes the <see cref="NearbyMoves(int)"/> to the start of <paramref name="into"/>, and returns their number.</summary>
        public int NearbyMoves(int radius, Span<int> into)
        {
            using var lease = handle.Borrow();
            // An empty span is pinned as null, which would only ask for the number.
            int none;
            fixed (int* first = into) return Check(gomoku_game_nearby_moves(lease.Game, Count(radius, nameof(radius)), first == null ? &none : first, (nuint)into.Length));
        }
#endif

        private void Shapes(Stone stone, Shape* into, int length)
        {
            using var lease = handle.Borrow();
            Check(gomoku_game_shapes(lease.Game, (uint)stone, (byte*)into, (nuint)length));
        }
    }
}
