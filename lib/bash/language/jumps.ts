export class Return {
  constructor(readonly status: number) {}
}

export class LoopJump {
  constructor(
    readonly kind: "break" | "continue",
    public levels: number,
  ) {}
}

/** A word could not be expanded. Bash drops the rest of the line or, if it `isFatal`, ends. */
export class ExpansionError extends Error {
  constructor(
    message: string,
    readonly isFatal = false,
  ) {
    super(message);
  }
}
