// The C# library against the plain scan in C#: Bench WORKLOAD...
using System;
using System.Collections.Generic;
using System.Diagnostics;
using System.IO;
using System.Linq;
using System.Runtime.CompilerServices;
using Gomoku;

internal static class Bench
{
    // A shared machine can be slow for seconds on end, and the JIT takes a while to settle.
    private static readonly TimeSpan Patience = TimeSpan.FromSeconds(5);
    private static readonly bool IsMono = Type.GetType("Mono.Runtime") != null;
    private static readonly int[] Cells = new int[225];
    private static readonly int[,] Grid = new int[15, 15];
    private static readonly int[][] Rows = Enumerable.Range(0, 15).Select(_ => new int[15]).ToArray();
    private static readonly Stone[] Stones = new Stone[225];
    private static readonly Func<int, int, Stone> StoneAt = (x, y) => Stones[y * 15 + x];
    private static readonly Shape[] Map = new Shape[4 * 225];

    private enum Form { Flat, Grid, Rows }

    private static void Main(string[] paths)
    {
        foreach (string path in paths)
        {
            int[][] games = Read(path).ToArray();
            var referee = new Referee(15, 15);
            using var game = new Game(15);
            string name = Path.GetFileNameWithoutExtension(path);
            Compare("Game.Play", name, games, moves => Play(game, moves), Scan, IsMono ? 0 : 3);
            Compare("CheckMove, int[]", name, games, moves => Check(referee, moves), Scan, IsMono ? 0.9 : 1.5);
            Compare("CheckMove, int[,]", name, games, moves => CheckGrid(referee, moves), Scan, 0);
            Compare("CheckMove, int[][]", name, games, moves => CheckRows(referee, moves), Scan, 0);
            Compare("CheckMove, function", name, games, moves => OnFunction(referee, moves), moves => OnFunction(null, moves), 0.5);
            Search("ShapesAt, int[]", name, games, Form.Flat, (x, y, stone) => referee.ShapesAt(Cells, y * 15 + x, stone));
            Search("ShapesAt, int[,]", name, games, Form.Grid, (x, y, stone) => referee.ShapesAt(Grid, AxisOrder.XY, x, y, stone));
            Search("ShapesAt, int[][]", name, games, Form.Rows, (x, y, stone) => referee.ShapesAt(Rows, AxisOrder.YX, x, y, stone));
            Search("Shapes, int[]", name, games, Form.Flat, (x, y, stone) => referee.Shapes(Cells, stone, Map));
            Search("Shapes, int[,]", name, games, Form.Grid, (x, y, stone) => referee.Shapes(Grid, AxisOrder.XY, stone, Map));
            Search("Shapes, int[][]", name, games, Form.Rows, (x, y, stone) => referee.Shapes(Rows, AxisOrder.YX, stone, Map));
            Search("NearbyMoves, int[]", name, games, Form.Flat, (x, y, stone) => referee.NearbyMoves(Cells, stone));
            Search("NearbyMoves, int[,]", name, games, Form.Grid, (x, y, stone) => referee.NearbyMoves(Grid, AxisOrder.XY, stone));
            Search("NearbyMoves, int[][]", name, games, Form.Rows, (x, y, stone) => referee.NearbyMoves(Rows, AxisOrder.YX, stone));
        }
    }

    private static IEnumerable<int[]> Read(string path)
    {
        byte[] bytes = File.ReadAllBytes(path);
        var moves = new List<int>();
        for (int at = 0; at < bytes.Length; at += 2)
        {
            int word = BitConverter.ToUInt16(bytes, at);
            if (word != ushort.MaxValue)
            {
                moves.Add(word);
                continue;
            }
            yield return moves.ToArray();
            moves.Clear();
        }
    }

    // Each job plays one game, and counts the moves that end it.
    private static int Play(Game game, int[] moves)
    {
        int ends = 0;
        game.Reset();
        foreach (int move in moves) ends += game.Play(move).IsOver ? 1 : 0;
        return ends;
    }

    private static int Check(Referee referee, int[] moves)
    {
        int ends = 0;
        Array.Clear(Cells, 0, Cells.Length);
        for (int n = 0; n < moves.Length; n++)
        {
            Cells[moves[n]] = 1 + (n & 1);
            ends += referee.CheckMove(Cells, moves[n]).IsOver ? 1 : 0;
        }
        return ends;
    }

    private static int CheckGrid(Referee referee, int[] moves)
    {
        int ends = 0;
        Array.Clear(Grid, 0, Grid.Length);
        for (int n = 0; n < moves.Length; n++)
        {
            int x = moves[n] % 15, y = moves[n] / 15;
            Grid[x, y] = 1 + (n & 1);
            ends += referee.CheckMove(Grid, AxisOrder.XY, x, y).IsOver ? 1 : 0;
        }
        return ends;
    }

    private static int CheckRows(Referee referee, int[] moves)
    {
        int ends = 0;
        foreach (int[] row in Rows) Array.Clear(row, 0, row.Length);
        for (int n = 0; n < moves.Length; n++)
        {
            int x = moves[n] % 15, y = moves[n] / 15;
            Rows[y][x] = 1 + (n & 1);
            ends += referee.CheckMove(Rows, AxisOrder.YX, x, y).IsOver ? 1 : 0;
        }
        return ends;
    }

    // With no referee, this is the plain scan through the same function.
    private static int OnFunction(Referee referee, int[] moves)
    {
        int ends = 0;
        Array.Clear(Stones, 0, Stones.Length);
        for (int n = 0; n < moves.Length; n++)
        {
            int x = moves[n] % 15, y = moves[n] / 15;
            Stones[moves[n]] = n % 2 == 0 ? Stone.Black : Stone.White;
            ends += (referee == null ? PlainScan(StoneAt, 15, 15, x, y) != 0 : referee.CheckMove(StoneAt, x, y).IsOver) ? 1 : 0;
        }
        return ends;
    }

    private static int Scan(int[] moves)
    {
        int ends = 0;
        Array.Clear(Cells, 0, Cells.Length);
        for (int n = 0; n < moves.Length; n++)
        {
            Cells[moves[n]] = 1 + (n & 1);
            ends += PlainScan(Cells, 15, 15, moves[n]) != 0 ? 1 : 0;
        }
        return ends;
    }

    [MethodImpl(MethodImplOptions.NoInlining)]
    private static int PlainScan(int[] cells, int width, int height, int index)
    {
        int column = index % width, row = index / width, stone = cells[index];
        for (int line = 0; line < 4; line++)
        {
            int dx = line == 1 ? 0 : line == 3 ? -1 : 1, dy = line == 0 ? 0 : 1, count = 1;
            for (int sign = 1; sign >= -1; sign -= 2)
            {
                int x = column + sign * dx, y = row + sign * dy;
                for (; (uint)x < width && (uint)y < height && cells[y * width + x] == stone; count++)
                {
                    x += sign * dx;
                    y += sign * dy;
                }
            }
            if (count >= 5) return 1;
        }
        foreach (int cell in cells)
        {
            if (cell == 0) return 0;
        }
        return 2;
    }

    [MethodImpl(MethodImplOptions.NoInlining)]
    private static int PlainScan(Func<int, int, Stone> stoneAt, int width, int height, int column, int row)
    {
        Stone stone = stoneAt(column, row);
        for (int line = 0; line < 4; line++)
        {
            int dx = line == 1 ? 0 : line == 3 ? -1 : 1, dy = line == 0 ? 0 : 1, count = 1;
            for (int sign = 1; sign >= -1; sign -= 2)
            {
                int x = column + sign * dx, y = row + sign * dy;
                for (; (uint)x < width && (uint)y < height && stoneAt(x, y) == stone; x += sign * dx, y += sign * dy) count++;
            }
            if (count >= 5) return 1;
        }
        for (int index = 0; index < width * height; index++)
        {
            if (stoneAt(index % width, index / width) == Stone.None) return 0;
        }
        return 2;
    }

    // A search on the caller's own board asks a question before each move.
    private static void Search(string job, string workload, int[][] games, Form form, Action<int, int, Stone> ask)
    {
        int Ask(int[] moves)
        {
            if (form == Form.Flat) Array.Clear(Cells, 0, Cells.Length);
            else if (form == Form.Grid) Array.Clear(Grid, 0, Grid.Length);
            else foreach (int[] row in Rows) Array.Clear(row, 0, row.Length);
            for (int n = 0; n < moves.Length; n++)
            {
                int x = moves[n] % 15, y = moves[n] / 15, code = 1 + (n & 1);
                ask(x, y, code == 1 ? Stone.Black : Stone.White);
                if (form == Form.Flat) Cells[moves[n]] = code;
                else if (form == Form.Grid) Grid[x, y] = code;
                else Rows[y][x] = code;
            }
            return 0;
        }

        double[] best = BestTimes(games, Ask, Scan, out _);
        Print(job, workload, best, $"{best[0] / best[1],7:F2} scans");
    }

    // A target of 0 is none.
    private static void Compare(string job, string workload, int[][] games, Func<int[], int> ours, Func<int[], int> scan, double target)
    {
        double[] best = BestTimes(games, ours, scan, out int[] ends);
        if (ends[0] != ends[1]) throw new InvalidOperationException("The same games must end.");
        double ratio = best[1] / best[0];
        string verdict = target == 0 ? "" : $"  target {target}{(ratio < target ? " MISSED" : "")}";
        Print(job, workload, best, $"{ratio,7:F2}x{verdict}");
    }

    // The nanoseconds for a move, of our job and of the scan.
    private static double[] BestTimes(int[][] games, Func<int[], int> ours, Func<int[], int> scan, out int[] ends)
    {
        Func<int[], int>[] jobs = { ours, scan };
        double[] best = { double.MaxValue, double.MaxValue };
        ends = new int[2];
        int moves = games.Sum(game => game.Length);
        for (var began = Stopwatch.StartNew(); began.Elapsed < Patience;)
        {
            for (int n = 0; n < 2; n++)
            {
                var watch = Stopwatch.StartNew();
                ends[n] = games.Sum(jobs[n]);
                best[n] = Math.Min(best[n], watch.Elapsed.TotalMilliseconds * 1e6 / moves);
            }
        }
        return best;
    }

    private static void Print(string job, string workload, double[] best, string result) =>
        Console.WriteLine($"{(IsMono ? "Mono " : ".NET ") + job,-28} {workload,-20} {best[0],9:F1} ns  {"plain scan",-14} {best[1],9:F1} ns {result}");
}
