/** From least to most trusted: each may do all that the ones before it may. */
export const roles = ["student", "instructor", "admin"] as const;
export type Role = (typeof roles)[number];
