import { type Role, roles } from "@/lib/db/schema/roles";

export function hasRole(person: { role: Role } | null, needed: Role): boolean {
  return person !== null && roles.indexOf(person.role) >= roles.indexOf(needed);
}
