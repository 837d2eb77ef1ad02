// With the NuGet package, or: mcs Example.cs ../../bindings/dotnet/Tilewise.cs && mono Example.exe
using System;
using System.Threading;

static class Example
{
    static void Main()
    {
        Console.Write(Tilewise.Call("bomb/placement", @"{""grid"": [""G..G"", ""#.#.""]}"));

        try
        {
            Tilewise.Call("bomb/placement", @"{""grid"": [""G."", "".é""]}");
        }
        catch (TilewiseException refusal)
        {
            Console.WriteLine($"Refused: {refusal.Code} at {refusal.Pointer}.");
        }

        // A long simulation, cut short: the reply has the games that were played.
        const string battle = @"{""map"": [""....""], ""games"": 100000, ""max_rounds"": 1000,
            ""time_limit_ms"": 30000, ""units"": [
            {""id"": ""a"", ""team"": ""player"", ""x"": 0, ""y"": 0, ""hp"": 999, ""move"": 1,
             ""weapon"": {""type"": ""sword"", ""might"": 1, ""hit"": 50}},
            {""id"": ""b"", ""team"": ""enemy"", ""x"": 1, ""y"": 0, ""hp"": 999, ""move"": 1}]}";
        using (var soon = new CancellationTokenSource(200))
            Console.Write(Tilewise.CallAsync("tactics/simulate", battle, 0, soon.Token).Result);
    }
}
