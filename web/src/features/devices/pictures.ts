import { html } from "lit-html";
import { icon } from "../../widgets/icons";

/** Draws two phones, one showing a code and the other scanning it. The host's phone has a crown. */
export function scanPicture(way: "to-guest" | "to-host") {
  const [host, guest] =
    way === "to-guest" ? (["qr", "camera"] as const) : (["camera", "qr"] as const);
  return html`<span class="hand-over row" aria-hidden="true">
    <span class="phone centred">${icon("crown")}${icon(host)}</span>
    ${icon(way === "to-guest" ? "next" : "back")}
    <span class="phone centred">${icon(guest)}</span>
  </span>`;
}
