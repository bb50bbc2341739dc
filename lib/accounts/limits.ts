/** In characters. Forms and routes share them. */
export const accountLimits = { name: 100, email: 254, passwordMin: 8, passwordMax: 256 };
