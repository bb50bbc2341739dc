import type { Environment } from "../executor";
import type { ConnectionInfo, Json } from "../host";
import type { ConnectionSetup, LabSetup } from "../setup";

let last: { key: string; environment: Environment } | undefined;

/** Equal setups in a row share one object, since the executor caches its work by that object's identity. */
export function environmentOf({ modules = {}, config = {} }: LabSetup): Environment {
  const key = JSON.stringify([modules, config]);
  if (last?.key === key) return last.environment;
  const sections = new Map<string, Record<string, string>>();
  for (const [name, value] of Object.entries(config)) {
    const [section = "", option = ""] = name.toLowerCase().split(".");
    const text = value === true ? "True" : value === false ? "False" : String(value);
    sections.set(section, { ...sections.get(section), [option]: text });
  }
  const files = Object.entries(modules).map(([name, source]) => ({ name, source }));
  last = { key, environment: { modules: files, config: Object.fromEntries(sections) } };
  return last.environment;
}

/** Text as it is, and anything else as JSON. */
export function storedText(value: Json): string {
  return typeof value === "string" ? value : JSON.stringify(value);
}

export function variablesOf({ variables = {} }: LabSetup): Map<string, string> {
  return new Map(Object.entries(variables).map(([key, value]) => [key, storedText(value)]));
}

export const DEFAULT_CONNECTIONS: Record<"warehouse" | "aws_default" | "fs_default", ConnectionSetup> = {
  warehouse: { type: "postgres", host: "localhost", schema: "warehouse", login: "postgres", port: 5432 },
  aws_default: { type: "aws" },
  fs_default: { type: "fs", extra: { path: "/" } },
};

export function connectionOf(setup: LabSetup, connId: string): ConnectionInfo | null {
  const found = new Map(Object.entries({ ...DEFAULT_CONNECTIONS, ...setup.connections })).get(connId);
  if (!found) return null;
  const { type, ...rest } = found;
  return { connType: type, ...rest };
}
