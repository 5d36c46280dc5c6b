// Takes the place of the page's worker, and passes its requests on. See shared_engine.py.
window.Worker = class extends EventTarget {
  #socket;

  constructor(_address, options) {
    super();
    void options?.type; // The page takes this look as the sign that module workers are supported.
    this.addEventListener("message", (event) => this.onmessage?.(event));
  }

  postMessage(message) {
    if (message.type === "start") this.#connect();
    else if (message.type === "ping") this.#tell({ type: "pong" });
    else this.#socket?.send(JSON.stringify(message));
  }

  terminate() {
    this.#socket?.close();
    this.#socket = undefined;
  }

  #connect() {
    // With this ending, `server.stall("*.wasm")` keeps the engine from starting, as it really would.
    this.#socket = new WebSocket(`ws://${location.host}/ubongo/shared-engine.wasm`);
    this.#socket.onmessage = ({ data }) => this.#tell(JSON.parse(data));
    this.#tell({ type: "progress", fraction: 1 });
  }

  #tell(data) {
    queueMicrotask(() => this.#socket && this.dispatchEvent(new MessageEvent("message", { data })));
  }
};
