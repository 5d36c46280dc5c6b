/** The features that load while home is on show. */

export * as journey from "../features/journey";
export * as match from "../features/match";
export * as more from "../features/more";
export * as players from "../features/players";
export * as safekeeping from "../features/safekeeping";
export * as solo from "../features/solo";
export * as tutorial from "../features/tutorial";
