// libtilewise from C#. Put libtilewise.so or tilewise.dll where the engine looks for native code.
// Requests and replies are JSON text, for whichever JSON library the game has.
using System;
using System.Runtime.InteropServices;
using System.Text;
using System.Threading;

/// <summary>A refusal. Its message is the problem document.</summary>
public class TilewiseException : Exception
{
    public int Status { get; }

    public TilewiseException(int status, string problem) : base(problem) { Status = status; }
}

public static class Tilewise
{
    /// <summary>Answers as POST /v1/ROUTE does. Any thread may call it.</summary>
    public static string Call(string route, string json = "", ulong memoryLimit = 0,
                              CancellationToken cancellation = default(CancellationToken))
    {
        byte[] body = Encoding.UTF8.GetBytes(json);
        int[] flag = { 0 }; // pinned during the call, so both threads see the one int
        IntPtr reply = IntPtr.Zero;
        try
        {
            int status;
            using (cancellation.Register(() => tilewise_cancel(flag)))
                status = tilewise_call_with(route, body, (UIntPtr)body.Length, out reply,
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

    [DllImport("tilewise")]
    static extern int tilewise_call_with(string route, byte[] json, UIntPtr length,
                                         out IntPtr reply, UIntPtr memoryLimit, int[] cancel);

    [DllImport("tilewise")]
    static extern void tilewise_cancel(int[] cancel);

    [DllImport("tilewise")]
    static extern void tilewise_free(IntPtr reply);
}
