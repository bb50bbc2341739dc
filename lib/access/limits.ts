/** Forms and routes share them. */
export const promoLimits = { batch: 5000, codeMin: 4, codeMax: 64, uses: 1_000_000, days: 3660, label: 100 };
