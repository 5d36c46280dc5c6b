/** Runs the site's own worker, and feeds it the requests of many pages. See shared_engine.py. */

// The site's worker holds one Bridge. Before each request, that Bridge gets the asking page's state.
const SWITCH_TO_PAGE = `
from collections import defaultdict
from ubongo.bridge.entry import Bridge, handle

bridges = defaultdict(Bridge)

def switch_to_page(number):
    handle.__self__.__dict__ = vars(bridges[number])

switch_to_page
`;

// The site's worker keeps Pyodide to itself, so we note the interpreter as it is being created.
let createModule;
let internals;
Object.defineProperty(self, "_createPyodideModule", {
  set(create) {
    createModule = (settings) => {
      internals = settings.API;
      return create(settings);
    };
  },
  get: () => createModule,
});

function tellSiteWorker(data) {
  dispatchEvent(new MessageEvent("message", { data }));
}

function serveRequests() {
  const switchToPage = internals.public_api.runPython(SWITCH_TO_PAGE);
  const socket = new WebSocket(`ws://${location.host}/ubongo/socket`);
  socket.onmessage = ({ data }) => {
    const [page, request] = JSON.parse(data);
    let lastMessage;
    self.postMessage = (message) => {
      lastMessage = message;
    };
    switchToPage(page);
    tellSiteWorker(request);
    socket.send(JSON.stringify(lastMessage));
  };
}

const tellPage = postMessage.bind(self);
self.postMessage = (message) => {
  if (message.type === "ready") serveRequests();
  tellPage(message);
};
await import(`./${self.name}`);
tellSiteWorker({ type: "start", isIpad: false });
