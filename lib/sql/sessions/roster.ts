import type { ConnectionSendOptions, ResumeOptions, Stop } from "../connection";
import type { TapeContents } from "../engine/tape";
import type { RoomLeft } from "../result-room";
import type { SessionLimit, TransactionState } from "../results";

/** Why the server ended a connection. */
export type Termination = SessionLimit["setting"] | "pg_terminate_backend";

/**
 * The backends of a database, as plain data that never changes. `M` is a state of the instance, whole or as a patch.
 * A backend outlives its connection: it is cleaned, hidden from pg_stat_activity, and given to the next one.
 */
export interface Roster<M> {
  backends: readonly BackendState<M>[];
  /** The index of the backend whose memory is in the instance. */
  loaded: number;
  /** The connection behind `Database.send`. It opens at its first use. */
  own: number | null;
  nextId: number;
  /** The connections that the server has ended and their clients have not yet closed, with their stops. */
  terminated: readonly { id: number; pid: number; name: string; stop: Stop | null; ending: Termination }[];
}

export interface BackendState<M> {
  pid: number;
  slot: number;
  connection: number | null;
  name: string;
  transaction: TransactionState;
  /** Its own memory and open files. Null while it is loaded, or has a stopped statement. */
  parked: M | null;
  stopped: StoppedStatement<M> | null;
}

/** WebAssembly's stack cannot be saved, so a stopped statement is kept as all that it takes to get there again. */
export interface StoppedStatement<M> {
  start: M;
  /** What was sent between `start` and this statement. */
  before: readonly Sent[];
  sent: Sent;
  recording: TapeContents;
  /** For each earlier stop, the shared memory and files as they were when it went on. */
  resumes: readonly { world: M; options: ResumeOptions }[];
  stop: Stop;
}

export interface Sent {
  sql: string;
  instant: number | null;
  options: Omit<ConnectionSendOptions, "room">;
  room: RoomLeft | undefined;
}

export const EMPTY_ROSTER: Roster<never> = { backends: [], loaded: 0, own: null, nextId: 1, terminated: [] };

/** `convert` is told which states are a parked backend's, whose files mean nothing. */
export function mapRoster<A, B>(roster: Roster<A>, convert: (state: A, isParked: boolean) => B): Roster<B> {
  const backends = roster.backends.map(({ parked, stopped, ...backend }) => ({
    ...backend,
    parked: parked && convert(parked, true),
    stopped: stopped && {
      ...stopped,
      start: convert(stopped.start, false),
      resumes: stopped.resumes.map(({ world, options }) => ({ world: convert(world, false), options })),
    },
  }));
  return { ...roster, backends };
}
