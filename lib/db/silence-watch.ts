/** Work that has waited this long makes us ask whether the server still answers at all. */
const DOUBT_MS = 2000;
/** No request needs this long, so its connection is dead even though new ones work, as after a failover. */
const GIVE_UP_MS = 30_000;

interface Server {
  /** Asks the server something, and is false if that meets with silence. */
  answers(): Promise<boolean>;
  dropConnections(): void;
}

const silence = () => new Error("PostgreSQL is not answering.");

/**
 * A server that hangs, or a network that drops packets, closes no connection, and queries would wait for many minutes.
 * This tells that from a slow query, fails all that is waiting, and refuses more at once until the server answers.
 */
export class SilenceWatch {
  private readonly waiting = new Set<() => void>();
  private state: "answering" | "in-doubt" | "silent" | "ended" = "answering";
  private answered = 0;

  constructor(private readonly server: Server) {}

  run<T>(work: () => Promise<T>): Promise<T> {
    if (this.state === "silent") return Promise.reject(silence());
    return new Promise((resolve, reject) => {
      const doubt = setInterval(() => this.check(), DOUBT_MS);
      const limit = setTimeout(() => this.giveUp(), GIVE_UP_MS);
      const forget = () => {
        clearInterval(doubt);
        clearTimeout(limit);
        this.waiting.delete(fail);
      };
      const fail = () => {
        forget();
        reject(silence());
      };
      this.waiting.add(fail);
      work()
        .finally(forget)
        .then((value) => {
          this.answered++;
          resolve(value);
        }, reject);
    });
  }

  end(): void {
    this.state = "ended";
  }

  private async check(): Promise<void> {
    if (this.state === "answering") await this.probe("in-doubt");
  }

  private async probe(meanwhile: "in-doubt" | "silent"): Promise<void> {
    this.state = meanwhile;
    const before = this.answered;
    // A full pooler keeps the question waiting, while the connections that we hold go on working.
    const answers = (await this.server.answers()) || this.answered > before;
    if (!answers) this.giveUp();
    if (this.state !== meanwhile) return;
    if (answers) this.state = "answering";
    else void this.probe("silent");
  }

  private giveUp(): void {
    for (const fail of this.waiting) fail();
    this.server.dropConnections();
  }
}
