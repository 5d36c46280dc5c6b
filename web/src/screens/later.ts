/** All that the menu can do without. It loads while the menu is already on the screen. */

import "../styles/later.css";

export { measureSeats } from "../board/seat";
export { comment } from "../play/commentator";
export { flyPrizes } from "../widgets/flight";
export { homeScreenPage as homeScreen } from "./home-screen";
export { teach } from "./lesson";
export { playScreen, shortcut } from "./play";
export { printPage as print } from "./print";
export { recordsPage as records } from "./records";
export { rulesPage as rules } from "./rules";
export { settingsPage as settings } from "./settings";
