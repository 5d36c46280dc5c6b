/** All that a page with blocks needs. `play/block-code.ts` fetches this module on demand. */

import "./styles.css";
import "../text/blocks";
import "./seat";

export { LESSON } from "../engine/block-lesson-script";
export { example } from "./example";
export { fitPicture } from "./fit";
export { hintPainter } from "./hint-pictures";
export { blocksPicture } from "./picture";
export { showpiece, solvingSteps } from "./showpieces";
