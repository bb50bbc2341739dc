/** From least to most trusted: each may do all that the ones before it may. */
export const roles = ["student", "instructor", "admin"] as const;
export type Role = (typeof roles)[number];

export function hasRole(person: { role: Role } | null, needed: Role): boolean {
  return person !== null && roles.indexOf(person.role) >= roles.indexOf(needed);
}
