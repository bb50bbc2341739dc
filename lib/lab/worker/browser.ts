import "@/lib/lab/zod-without-eval";
import type { Endpoint } from "comlink";
import { serveLab } from "./host";

declare const self: Endpoint;

serveLab(self);
