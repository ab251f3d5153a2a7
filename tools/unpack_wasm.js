// Follows Emscripten's script in dist/engine.js, and gives it its WebAssembly.
// The module is inlined because a page opened from file:// or in a sandbox cannot fetch. It is gzipped first,
// because base64 compresses badly and many course servers compress nothing.
{
  const start = globalThis.createArcade;
  globalThis.createArcade = async (options = {}) => {
    const text = atob("@PACKED_WASM@");
    const packed = new Uint8Array(text.length);
    for (let i = 0; i < text.length; i++) packed[i] = text.charCodeAt(i);
    const stream = new Response(packed).body.pipeThrough(new DecompressionStream("gzip"));
    options.wasmBinary = await new Response(stream).arrayBuffer();
    return start(options);
  };
}
