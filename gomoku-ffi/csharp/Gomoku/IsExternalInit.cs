#if NET
// A program that was built against the netstandard assembly looks for the type here.
[assembly: System.Runtime.CompilerServices.TypeForwardedTo(typeof(System.Runtime.CompilerServices.IsExternalInit))]
#else
namespace System.Runtime.CompilerServices
{
    /// <summary>The compiler needs this type for <c>init</c>, and older frameworks lack it.</summary>
    internal static class IsExternalInit
    {
    }
}
#endif
