import { createContext } from "react";
import type { CopyFiles } from "@/lib/sql/results";

/** Gives every SQL console inside it the files that a script's `\copy` lines read. Without it there are none. */
export const CopyFilesContext = createContext<((script: string) => CopyFiles) | undefined>(undefined);
