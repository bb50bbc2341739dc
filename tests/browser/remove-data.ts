import { rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

/** On exit, by when the server has stopped. A folder named in E2E_DATA is left alone. */
export default function removeData() {
  process.on("exit", () => rmSync(join(tmpdir(), `runtwice-e2e-${process.pid}`), { recursive: true, force: true }));
}
