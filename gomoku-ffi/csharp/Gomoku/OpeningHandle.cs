namespace Gomoku
{
    /// <summary>Owns a native opening, and frees it when it is collected.</summary>
    internal sealed unsafe class OpeningHandle
    {
        public delegate int Call(GomokuOpening* opening);

        private GomokuOpening* opening;

        public OpeningHandle(GomokuOpening* opening) => this.opening = opening;

        ~OpeningHandle()
        {
            lock (this)
            {
                Native.gomoku_opening_free(opening);
                // An object pool can bring a finalized object back. The library then refuses this null.
                opening = null;
            }
        }

        /// <summary>The lock keeps the finalizer, and any other thread, away until the call returns.</summary>
        public int Lend(Call call)
        {
            lock (this) return call(opening);
        }
    }
}
