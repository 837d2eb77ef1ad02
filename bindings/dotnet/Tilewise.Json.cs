// Objects in and out, where there is System.Text.Json.
#if NET8_0_OR_GREATER
using System.Text.Json;
using System.Text.Json.Nodes;
using System.Text.Json.Serialization;
using System.Threading;
using System.Threading.Tasks;

public static partial class Tilewise
{
    static readonly JsonSerializerOptions Names = new()
    {
        PropertyNamingPolicy = JsonNamingPolicy.SnakeCaseLower,
        IncludeFields = true,
        Converters = { new JsonStringEnumConverter(JsonNamingPolicy.SnakeCaseLower) },
    };

    /// <summary>Takes any object or JsonNode, and gives the reply as a T. A member such as MaxHp
    /// stands for "max_hp". With no request, "limits" and "rules/NAME" answer as GET does.</summary>
    public static T Ask<T>(string route, object request = null, ulong memoryLimit = 0,
                           CancellationToken cancellation = default) =>
        JsonSerializer.Deserialize<T>(Call(route, TextOf(request), memoryLimit, cancellation), Names);

    /// <summary>The same on another thread, cancelled as CallAsync is.</summary>
    public static async Task<T> AskAsync<T>(string route, object request = null, ulong memoryLimit = 0,
                                            CancellationToken cancellation = default) =>
        JsonSerializer.Deserialize<T>(
            await CallAsync(route, TextOf(request), memoryLimit, cancellation).ConfigureAwait(false), Names);

    /// <summary>Ask, for a reply with no class of its own.</summary>
    public static JsonObject Ask(string route, object request = null, ulong memoryLimit = 0,
                                 CancellationToken cancellation = default) =>
        Ask<JsonObject>(route, request, memoryLimit, cancellation);

    /// <summary>AskAsync, for a reply with no class of its own.</summary>
    public static Task<JsonObject> AskAsync(string route, object request = null, ulong memoryLimit = 0,
                                            CancellationToken cancellation = default) =>
        AskAsync<JsonObject>(route, request, memoryLimit, cancellation);

    static string TextOf(object request) =>
        request is null or string ? (string)request ?? "" : JsonSerializer.Serialize(request, Names);
}
#endif
