export const themes = ["light", "dark"] as const;

export type Theme = (typeof themes)[number];

/** The theme is a cookie so that the server can send the page in it, with no flash of the other one. */
export const themeCookie = "runtwice-theme";

/** Undefined follows the system's theme. */
export const themeNamed = (name: string | undefined): Theme | undefined => themes.find((theme) => theme === name);
