// The types of release 1.0, whose assembly was called Gomoku. Programs built against it look for them here.
using System.Runtime.CompilerServices;
using Gomoku;

[assembly: TypeForwardedTo(typeof(AxisOrder))]
[assembly: TypeForwardedTo(typeof(CellCodes))]
[assembly: TypeForwardedTo(typeof(FoulPolicy))]
[assembly: TypeForwardedTo(typeof(Game))]
[assembly: TypeForwardedTo(typeof(IllegalMoveException))]
[assembly: TypeForwardedTo(typeof(Line))]
[assembly: TypeForwardedTo(typeof(LineCell))]
[assembly: TypeForwardedTo(typeof(Outcome))]
[assembly: TypeForwardedTo(typeof(Reason))]
[assembly: TypeForwardedTo(typeof(Referee))]
[assembly: TypeForwardedTo(typeof(Rule))]
[assembly: TypeForwardedTo(typeof(Stone))]
[assembly: TypeForwardedTo(typeof(Symmetry))]
[assembly: TypeForwardedTo(typeof(Verdict))]
