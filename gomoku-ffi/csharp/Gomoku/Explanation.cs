using System.Collections.Generic;
using static Gomoku.Interop;

namespace Gomoku
{
    /// <summary>What a stone makes along each line through it.</summary>
    public sealed unsafe class Explanation
    {
        internal delegate int Writer(GomokuExplanation* raw, byte* text, nuint capacity);

        internal Explanation(Writer write, int width, int index)
        {
            GomokuExplanation raw;
            int status = write(&raw, null, 0);
            Outcome = Ending(status, &raw.outcome, width, index);
            var threats = new Threat[raw.threat_count];
            for (int nth = 0; nth < threats.Length; nth++) threats[nth] = new Threat(&raw.threats + nth);
            Threats = threats;
            Text = ReadText((text, capacity) => write(null, text, capacity), status);
        }

        /// <summary>What playing the move gives, with a foul losing.</summary>
        public Outcome Outcome { get; }

        /// <summary>The threats across, down, down-right and down-left, in that order.</summary>
        public IReadOnlyList<Threat> Threats { get; }

        /// <summary>The same in short sentences, one to a line.</summary>
        public string Text { get; }

        /// <summary>The <see cref="Text"/>.</summary>
        public override string ToString() => Text;
    }
}
