// As much of Unity as the sample touches, and a player that drives the sample to a win.
using System;
using System.Reflection;

namespace UnityEngine
{
    public class MonoBehaviour
    {
    }

    public static class Debug
    {
        public static void Log(object message) => Console.WriteLine(message);
    }

    internal static class Player
    {
        private static void Main()
        {
            var board = new GomokuBoard();
            typeof(GomokuBoard).GetMethod("Awake", BindingFlags.NonPublic | BindingFlags.Instance).Invoke(board, null);
            board.Place(15, -1);
            for (int n = 0; n < 12; n++) board.Place(3 + n % 2, n / 2);
        }
    }
}
