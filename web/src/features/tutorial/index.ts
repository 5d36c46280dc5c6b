/** The illustrated rules. */

import "./styles.css";
import "./words";
import type { Pages } from "../../shell/feature";
import { rulesPage } from "./rules";

export const pages: Pages = {
  rules: ({ router }, page) =>
    rulesPage({ ...page, teach: (subject) => router.open({ page: "lesson", subject }) }),
};
