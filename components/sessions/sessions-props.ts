import type { SandboxOptions } from "@/lib/lab/lab";

/** All but `title` are read once. To change them, give the component a new key. */
export interface SessionsProps extends Pick<SandboxOptions, "dataset" | "prepare" | "clock"> {
  /** SQL whose `\session` lines name two or three sessions. */
  script: string;
  title?: string;
  /** The table that is shown at first. The default is the first that the script names. */
  table?: string;
  /** How many of the script's statements run as soon as it opens. */
  played?: number;
  /** Where the browser keeps what is typed in the consoles. */
  draftKey?: string;
}
