/** What a lab must know of a wheel to tell whether it needs it. */
export interface WheelEntry {
  /** The distribution's name, as `plainName` spells it. */
  name: string;
  /** What can be imported from it, without dots. */
  modules: string[];
  /** The course's other wheels that it requires or imports. */
  needs: string[];
}

/** By path, each as a string of one character a byte. */
export type WheelFiles = Record<string, string>;

export function plainName(distribution: string): string {
  return distribution.replace(/[-_.]+/g, "-").toLowerCase();
}

/** A statement may also begin inside a string, as after `python -c`. */
const IMPORT = /(?:^|[;:"'])[ \t]*(?:from[ \t]+(\w+)[\w.]*[ \t]+import\b|import[ \t]+((?:[\w., \t]|\\\r?\n)+))/gm;
const BY_NAME = /\b(?:import_module|__import__|find_spec|version|files|get_data)\(\s*["']([\w.-]+)/g;
/** A whole string such as `package.Class`, which a setting gives. */
const DOTTED_NAME = /^(\w+)(?:\.\w+)+$/;

/** The modules that some code imports, and the modules or distributions that it asks for by a literal name. */
export function namesImported(code: string): string[] {
  const imported = [...code.replace(/^\ufeff/, "").matchAll(IMPORT)].flatMap(([, from, list = ""]) =>
    from ? [from] : list.split(",").flatMap((item) => /\w+/.exec(item) ?? []),
  );
  const named = [...code.matchAll(BY_NAME)].flatMap(([, name = ""]) => [name, name.replace(/\..*/, "")]);
  return [...imported, ...named, ...(DOTTED_NAME.exec(code)?.slice(1) ?? [])];
}

function textsIn(value: unknown): string[] {
  if (typeof value === "string") return [value];
  return typeof value === "object" && value !== null ? Object.values(value).flatMap(textsIn) : [];
}

/** The wheels that any text inside `code` imports, with those that they need. */
export function wheelsFor<Wheel extends WheelEntry>(wheels: readonly Wheel[], code: unknown): Wheel[] {
  if (wheels.length === 0) return [];
  const names = textsIn(code).flatMap(namesImported);
  const [modules, distributions] = [new Set(names), new Set(names.map(plainName))];
  return withNeeds(wheels, (wheel) => distributions.has(wheel.name) || wheel.modules.some((name) => modules.has(name)));
}

export function withNeeds<Wheel extends WheelEntry>(
  wheels: readonly Wheel[],
  isWanted: (wheel: Wheel) => boolean,
): Wheel[] {
  const found = new Set(wheels.filter(isWanted));
  for (const { needs } of found) for (const wheel of wheels) if (needs.includes(wheel.name)) found.add(wheel);
  return wheels.filter((wheel) => found.has(wheel));
}
