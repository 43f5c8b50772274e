using System;
using System.Runtime.InteropServices;

namespace Gomoku
{
    /// <summary>Owns a native game, and frees it if the host forgets to.</summary>
    internal sealed unsafe class GameHandle : SafeHandle
    {
        private bool isFinalizing;
        private Remains remains;

        public GameHandle(GomokuGame* game) : base(IntPtr.Zero, ownsHandle: true)
        {
            SetHandle((IntPtr)game);
        }

        public override bool IsInvalid => handle == IntPtr.Zero;

        /// <summary>
        /// The game, or null once it is released. Only Play and TryPlay use it, since a lease would make them
        /// several times slower. The caller must keep this handle alive while it uses the pointer.
        /// </summary>
        public GomokuGame* Unleased => (GomokuGame*)handle;

        /// <summary>Keeps the game from being freed, by Dispose or the finalizer, until the lease ends.</summary>
        public Lease Borrow()
        {
            if (IsClosed) throw new ObjectDisposedException(nameof(Game));
            bool isHeld = false;
            DangerousAddRef(ref isHeld);
            return new Lease(this);
        }

        protected override void Dispose(bool disposing)
        {
            isFinalizing = !disposing;
            base.Dispose(disposing);
        }

        protected override bool ReleaseHandle()
        {
            GomokuGame* game = Unleased;
            handle = IntPtr.Zero;
            // An object pool can bring a finalized Game back, and its Play may have read the pointer
            // just now. So the finalizer leaves the freeing to an object that lives as long as the Game.
            if (isFinalizing) remains = new Remains(game);
            else Native.gomoku_game_free(game);
            return true;
        }

        private sealed class Remains
        {
            private readonly GomokuGame* game;

            public Remains(GomokuGame* game) => this.game = game;

            ~Remains() => Native.gomoku_game_free(game);
        }

        public readonly struct Lease : IDisposable
        {
            private readonly GameHandle owner;

            public Lease(GameHandle owner) => this.owner = owner;

            public GomokuGame* Game => (GomokuGame*)owner.handle;

            public void Dispose() => owner.DangerousRelease();
        }
    }
}
