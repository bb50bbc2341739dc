import { encode } from "../system/bytes";
import { checkSize } from "../system/pipe";

export interface Variable {
  /** A plain variable has its value under the key "0", as Bash treats it. */
  values: Map<string, string>;
  kind: "plain" | "indexed" | "associative";
  /** One past the highest index of an array, once that has been worked out. */
  end?: number;
  exported?: boolean;
  readonly?: boolean;
  integer?: boolean;
}

export const NAME = /^[A-Za-z_]\w*$/;

/** A shell's variables: the global ones, then a scope for each function or command that is running. */
export class Variables {
  constructor(private readonly scopes: Map<string, Variable>[] = [new Map()]) {}

  copy(): Variables {
    const copied = (scope: Map<string, Variable>) =>
      new Map([...scope].map(([name, variable]) => [name, { ...variable, values: new Map(variable.values) }]));
    return new Variables(this.scopes.map(copied));
  }

  find(name: string): Variable | undefined {
    return this.scopeOf(name)?.get(name);
  }

  get(name: string): string | undefined {
    return this.find(name)?.values.get("0");
  }

  /** Finds the variable, or makes it. */
  declare(name: string, where: "visible" | "local" | "global" = "visible"): Variable {
    const scope =
      (where === "local" ? this.scopes.at(-1) : where === "visible" && this.scopeOf(name)) || this.scopes[0];
    const variable = scope?.get(name) ?? { values: new Map(), kind: "plain", exported: this.find(name)?.exported };
    scope?.set(name, variable);
    return variable;
  }

  set(name: string, value: string): Variable {
    checkSize(value.length);
    const variable = this.declare(name);
    variable.values.set("0", value);
    return variable;
  }

  setList(name: string, values: string[]): void {
    Object.assign(this.declare(name), {
      kind: "indexed",
      end: values.length,
      values: new Map(values.map((value, at) => [`${at}`, value])),
    });
  }

  unset(name: string): void {
    const scope = this.scopeOf(name);
    if (scope !== this.scopes[0] && scope === this.scopes.at(-1))
      scope?.set(name, { values: new Map(), kind: "plain" });
    else scope?.delete(name);
  }

  names(): string[] {
    return [...new Set(this.scopes.flatMap((scope) => [...scope.keys()]))];
  }

  /** Equal for equal values. */
  fingerprint(): string {
    return JSON.stringify(this.names().map((name) => [name, ...(this.find(name)?.values ?? [])]));
  }

  environment(): Record<string, string> {
    const entries = this.names().flatMap((name) => {
      const value = this.get(name);
      return value !== undefined && this.find(name)?.exported ? [[name, value] as const] : [];
    });
    return Object.fromEntries(entries);
  }

  async inScope<T>(work: () => Promise<T>): Promise<T> {
    this.scopes.push(new Map());
    try {
      return await work();
    } finally {
      this.scopes.pop();
    }
  }

  private scopeOf(name: string): Map<string, Variable> | undefined {
    return this.scopes.findLast((scope) => scope.has(name));
  }
}

/** An associative array's keys come in the order of Bash's hash table, which scripts' output depends on. */
export function keysOf({ values, kind }: Variable): string[] {
  const keys = [...values.keys()];
  if (kind !== "associative") return keys.sort((one, other) => Number(one) - Number(other));
  return keys.sort((one, other) => bucketOf(one) - bucketOf(other));
}

function bucketOf(key: string): number {
  let hash = 0x811c9dc5;
  for (const byte of encode(key)) hash = Math.imul(hash, 0x01000193) ^ ((byte.charCodeAt(0) << 24) >> 24);
  return hash & 1023;
}
