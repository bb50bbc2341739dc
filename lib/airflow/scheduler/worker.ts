import { HostRefusal } from "@/lib/python/host";
import { type Failure, witnesses } from "../causes";
import type { Process, TryOutcome, TryRequest, Wake } from "../executor";
import { createHost } from "../host-calls/create-host";
import type { SensorSettings } from "../serialized-dag";
import { SECOND } from "../time";
import { END_OF_TIME, PATIENT, type Pending } from "./agenda";
import { beginAttempt, DEFAULT_DURATION, durationOf, pythonFault } from "./attempt";
import { pokeInterval, pythonDate } from "./backoff";
import type { Cluster } from "./cluster";
import { MAX_SLEEPS } from "./limits";
import { nextPoll } from "./long-wait";
import type { Attempt, TaskInstance } from "./task-instance";
import { setState } from "./transitions";
import { endOfWork } from "./try-outcome";

/** Milliseconds. With none, a sensor that backs off would wait 0 s for ever at its timeout. */
const POKE_TIME = 10;
/** A try that sleeps more often than this is taken to be polling, so it waits for a paused one to go on. */
const SLEEPS_OF_WORK = 20;

export function startWork(cluster: Cluster, instance: TaskInstance): void {
  const resumes = Boolean(instance.attempt);
  instance.attempt ??= beginAttempt(cluster, instance);
  const duration = resumes ? DEFAULT_DURATION : durationOf(cluster, instance, instance.attempt);
  setState(cluster, instance, "running", { kind: "started", pool: instance.task.pool, slots: instance.task.poolSlots });
  instance.pending = new Worker(cluster, instance, instance.attempt, duration);
}

/**
 * One process of a try, from taking a slot to giving it back. The code runs at the start of the try's last second,
 * so that the work of a long task is not visible early. Processes that start together are a millisecond apart, since
 * real ones never read the same `now()`, and run ids and logical dates are made from it.
 */
class Worker implements Pending {
  private process: Process<TryOutcome> | null = null;
  private timer: Pending;
  private readonly startedAt: number;
  private readonly tail: number;
  /** When `execution_timeout` strikes. It does so once, so a task that catches it may go on. */
  private deadline: number;
  private pokingSince: number;
  private sleeps = 0;
  private failure: Failure | null = null;
  private sensorDeadline: number | null = null;
  private closeConnections = () => {};
  private interruptSql = () => false;

  constructor(
    private readonly cluster: Cluster,
    private readonly instance: TaskInstance,
    private readonly attempt: Attempt,
    duration: number,
  ) {
    const lastPart = Math.min(duration, DEFAULT_DURATION);
    const stagger = Math.min(cluster.agenda.turn(), lastPart - 1);
    this.startedAt = cluster.now;
    this.tail = lastPart - stagger;
    this.deadline = this.startedAt + stagger + (instance.task.executionTimeout || Number.POSITIVE_INFINITY) * SECOND;
    this.pokingSince = this.startedAt + duration - this.tail;
    const overruns = duration > DEFAULT_DURATION && this.startedAt + duration > this.deadline;
    this.timer = cluster.agenda.at(overruns ? this.deadline : this.pokingSince, () => this.launch(overruns));
  }

  cancel(): void {
    this.timer.cancel();
    if (this.process) this.cluster.kill(this.process);
    this.process = null;
    this.closeConnections();
  }

  private launch(overran: boolean): void {
    const { cluster, instance, attempt } = this;
    const { run, taskId, mapIndex, tryNumber, maxTries } = instance;
    const { host, close, interrupt } = createHost(cluster, {
      run,
      instance,
      attempt,
      skipAhead: (seconds) => this.skipAhead(seconds),
      quietUntil: () => this.quietUntil(),
      answered: (pausedFor) => this.answered(pausedFor),
    });
    this.closeConnections = close;
    this.interruptSql = interrupt;
    if (overran) this.noteTimeout();
    const request: TryRequest = {
      file: run.dag.version.file,
      environment: cluster.environment,
      run: run.snapshot,
      assetEvents: run.assetEvents,
      taskId,
      mapIndex,
      tryNumber,
      maxTries,
      startDate: attempt.startedAt,
      rescheduleCount: attempt.reschedules,
      staleXcomKeys: attempt.resume ? [] : [...instance.xcoms.keys()],
      resume: attempt.resume,
      fault: overran ? TIMED_OUT : pythonFault(attempt.fault),
    };
    if (attempt.resume?.result.kind === "timeout") {
      this.failure = { kind: "sensor-timeout", seconds: attempt.resume.deferral.timeout ?? 0, starved: witnesses([]) };
    }
    attempt.resume = undefined;
    this.process = cluster.executor.startTry(request, host);
    this.advance();
  }

  private advance(wake?: Wake): void {
    const { cluster, instance, process } = this;
    const step = process && cluster.asTask(instance.taskId, () => process.advance(wake));
    if (!step) return;
    cluster.tables.flush();
    if (step.kind === "call") this.awaitAnswer();
    else if (step.kind === "sleep") this.wakeAt(cluster.now + step.seconds * SECOND);
    else if (step.kind === "poke") this.afterPoke(step.sensor);
    else {
      this.process = null;
      this.closeConnections();
      if (step.kind === "failed") cluster.report(instance, { kind: "error", error: step.error });
      if (step.kind === "failed" && step.error.refused) cluster.spent.refusals += 1;
      const { attempt, failure, startedAt, sensorDeadline } = this;
      const finish = () => endOfWork(cluster, instance, step, { attempt, failure, startedAt, sensorDeadline });
      this.timer = cluster.agenda.at(cluster.now + this.tail, finish);
    }
  }

  private wakeAt(instant: number, wake?: Wake): void {
    const timesOut = instant > this.deadline;
    const goOn = () => (timesOut ? this.timeOut() : this.advance(wake));
    const patient = timesOut || this.sleeps > SLEEPS_OF_WORK;
    this.timer = this.cluster.agenda.at(Math.min(instant, this.deadline), goOn, { patient });
  }

  private awaitAnswer(): void {
    if (!Number.isFinite(this.deadline)) return;
    this.timer = this.cluster.agenda.at(this.deadline, () => this.interruptSql() && this.timeOut(), PATIENT);
  }

  private answered(pausedFor: number): void {
    this.timer.cancel();
    this.deadline += pausedFor;
    if (this.cluster.now > this.deadline) this.timeOut();
    else this.advance();
  }

  private timeOut(): void {
    this.noteTimeout();
    this.advance({ kind: "execution-timeout" });
  }

  private noteTimeout(): void {
    this.failure = { kind: "execution-timeout", seconds: this.instance.task.executionTimeout ?? 0 };
    this.deadline = Number.POSITIVE_INFINITY;
  }

  /** As in Airflow, the timeout is checked after each poke, never between two. */
  private afterPoke(sensor: SensorSettings): void {
    const { cluster, instance, attempt } = this;
    const reschedules = sensor.mode === "reschedule";
    if (reschedules) attempt.firstPokeAt ??= this.pokingSince;
    const since = attempt.firstPokeAt ?? this.pokingSince;
    const poked = cluster.now + POKE_TIME;
    const elapsed = (poked - since) / SECOND;
    if (elapsed > sensor.timeout) {
      this.failure = {
        kind: "sensor-timeout",
        seconds: sensor.timeout,
        starved: witnesses(cluster.slots.starvedBy(instance)),
      };
      this.wakeAt(poked, { kind: "sensor-timeout", elapsed });
      return;
    }
    if (!reschedules) attempt.polls += attempt.stride;
    const startedAt = reschedules ? pythonDate(since) : `${Math.floor(since / SECOND)}.0`;
    const progress = {
      dagId: instance.run.info.dagId,
      taskId: instance.taskId,
      startedAt,
      elapsed,
      pokes: attempt.polls,
    };
    const due = poked + Math.max(0, Math.round(pokeInterval(sensor, progress) * SECOND));
    this.sensorDeadline = since + sensor.timeout * SECOND - POKE_TIME;
    if (reschedules) this.advance({ kind: "reschedule", at: Math.min(due, END_OF_TIME) });
    else if (due > this.deadline) this.wakeAt(due);
    else {
      const period = due - cluster.now;
      const deadline = Math.min(this.sensorDeadline, this.deadline - period);
      this.timer = nextPoll(cluster, { due, period, polls: attempt.polls, deadline }, (stride) => {
        attempt.stride = stride;
        this.advance();
      });
    }
  }

  /** A sleep during which nothing else can happen needs no stop and replay. */
  private skipAhead(seconds: number): boolean {
    const { cluster } = this;
    const until = cluster.now + Math.round(seconds * SECOND);
    if (++this.sleeps > MAX_SLEEPS || Math.min(until, this.deadline) >= END_OF_TIME) {
      throw new HostRefusal(
        `This task seems to wait for ever. The lab allows a try ${MAX_SLEEPS} sleeps, up to the year 9999.`,
      );
    }
    if (until > this.quietUntil()) return false;
    cluster.tables.flush();
    cluster.agenda.now = until;
    return true;
  }

  /** The last instant to which the clock can move with nothing else happening on the way. */
  private quietUntil(): number {
    const { cluster } = this;
    if (cluster.unsettled || cluster.paused.size > 0) return cluster.now - 1;
    const mayPassHorizon = cluster.waits && cluster.awaited.has(this.instance.run);
    return Math.min(cluster.agenda.nextAt - 1, this.deadline, mayPassHorizon ? END_OF_TIME : cluster.horizon);
  }
}

const TIMED_OUT = { when: "before", effect: "fail", message: "The task ran past its execution_timeout." } as const;
