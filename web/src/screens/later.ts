/** All that the menu can do without. It loads while the menu is already on the screen. */

import "../styles/later.css";

export { measureSeats } from "../board/seat";
export { flyPrizes } from "../widgets/flight";
export { playScreen } from "./play";
export { printPage as print } from "./print";
export { recordsPage as records } from "./records";
export { settingsPage as settings } from "./settings";
