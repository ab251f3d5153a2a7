// Follows Emscripten's script in dist/engine.js, and gives it its WebAssembly.
// The module is inlined because a page opened from file:// or in a sandbox cannot fetch. It is gzipped first,
// because base64 compresses badly and many course servers compress nothing.
{
  const decode = (base64) => {
    if (Uint8Array.fromBase64) return Uint8Array.fromBase64(base64);
    const text = atob(base64);
    const bytes = new Uint8Array(text.length);
    for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
    return bytes;
  };
  const compile = async (base64) => {
    const stream = new Response(decode(base64)).body.pipeThrough(new DecompressionStream("gzip"));
    return WebAssembly.compile(await new Response(stream).arrayBuffer());
  };

  const start = globalThis.createArcade;
  globalThis.createArcade = async (options) => {
    const module = await compile("@PACKED_WASM@");
    let primary;
    const engine = await new Promise((resolve, reject) => {
      const instantiateWasm = (imports, receive) =>
        WebAssembly.instantiate(module, imports)
          .then((instance) => {
            primary = instance.exports;
            receive(instance, module);
          })
          .catch(reject);
      start({ ...options, instantiateWasm }).then(resolve, reject);
    });
    engine.addPart = async (part) => {
      // A cache may hold a part of another build, whose addresses would all be wrong.
      if (part?.edition !== "@EDITION@") throw new Error("A part does not match engine.js.");
      // Each imports from the one before it.
      primary = (await WebAssembly.instantiate(await compile(part.packed), { primary })).exports;
    };
    engine.paytables = JSON.parse(`@PAYTABLES@`);
    return engine;
  };
}
