// Checks the NuGet package. It plays the battle of ../battle.js, and prints the referee's replies.
using System.Text.Json.Nodes;

static JsonObject Over(JsonObject under, JsonNode? fields)
{
    var both = under.DeepClone().AsObject();
    foreach (var (key, value) in fields!.AsObject()) both[key] = value?.DeepClone();
    return both;
}

static async Task<T> Thrown<T>(Task task) where T : Exception
{
    try { await task; }
    catch (T error) { return error; }
    throw new Exception($"No {typeof(T)} was thrown.");
}

static void Check(bool holds, string what)
{
    if (!holds) throw new Exception(what);
}

var position = JsonNode.Parse(File.ReadAllText(args[0]))!.AsObject();
var players = JsonNode.Parse("""{"policies": {"enemy": "greedy"}, "seed": 7, "actions": []}""")!;
for (int step = 0; step < 100; step++)
{
    var reply = await Tilewise.AskAsync("tactics/play", Over(position, players));
    Console.WriteLine(reply.ToJsonString());
    if ((bool)reply["over"]!) break;
    position = Over(position, reply["state"]);
    var turn = Tilewise.Ask("tactics/ai-turn", Over(position, new JsonObject { ["policy"] = "greedy" }));
    players["actions"] = new JsonArray(turn["actions"]![0]!.DeepClone());
}

var sword = new { Type = "sword", Might = 5, Hit = 50 };
var odds = await Tilewise.AskAsync<Odds>("tactics/combat",
    new { Attacker = new { Hp = 6, MaxHp = 9, Weapon = sword }, Defender = new { Hp = 3, Luck = (int?)null } });
Check(odds.KillProbability == 0.5, "Members stand for fields.");
Check((int)Tilewise.Ask("limits")["units"]! > 0, "A lookup takes no request.");

var refusal = await Thrown<TilewiseException>(Tilewise.CallAsync("bomb/plan", """{"grid": ["G."], "é\"\\": 1}"""));
Check((refusal.Status, refusal.Code, refusal.Pointer) == (422, "invalid_request", "/é\"\\"), refusal.Message);
await Thrown<ArgumentException>(Tilewise.AskAsync("bomb/plan", new { Radius = double.NaN }));
await Thrown<OperationCanceledException>(Tilewise.AskAsync("limits", cancellation: new(true)));

using var soon = new CancellationTokenSource(200);
var series = Over(JsonNode.Parse(File.ReadAllText(args[0]))!.AsObject(), JsonNode.Parse(
    """{"games": 100000, "time_limit_ms": 30000, "policies": {"player": "search"}}"""));
Check(!(bool)(await Tilewise.AskAsync("tactics/simulate", series, 0, soon.Token))["complete"]!, "It is cut short.");

record Odds(double KillProbability);
