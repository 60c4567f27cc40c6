// The one way to the handler, whether it is a server or a worker.
import { keepFile, keptFile } from "./store.js";
import { say, withoutFlags } from "./words.js";

function workerTransport() {
  const worker = new Worker("worker.js");
  const waiting = new Map();
  let count = 0;
  let failure;
  const stop = (message) => {
    failure = new Error(message);
    waiting.forEach(({ reject }) => reject(failure));
  };
  worker.onerror = (event) => stop(event.message);
  worker.onmessage = ({ data: { id, status, type, body, stopped } }) => {
    if (stopped) stop(stopped);
    waiting.get(id)?.resolve(new Response(body, { status, headers: { "Content-Type": type } }));
    waiting.delete(id);
  };
  return (path, { body, signal }) => new Promise((resolve, reject) => {
    signal?.throwIfAborted();
    if (failure) throw failure;
    const id = ++count;
    waiting.set(id, { resolve, reject });
    worker.postMessage({ id, path, body });
    signal?.addEventListener("abort", () => {
      if (waiting.delete(id)) worker.postMessage({ id, cancel: true });
      reject(signal.reason);
    });
  });
}

const inWorker = document.documentElement.dataset.core === "worker";
const transport = inWorker ? workerTransport() : (path, request) => fetch(path, request);

// post returns the handler's response, or throws its problem: {message, setting, section}.
async function post(name, body, signal) {
  const mostAttempts = 12;
  for (let attempt = 1; ; attempt++) {
    const response = await transport(`api/${name}`, { method: "POST", body, signal }).catch((error) => {
      throw signal?.aborted ? error : new Error(say(inWorker ? "worker_stopped" : "server_stopped", { cause: error.message }));
    });
    if (response.ok) return response;
    const isJSON = response.headers.get("Content-Type") === "application/json";
    const problem = isJSON ? await response.json() : { message: await response.text() };
    // The handler forgets files when it restarts or fills up.
    const file = problem.missing && attempt < mostAttempts && (await keptFile(problem.missing));
    if (!file) throw Object.assign(new Error(), problem, { message: withoutFlags(problem.message), isInput: response.status === 422 });
    await post("file", file, signal);
  }
}

export async function ask(name, question, signal) {
  const answer = await (await post(name, JSON.stringify(question), signal)).json();
  signal?.throwIfAborted();
  return answer;
}

export const fetchDownload = async (draft, what) => (await post("download", JSON.stringify({ draft, what }))).blob();

// upload hands a file to the handler, keeps it for after a reload, and returns its id.
export async function upload(file) {
  const mostMegabytes = 64;
  if (file.size > mostMegabytes << 20) throw new Error(say("too_large", { name: file.name, n: mostMegabytes }));
  const bytes = await file.arrayBuffer();
  const id = await (await post("file", bytes)).json();
  await keepFile(id, bytes);
  return id;
}

// latestOnly returns a source of signals, each of which aborts the one before.
export function latestOnly() {
  let controller;
  return () => {
    controller?.abort();
    return (controller = new AbortController()).signal;
  };
}
