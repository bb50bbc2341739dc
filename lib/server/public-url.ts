import type { Site } from "./site";

/** The start of a link that the command line prints for whoever runs the site. */
export const publicUrl = ({ settings, localUrl }: Pick<Site, "settings" | "localUrl">): string =>
  settings.url ?? localUrl;
