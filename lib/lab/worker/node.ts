import { parentPort } from "node:worker_threads";
import nodeEndpoint from "comlink/dist/esm/node-adapter.mjs";
import { buildDataset } from "./build-dataset";
import { serveLab } from "./host";

if (parentPort) serveLab(nodeEndpoint(parentPort), { build: buildDataset });
