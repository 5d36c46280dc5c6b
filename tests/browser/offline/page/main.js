import { Offline } from "../../../../web/src/platform/offline";

const { dataset } = document.documentElement;
dataset.edition = import.meta.env.VITE_EDITION;

window.lateEdition = async () => (await import("./late.js")).edition;
window.offline = new Offline(() => {
  dataset.offline = window.offline.ready ? "ready" : "no";
  dataset.update = window.offline.updateWaiting;
});
