// Prints the public interface of the Gomoku namespace, a member to a line, for tools/api/pin.py.
using System;
using System.Linq;
using System.Reflection;

const BindingFlags Declared = BindingFlags.Public | BindingFlags.Instance | BindingFlags.Static | BindingFlags.DeclaredOnly;

foreach (Type type in typeof(Gomoku.Game).Assembly.GetExportedTypes())
{
    Console.WriteLine($"{type}: {(type.IsEnum ? Enum.GetUnderlyingType(type) : type.BaseType)}");
    foreach (Type contract in type.IsEnum ? Type.EmptyTypes : type.GetInterfaces()) Console.WriteLine($"{type}: {contract}");
    foreach (MemberInfo member in type.GetMembers(Declared))
    {
        if (member is FieldInfo { IsLiteral: true } constant)
        {
            Console.WriteLine($"{type}.{constant.Name} = {constant.GetRawConstantValue()}");
        }
        else if (member is MethodBase method)
        {
            string parameters = string.Join(", ", method.GetParameters().Select(Describe));
            string kind = method.IsStatic ? "static " : "";
            Console.WriteLine($"{type}.{method.Name}({parameters}): {kind}{(method as MethodInfo)?.ReturnType ?? type}");
        }
    }
}

static string Describe(ParameterInfo parameter) =>
    $"{parameter.ParameterType} {parameter.Name}{(parameter.HasDefaultValue ? $" = {parameter.DefaultValue ?? "null"}" : "")}";
