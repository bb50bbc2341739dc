import { InvalidArgumentError, Option } from "commander";

export const timeLimitOption = (what: string): Option =>
  new Option("--time-limit <seconds>", `give up on ${what} after this much real time`).argParser(seconds).default(60);

function seconds(text: string): number {
  const value = Number(text);
  if (!(value > 0 && value <= 86_400)) throw new InvalidArgumentError("Expected a number of seconds, up to 86400.");
  return value;
}
