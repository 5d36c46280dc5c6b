/**
 * Decides which script a module is bundled into.
 *
 * Left alone, the bundler makes a tiny script of every module that a rare feature shares with the
 * usual screens, and each visit then fetches all those scripts one by one.
 */

interface ModuleGraph {
  getModuleInfo(id: string): { importers: readonly string[] } | null;
}

const HOME = "/src/main.ts";
const BEYOND_HOME = "/src/app/beyond-home.ts";
const LESSON = "/src/features/lesson/index.ts";
const BLOCKS = "/src/blocks/index.ts";

/** Returns the name of the script for a module, or null to leave the choice to the bundler. */
export function chunkOf(id: string, graph: ModuleGraph): string | null {
  const users = [...usersOf(id, graph)];
  const isUsedBy = (entry: string) => users.some((user) => user.endsWith(entry));
  if (isUsedBy(HOME)) return "index";
  if (!isUsedBy(BEYOND_HOME)) return null;
  // The lessons play while Python downloads, so they must not wait for the usual screens.
  return isUsedBy(LESSON) || isUsedBy(BLOCKS) ? "board" : "beyond-home";
}

/** Returns a module and all the modules that import it statically, however indirectly. */
function usersOf(id: string, graph: ModuleGraph): Set<string> {
  const users = new Set([id]);
  for (const user of users) {
    for (const importer of graph.getModuleInfo(user)?.importers ?? []) users.add(importer);
  }
  return users;
}
