import { join } from "node:path";
import { packageRoot } from "@/lib/files/package-root";

export const migrationsFolder = join(packageRoot, "lib/db/migrations");
