using System.Collections.Generic;
using System.Text;
using static Gomoku.Interop;

namespace Gomoku
{
    /// <summary>What a stone makes along each line through it.</summary>
    public sealed unsafe class Explanation
    {
        private readonly List<Threat> threats = new List<Threat>(), spares = new List<Threat>();
        private int length;
        private string text = "";

        /// <summary>An empty one to give to <c>Explain</c>, which overwrites it and its threats, and then makes no garbage.</summary>
        public Explanation() { }

        /// <summary>What playing the move gives, with a foul losing.</summary>
        public Outcome Outcome { get; private set; }

        /// <summary>The threats across, down, down-right and down-left, in that order.</summary>
        public IReadOnlyList<Threat> Threats => threats;

        /// <summary>The same in short sentences, one to a line. The string is made when it is first asked for.</summary>
        public string Text => text ??= Encoding.UTF8.GetString(Bytes, 0, length);

        /// <summary>Room for the native library to write the text.</summary>
        internal byte[] Bytes { get; private set; } = new byte[256];

        /// <summary>The <see cref="Text"/>.</summary>
        public override string ToString() => Text;

        /// <summary>Takes what a call wrote. If its text had no room, this makes more, and the call must be made again.</summary>
        internal bool Took(int status, GomokuExplanation* raw, Referee referee, int index)
        {
            if (status == Native.GOMOKU_ERROR_CAPACITY)
            {
                byte[] larger = new byte[4 * Bytes.Length];
                Bytes.CopyTo(larger, 0);
                Bytes = larger;
                return false;
            }
            Outcome = Ending(status, &raw->outcome, referee, index);
            (length, text) = (status, null);
            threats.Clear();
            for (int nth = 0; nth < raw->threat_count; nth++)
            {
                if (nth == spares.Count) spares.Add(new Threat());
                spares[nth].Take(&raw->threats + nth);
                threats.Add(spares[nth]);
            }
            return true;
        }
    }
}
