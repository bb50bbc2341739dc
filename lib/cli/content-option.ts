import { Option } from "commander";

export const contentOption = () =>
  new Option("--content <dir>", "the content folder (default: the one you are in, or ./content)");
