using System;
using System.Runtime.InteropServices;

namespace Gomoku
{
    /// <summary>Owns a native game, and frees it if the host forgets to.</summary>
    internal sealed unsafe class GameHandle : SafeHandle
    {
        public GameHandle(GomokuGame* game) : base(IntPtr.Zero, ownsHandle: true) => SetHandle((IntPtr)game);

        public override bool IsInvalid => handle == IntPtr.Zero;

        /// <summary>Keeps the game from being freed, by Dispose or the finalizer, until the lease ends.</summary>
        public Lease Borrow()
        {
            if (IsClosed) throw new ObjectDisposedException(nameof(Game));
            bool isHeld = false;
            DangerousAddRef(ref isHeld);
            return new Lease(this);
        }

        protected override bool ReleaseHandle()
        {
            Native.gomoku_game_free((GomokuGame*)handle);
            return true;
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
