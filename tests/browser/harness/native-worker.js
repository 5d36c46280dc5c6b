// Stands in for the site's worker, and asks the test's server. See native.py.
const id = crypto.randomUUID();

async function start() {
  postMessage({ type: "progress", fraction: 0 });
  await (await fetch("../native.wasm")).blob(); // so that stalling `*.wasm` holds either engine back
  postMessage({ type: "progress", fraction: 1 });
  postMessage({ type: "ready" });
}

// Synchronous, as Python is: no later message is heard before this one has its answer.
function answer(text) {
  postMessage({ type: "working" });
  const request = new XMLHttpRequest();
  request.open("POST", "../engine", false);
  request.send(JSON.stringify([id, text]));
  postMessage(JSON.parse(request.responseText));
}

addEventListener("message", ({ data }) => {
  if (data.type === "ask") answer(data.text);
  else if (data.type === "ping") postMessage({ type: "pong" });
  else start().catch(() => postMessage({ type: "failed", reason: "download" }));
});
