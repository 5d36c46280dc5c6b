import type { Replies, Request } from "./requests";
import type { Problem } from "./view";

export type Op = Request["op"];
export type RequestFor<Name extends Op> = Request & { op: Name };
/** With only a `problem` if it was refused, and with nothing if its worker died. */
export type Reply<Name extends Op> = Partial<Replies[Name]> & { problem?: Problem };
export type Ask = <Name extends Op>(request: RequestFor<Name>) => Promise<Reply<Name>>;
