import type { Connection, ConnectionSendOptions, Query, ResumeOptions, SendResult, Stop } from "../connection";
import type { SessionLimit, TransactionState } from "../results";
import type { InstanceState } from "../snapshot";
import { look } from "./look";
import type { Roster } from "./roster";
import type { Server } from "./server";

/** What a connection needs of its database, which may be out of the instance at any time. */
export interface Access {
  roster(): Roster<InstanceState>;
  use<T>(work: (server: Server) => T): T;
  aside<T>(work: () => T): T;
}

export class BackendConnection implements Connection {
  constructor(
    private readonly access: Access,
    readonly id: number,
  ) {}

  get pid(): number {
    return this.#state.pid;
  }

  get name(): string {
    return this.#state.name;
  }

  get isTerminated(): boolean {
    return this.access.roster().terminated.some(({ id }) => id === this.id);
  }

  get transaction(): TransactionState {
    return this.#state.transaction;
  }

  get stop(): Stop | null {
    return this.#state.stop;
  }

  get canResume(): boolean {
    return this.stop !== null && this.access.use((server) => server.canResume(this.id));
  }

  get isInterrupted(): boolean {
    if (this.stop === null) return false;
    return this.isTerminated || this.access.use((server) => server.instance.signals.for(this.pid) !== "none");
  }

  blockers(): number[] {
    return this.stop ? this.access.use((server) => server.blockers(this.id)) : [];
  }

  send(sql: string, options: ConnectionSendOptions = {}): SendResult {
    return this.access.use((server) => server.send(this.id, sql, options));
  }

  resume(options: ResumeOptions = {}): SendResult {
    return this.access.use((server) => server.resume(this.id, options));
  }

  look<T>(read: (query: Query) => T): T {
    return this.access.aside(() => this.access.use((server) => look(server, this.id, read)));
  }

  expire(setting: SessionLimit["setting"]): void {
    this.access.use((server) => server.terminate(this.id, setting));
  }

  close(): void {
    this.access.use((server) => server.close(this.id));
  }

  get #state(): Pick<Connection, "pid" | "name" | "transaction" | "stop"> {
    const { backends, terminated } = this.access.roster();
    const backend = backends.find(({ connection }) => connection === this.id);
    if (backend) return { ...backend, stop: backend.stopped?.stop ?? null };
    const ended = terminated.find(({ id }) => id === this.id);
    if (!ended) throw new Error(`Connection ${this.id} is closed.`);
    return { ...ended, transaction: "idle" };
  }
}
