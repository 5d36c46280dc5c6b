import { Engine } from "../../../../web/src/engine/client";

window.statuses = [];
window.engine = new Engine((status) => {
  window.statuses.push(status);
  document.documentElement.dataset.status = status.reason ?? status.state;
  document.documentElement.dataset.progress = status.progress;
  document.documentElement.dataset.engine = status.state;
});
window.engine.start();
