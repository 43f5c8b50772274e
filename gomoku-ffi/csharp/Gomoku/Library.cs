using System;
using System.Runtime.InteropServices;

namespace Gomoku
{
    /// <summary>Loads the native library, or says how to get one.</summary>
    internal static class Library
    {
#if UNITY_2021_2_OR_NEWER
        private const string Package = "unity", Phones = "Android, iOS and WebGL";
#else
        private const string Package = "nuget", Phones = "Android";
#endif

        private static bool isLoaded;

        /// <summary>Call this in each constructor and static method, before its first native call.</summary>
        /// <remarks>A static constructor would hide the message inside a <see cref="TypeInitializationException"/>.</remarks>
        public static void Require()
        {
            if (!isLoaded) Load();
        }

        private static void Load()
        {
            try
            {
                Native.gomoku_version();
                isLoaded = true;
            }
            catch (Exception cause) when (cause is DllNotFoundException or BadImageFormatException)
            {
                string processor = RuntimeInformation.ProcessArchitecture.ToString().ToLowerInvariant();
                throw new DllNotFoundException(
                    $"Gomoku has no native library (gomoku_ffi) that loads on {SystemName()} {processor}. "
                    + $"In a clone of gomoku, `python -m tools.packaging {Package}` builds a package for the desktop that you run it on, and for {Phones}. "
                    + "On Linux, `make dist` adds the other desktops. The clone's docs/platforms.md lists every platform that has a library.",
                    cause);
            }
        }

        private static string SystemName()
        {
            // Unity's runtime may give a phone the name of a desktop system.
#if UNITY_ANDROID && !UNITY_EDITOR
            return "Android";
#elif UNITY_TVOS && !UNITY_EDITOR
            return "tvOS";
#else
            bool Is(string system) => RuntimeInformation.IsOSPlatform(OSPlatform.Create(system.ToUpperInvariant()));
            return Is("OSX") ? "macOS" : Array.Find(new[] { "Android", "iOS", "Windows", "Linux" }, Is) ?? RuntimeInformation.OSDescription;
#endif
        }
    }
}
