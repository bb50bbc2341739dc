/** In characters. Forms and routes share them. */
export const accountLimits = { name: 100, email: 254, passwordMin: 8, passwordMax: 256 };

/** How long a sign-on counts as proof of who is at the browser. */
export const proofMinutes = 5;
