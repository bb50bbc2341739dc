import { z } from "zod";
import { type ReferenceCalls, referenceCall } from "../reference-calls";
import { type WheelEntry, type WheelFiles, wheelsFor, withNeeds } from "./wheel";

/** The wheels that the page has handed over. */
export class Shelf {
  private readonly wheels: (WheelEntry & { files: WheelFiles })[] = [];

  add(entry: WheelEntry, files: WheelFiles): void {
    this.wheels.push({ ...entry, files });
  }

  /** A process sees only the wheels that its own code imports, so that another lab's downloads cannot change it. */
  callsFor(code: unknown): ReferenceCalls {
    const wheels = wheelsFor(this.wheels, code);
    const files = new Map(wheels.flatMap((wheel) => Object.entries(wheel.files)));
    return new Map([
      referenceCall("wheelFiles", z.object({}), () =>
        Object.fromEntries([...files].map(([path, bytes]) => [path, bytes.length] as const).sort()),
      ),
      referenceCall("wheelModules", z.object({ name: z.string() }), ({ name }) =>
        withNeeds(wheels, (wheel) => wheel.name === name).flatMap(({ modules }) => modules),
      ),
      referenceCall("wheelFile", z.object({ path: z.string() }), ({ path }) => files.get(path) ?? ""),
    ]);
  }
}
