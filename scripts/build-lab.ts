import { buildLab } from "./build/lab";

await buildLab({ release: false });
