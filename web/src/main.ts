import "./styles/index.css";
import { App } from "./app";

void new App(document.getElementById("app") as HTMLElement).open();
