import type { Replies, Request } from "./requests";
import type { Problem } from "./view";

/** The name of a request to the engine. */
export type Op = Request["op"];
export type RequestFor<Name extends Op> = Request & { op: Name };
/** The engine's reply. It has only a `problem` if refused, and is empty if the worker died. */
export type Reply<Name extends Op> = Partial<Replies[Name]> & { problem?: Problem };
/** Sends a request to the engine, and resolves with the reply. */
export type Ask = <Name extends Op>(request: RequestFor<Name>) => Promise<Reply<Name>>;
