import TinyQueue from "tinyqueue";
import { type Limit, type TaskCause, witnesses } from "../causes";
import type { LabSetup } from "../setup";
import type { Pending } from "./agenda";
import type { TaskInstance } from "./task-instance";

interface Ticket {
  instance: TaskInstance;
  priority: number;
  order: number;
  valid: boolean;
  /** The gate at which it waits, once it has been turned away. */
  gate: Gate | null;
}

/** Airflow's order: the highest priority, then the earliest logical date, then the lowest map index. */
function compare(a: Ticket, b: Ticket): number {
  const date = ({ instance }: Ticket) => instance.run.info.logicalDate ?? Number.MAX_SAFE_INTEGER;
  return b.priority - a.priority || date(a) - date(b) || a.instance.mapIndex - b.instance.mapIndex || a.order - b.order;
}

/** One concurrency limit, with the instances that it holds back. They are looked at again only when it has room. */
class Gate {
  used = 0;
  readonly holders = new Set<TaskInstance>();
  readonly waiting = new TinyQueue<Ticket>([], compare);

  constructor(
    readonly limit: Limit,
    public size: number,
  ) {}

  need({ task }: TaskInstance): number {
    return this.limit === "pool" ? task.poolSlots : 1;
  }
}

export interface Dispatcher {
  /** Must leave the instance `running`. */
  start(instance: TaskInstance): void;
  hold(instance: TaskInstance, cause: TaskCause): void;
}

const unlimited = (size: number) => (size < 0 ? Number.POSITIVE_INFINITY : size);
const isPoking = ({ task }: TaskInstance) => task.sensor?.mode === "poke" && !task.sensor.deferrable;

/** Pools and the other limits on how many task instances run at once. */
export class Slots {
  readonly pools: Map<string, number>;
  private readonly gates = new Map<string, Gate>();
  private readonly held = new Map<TaskInstance, { gate: Gate; slots: number }[]>();
  private readonly tickets = new Set<Ticket>();
  /** Where new tickets wait for their first look. */
  private readonly entrance = new Gate("parallelism", Number.POSITIVE_INFINITY);
  private readonly open = new Set<Gate>();
  private readonly parallelism: number;
  private issued = 0;

  constructor(
    pools: Record<string, number>,
    core: Record<string, string>,
    private readonly ties: LabSetup["ties"],
  ) {
    const defaultSlots = Number(core.default_pool_task_slot_count) || 128;
    this.pools = new Map(Object.entries({ default_pool: defaultSlots, ...pools }));
    this.parallelism = Number(core.parallelism) || 32;
  }

  get unsettled(): boolean {
    return this.open.size > 0;
  }

  enqueue(instance: TaskInstance): Pending {
    const order = this.ties === "last" ? -this.issued++ : this.issued++;
    const ticket = { instance, priority: instance.column.node.priority, order, valid: true, gate: null };
    this.tickets.add(ticket);
    this.entrance.waiting.push(ticket);
    this.open.add(this.entrance);
    return {
      cancel: () => {
        ticket.valid = false;
        this.tickets.delete(ticket);
      },
    };
  }

  release(instance: TaskInstance): void {
    for (const { gate, slots } of this.held.get(instance) ?? []) {
      gate.used -= slots;
      gate.holders.delete(instance);
      if (gate.waiting.length > 0) this.open.add(gate);
    }
    this.held.delete(instance);
  }

  /** After a change of a pool's size or of a DAG's limits. */
  reconsider(): void {
    for (const ticket of this.tickets) {
      if (!ticket.gate) continue;
      ticket.instance.pending?.cancel();
      ticket.instance.pending = this.enqueue(ticket.instance);
    }
  }

  /** The instances that wait for a slot which this one holds. */
  starvedBy(holder: TaskInstance): TaskInstance[] {
    const gates = new Set<Gate | null>(this.held.get(holder)?.map(({ gate }) => gate));
    return [...this.tickets].filter(({ gate }) => gates.has(gate)).map(({ instance }) => instance);
  }

  dispatch(dispatcher: Dispatcher): void {
    const turnedAway: [Ticket, Gate][] = [];
    const takenBySensors = new Set<Gate>();
    for (let ticket = this.nextTicket(); ticket; ticket = this.nextTicket()) {
      const { instance } = ticket;
      const gates = this.gatesOf(instance);
      const full = gates.find((gate) => gate.used + gate.need(instance) > gate.size);
      if (full) {
        turnedAway.push([ticket, full]);
        continue;
      }
      dispatcher.start(instance);
      this.held.set(
        instance,
        gates.map((gate) => ({ gate, slots: gate.need(instance) })),
      );
      for (const gate of gates) {
        gate.used += gate.need(instance);
        gate.holders.add(instance);
        if (isPoking(instance) && gate.used >= gate.size) takenBySensors.add(gate);
      }
    }
    for (const [ticket, gate] of turnedAway) {
      gate.waiting.push(ticket);
      if (ticket.gate !== gate) dispatcher.hold(ticket.instance, this.causeOf(ticket.instance, gate));
      ticket.gate = gate;
    }
    // A wait that began behind ordinary tasks has a new reason once sensors have taken their slots.
    for (const gate of takenBySensors) {
      if (![...gate.holders].every(isPoking)) continue;
      for (const { instance, valid } of gate.waiting.data) {
        const { cause } = instance;
        if (!valid || cause?.kind !== "no-slot" || cause.sensors === cause.holders.count) continue;
        dispatcher.hold(instance, this.causeOf(instance, gate));
      }
    }
  }

  private nextTicket(): Ticket | undefined {
    let best: { gate: Gate; ticket: Ticket } | undefined;
    for (const gate of this.open) {
      while (gate.waiting.peek()?.valid === false) gate.waiting.pop();
      const ticket = gate.waiting.peek();
      if (!ticket || gate.used >= gate.size) this.open.delete(gate);
      else if (!best || compare(ticket, best.ticket) < 0) best = { gate, ticket };
    }
    return best?.gate.waiting.pop();
  }

  private gatesOf({ task, run }: TaskInstance): Gate[] {
    const { dagId, runId } = run.info;
    const limits: [Limit, string, number | null][] = [
      ["pool", task.pool, unlimited(this.pools.get(task.pool) ?? 0)],
      ["max_active_tasks", `${dagId} ${runId}`, run.graph.dag.maxActiveTasks],
      ["max_active_tis_per_dag", `${dagId} ${task.taskId}`, task.maxActiveTisPerDag],
      ["max_active_tis_per_dagrun", `${dagId} ${task.taskId} ${runId}`, task.maxActiveTisPerDagrun],
      ["parallelism", "", this.parallelism],
    ];
    return limits.flatMap(([limit, scope, size]) => {
      if (size === null) return [];
      const gate = this.gates.get(`${limit} ${scope}`) ?? new Gate(limit, size);
      this.gates.set(`${limit} ${scope}`, gate);
      gate.size = size;
      return gate;
    });
  }

  private causeOf({ task: { pool, poolSlots } }: TaskInstance, { limit, size, holders }: Gate): TaskCause {
    if (!this.pools.has(pool)) return { kind: "no-such-pool", pool };
    if (limit === "pool" && size > 0 && poolSlots > size)
      return { kind: "pool-too-small", pool, size, needed: poolSlots };
    const all = [...holders];
    return { kind: "no-slot", limit, pool, size, holders: witnesses(all), sensors: all.filter(isPoking).length };
  }
}
