// Runs the studio's API, compiled to WebAssembly, off the page's thread.
importScripts("wasm_exec.js");

// What cancels each request that is not yet answered.
const running = new Map();

const ready = new Promise((resolve, reject) => {
  self.host = {
    locale: navigator.language,
    ready: resolve,
    breathe(done) {
      // Unlike a timer, a message is never delayed.
      const channel = new MessageChannel();
      channel.port1.onmessage = () => {
        channel.port1.close();
        done(null);
      };
      channel.port2.postMessage(null);
    },
    fetchFont(name, done) {
      download(`fonts/${name}`).then((response) => response.arrayBuffer()).then((face) => done(new Uint8Array(face)), () => done(null));
    },
  };
  start().catch(reject);
});

async function download(path) {
  const response = await fetch(path);
  if (!response.ok) throw new Error(`${path}: ${response.status}`);
  return response;
}

// The program is stored compressed, since many hosts would not compress it.
async function start() {
  const packed = await download("core.bin");
  const program = new Response(packed.body.pipeThrough(new DecompressionStream("gzip")), { headers: { "Content-Type": "application/wasm" } });
  const go = new Go();
  const { instance } = await WebAssembly.instantiateStreaming(program, go.importObject);
  await go.run(instance);
  postMessage({ stopped: "the WebAssembly program ran out of memory or failed" });
}

ready.catch((error) => postMessage({ stopped: error.message }));

onmessage = async ({ data: { id, path, body, cancel } }) => {
  if (cancel) {
    running.get(id)?.();
    return;
  }
  running.set(id, () => running.delete(id));
  const [handle, bytes] = await Promise.all([ready, new Blob([body]).arrayBuffer()]);
  if (!running.has(id)) return;
  const stop = handle(path, new Uint8Array(bytes), (status, type, answer) => {
    running.delete(id);
    postMessage({ id, status, type, body: answer }, [answer.buffer]);
  });
  if (running.has(id)) running.set(id, stop);
};
