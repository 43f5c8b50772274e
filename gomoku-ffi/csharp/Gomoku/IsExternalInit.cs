#if !NET
namespace System.Runtime.CompilerServices
{
    /// <summary>The compiler needs this type for <c>init</c>, and older frameworks lack it.</summary>
    internal static class IsExternalInit
    {
    }
}
#endif
