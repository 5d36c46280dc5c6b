import "./app/early.css";
import { App } from "./app/app";
import { isFramed } from "./platform/host-page";
import { tolerateTranslators } from "./platform/translator";

const fallback = document.getElementById("fallback") as HTMLElement;

// A sandboxed frame without allow-same-origin has no origin, and so can start no worker.
if (origin === "null") {
  fallback.classList.add("now");
} else {
  fallback.remove();
  document.documentElement.classList.toggle("framed", isFramed);
  tolerateTranslators();
  void new App(document.getElementById("app") as HTMLElement).open();
}
