// libtilewise from C#, with JSON as text. This file needs no other, so Unity and Mono can take a copy.
using System;
using System.Runtime.InteropServices;
using System.Text;
using System.Text.RegularExpressions;
using System.Threading;
using System.Threading.Tasks;

/// <summary>A refusal. Its message is the problem document, as JSON.</summary>
public class TilewiseException : Exception
{
    /// <summary>The HTTP status.</summary>
    public int Status { get; }

    /// <summary>What to branch on, such as "invalid_request".</summary>
    public string Code => Field("code");

    /// <summary>A JSON Pointer to the value at fault, or null.</summary>
    public string Pointer => Field("pointer");

    /// <summary>The cause, for people to read.</summary>
    public string Detail => Field("detail");

    /// <summary>From a reply's status and text.</summary>
    public TilewiseException(int status, string problem) : base(problem) { Status = status; }

    // Unity has no System.Text.Json. The library writes no blanks, and only escapes that Regex knows.
    string Field(string name)
    {
        Match found = Regex.Match(Message, "[{,]\"" + name + @""":""((?:[^""\\]|\\.)*)""");
        return found.Success ? Regex.Unescape(found.Groups[1].Value) : null;
    }
}

/// <summary>Exact answers for grid games. Any number of threads may call at once.</summary>
public static partial class Tilewise
{
    /// <summary>Answers as POST /v1/ROUTE does, or throws a TilewiseException. With no JSON, "limits"
    /// and "rules/NAME" answer as GET does. A memory limit of 0 bytes means 512 MiB.</summary>
    public static string Call(string route, string json = "", ulong memoryLimit = 0,
                              CancellationToken cancellation = default(CancellationToken))
    {
        if (route.Contains("\0")) throw new ArgumentException("A route has no NUL in it.");
        byte[] name = Encoding.UTF8.GetBytes(route + "\0");
        byte[] body = Encoding.UTF8.GetBytes(json);
        int[] flag = { 0 }; // pinned during the call, so both threads see the one int
        IntPtr reply = IntPtr.Zero;
        try
        {
            int status;
            using (cancellation.Register(() => tilewise_cancel(flag)))
                status = tilewise_call_with(name, body, (UIntPtr)body.Length, out reply,
                                            (UIntPtr)memoryLimit, flag);
            string text = Marshal.PtrToStringUTF8(reply);
            if (status != 200) throw new TilewiseException(status, text);
            return text;
        }
        finally
        {
            tilewise_free(reply);
        }
    }

    /// <summary>The same on another thread. If cancelled, a route with partial answers gives what it
    /// has, and any other ends in an OperationCanceledException.</summary>
    public static async Task<string> CallAsync(string route, string json = "", ulong memoryLimit = 0,
                                               CancellationToken cancellation = default(CancellationToken))
    {
        try
        {
            return await Task.Run(() => Call(route, json, memoryLimit, cancellation), cancellation)
                .ConfigureAwait(false);
        }
        catch (TilewiseException refusal) when (refusal.Status == 503 && cancellation.IsCancellationRequested)
        {
            throw new OperationCanceledException(cancellation);
        }
    }

    [DllImport("tilewise")]
    static extern int tilewise_call_with(byte[] route, byte[] json, UIntPtr length,
                                         out IntPtr reply, UIntPtr memoryLimit, int[] cancel);

    [DllImport("tilewise")]
    static extern void tilewise_cancel(int[] cancel);

    [DllImport("tilewise")]
    static extern void tilewise_free(IntPtr reply);
}
