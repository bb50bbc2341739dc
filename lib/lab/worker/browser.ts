import type { Endpoint } from "comlink";
import { serveLab } from "./host";

declare const self: Endpoint;

serveLab(self);
