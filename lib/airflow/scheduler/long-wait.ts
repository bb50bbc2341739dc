import type { Wait } from "../executor";
import { DAY, SECOND } from "../time";
import type { Pending } from "./agenda";
import type { Cluster } from "./cluster";

/** Every poll is made until one wait has had this many, and the action this many in all. */
const EXACT_PER_WAIT = 100;
const EXACT_PER_ACTION = 2000;
/** After that, each poll stands for this share of those before it. */
const THINNING = 0.05;
/** A thinned wait that has no timeout gives up driving the clock after this long. */
const PATIENCE = 30 * DAY;

export interface Rhythm {
  /** When the next poll is due, and how far apart those after it would be. */
  due: number;
  period: number;
  /** How many there have been. */
  polls: number;
  /** The first poll after this instant is always made. */
  deadline: number | null;
  /** No run waits for it, so it does not keep the clock moving. */
  ambient?: boolean;
}

/**
 * Waits for the next poll of a sensor or a trigger. A week of one-second pokes would take minutes to run, so a very
 * long wait leaves polls out while nothing changes, and goes back to its true rhythm as soon as something does.
 * `poll` is told how many it stands for.
 */
export function nextPoll(
  cluster: Cluster,
  { due, period, polls, deadline, ambient = false }: Rhythm,
  poll: (stride: number) => void,
): Pending {
  cluster.spent.polls += 1;
  const thin = polls > EXACT_PER_WAIT && cluster.spent.polls > EXACT_PER_ACTION;
  const step = Math.max(period, 1);
  const untilDeadline = deadline === null ? Number.POSITIVE_INFINITY : Math.floor((deadline - due) / step) + 1;
  const omitted = thin ? Math.min(Math.ceil(polls * THINNING), untilDeadline) : 0;
  if (omitted <= 0) return cluster.agenda.at(due, () => poll(1), { ambient, patient: !ambient });

  let timer: Pending | undefined;
  const cancel = () => {
    timer?.cancel();
    cluster.dozing.delete(rouse);
  };
  const book = (skip: number) =>
    cluster.agenda.at(
      due + skip * step,
      () => {
        cancel();
        poll(skip + 1);
      },
      { ambient, patient: !ambient },
    );
  const rouse = () => {
    cancel();
    timer = book(Math.max(0, Math.ceil((cluster.now - due) / step)));
  };
  if (deadline !== null || polls * step < PATIENCE) timer = book(omitted);
  cluster.dozing.add(rouse);
  return { cancel };
}

/** How long a trigger waits at this step, in milliseconds. */
export function periodOf(step: Wait): number {
  return Math.max(1, Math.round((step.kind === "sleep" ? step.seconds : step.sensor.pokeInterval) * SECOND));
}
