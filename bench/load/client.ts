/** What all the clients of one run saw. */
export class Tally {
  readonly milliseconds = new Map<string, number[]>();
  readonly errors: string[] = [];

  async time<T>(what: string, work: () => Promise<T>): Promise<T> {
    const start = performance.now();
    const result = await work();
    const times = this.milliseconds.get(what) ?? [];
    this.milliseconds.set(what, times);
    times.push(performance.now() - start);
    return result;
  }
}

const password = "a password for the load test";

/** One browser's requests, with its cookies, or a program's, with its token. */
export class Client {
  private readonly cookies = new Map<string, string>();

  constructor(
    private readonly url: string,
    private readonly tally: Tally,
    private readonly token?: string,
  ) {}

  /** Returns the account's id. */
  async signUp(email: string): Promise<string> {
    return (await this.call<{ id: string }>("sign up", "POST", "/api/account", { name: "Student", email, password }))
      .id;
  }

  async signIn(email: string): Promise<void> {
    const { csrfToken } = await this.call<{ csrfToken: string }>("sign-in token", "GET", "/api/auth/csrf");
    await this.send("sign in", "POST", "/api/auth/callback/credentials", { email, password, csrfToken, json: "true" });
  }

  async call<Answer>(what: string, method: string, path: string, body?: object): Promise<Answer> {
    return JSON.parse(await this.send(what, method, path, body));
  }

  send(what: string, method: string, path: string, body?: object): Promise<string> {
    const headers = {
      "content-type": "application/json",
      cookie: [...this.cookies.values()].join("; "),
      ...(this.token && { authorization: `Bearer ${this.token}` }),
    };
    const request = { method, headers, body: body && JSON.stringify(body) };
    return this.tally.time(what, async () => {
      const response = await fetch(this.url + path, request);
      const text = await response.text();
      if (!response.ok) throw new Error(`${what}: ${response.status} ${text.slice(0, 200)}`);
      for (const [cookie = ""] of response.headers.getSetCookie().map((header) => header.split(";"))) {
        this.cookies.set(cookie.slice(0, cookie.indexOf("=")), cookie);
      }
      return text;
    });
  }
}
