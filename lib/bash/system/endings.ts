/** Ends the shell or subshell that is running. */
export class Exit {
  constructor(readonly status: number) {}
}

/** Fails one command, with this message after its name. */
export class CommandError extends Error {
  constructor(
    message: string,
    readonly status = 1,
  ) {
    super(message);
  }
}

/** Ends the whole script, where a real one would go on in a way that the simulator cannot. */
export class Unsupported extends Error {}

export function refuse(what: string, advice = ""): never {
  throw new Unsupported(`${what} is not supported in this simulator. ${advice}`.trim());
}

export class Crash extends Error {}

export class Endless extends Error {}
